"""On the lid one page serves the table. Phones must also say whom it is not meant for."""

import re
from collections.abc import Sequence
from typing import Any

from device.engine.scenes import Choose, Number, Squares
from device.engine.state import Player
from device.session.backdrop import Backdrop
from device.session.narrator import Announcement
from device.session.view import Asked, News

_SECOND_PERSON = re.compile(r"\byour?\b", re.IGNORECASE)
_TO_THE_TABLE = re.compile(r"(All|Everyone|Everybody)\b")


def addressee_of(page: object) -> Player | None:
    """Whom its text means by "you". That is read off the English, which every text is first."""
    if isinstance(page, Asked) and page.notices:
        return addressee_of(page.notices[0])
    if isinstance(page, News) and page.question and isinstance(page.question.scene, Choose):
        return addressee_of(page.question)
    if isinstance(page, News):
        return next((m.about for m in page.messages if _speaks_to(m.about, m.text)), None)
    if isinstance(page, Asked) and isinstance(page.scene, Choose | Number):
        return page.player if _speaks_to(page.player, page.scene.text) else None
    return None


def _speaks_to(player: Player | None, said: str) -> bool:
    """A text that names the player either says so itself, or means the others by "you"."""
    if player is None or _TO_THE_TABLE.match(said):
        return False
    is_named = re.search(rf"(?<!\w){re.escape(player.name)}(?!\w)", said)
    return bool(_SECOND_PERSON.search(said)) and not is_named


def as_told_so_far(untold: Sequence[Announcement], now: Backdrop) -> Backdrop:
    """Scores that are always in sight must wait for a step's last news, bar the standings."""
    if not untold:
        return now
    is_last = len(untold) == 1 or untold[1].after is not untold[0].after
    is_last = is_last or any(message.standings for message in untold[1].messages)
    told = untold[0].after if is_last else untold[0].before
    seats = [{score.player.id for score in each.scores} for each in (told, now)]
    return told if seats[0] == seats[1] else now


def without_the_moves(page: Any) -> Any:
    """Wording a board's moves for those who cannot make them would slow every tap."""
    if isinstance(page, News) and page.question:
        return page._replace(question=without_the_moves(page.question))
    if isinstance(page, Asked) and isinstance(page.scene, Squares) and len(page.scene.spots) > 1:
        return page._replace(scene=page.scene._replace(spots=()))
    return page
