"""What a view has for a phone or a TV, beyond what the box's own displays show."""

import re
from typing import Any

from device.engine.match import Match
from device.engine.measure import Measure
from device.engine.scenes import Choose, Number, Scene, Squares
from device.engine.state import Player
from device.engine.touch import Touch
from device.session.backdrop import Backdrop
from device.session.moves import is_an_answer
from device.session.untold import Untold
from device.session.view import Asked, News, Tabletop, View

_SECOND_PERSON = re.compile(r"\byour?\b", re.IGNORECASE)
_TO_THE_TABLE = re.compile(r"(All|Everyone|Everybody)\b")


class WebViews:
    """It hands every viewer the same objects while it can, since each is then worded only once."""

    def __init__(self, match: Match, untold: Untold) -> None:
        self._match, self._untold = match, untold
        self._tabletop: tuple[tuple[int, Measure], Tabletop] | None = None
        self._bannerless = Backdrop(), Backdrop()
        """A backdrop, and its copy with no banner."""

    def complete(self, view: View, steps: int, say: Measure) -> View:
        """`steps` is any count that rises with each step of the match."""
        page = view.page
        asked = page.question if isinstance(page, News) else page
        scene = asked.scene if isinstance(asked, Asked) and view.may_act else None
        if self._tabletop is None or self._tabletop[0] != (steps, say):
            self._tabletop = (steps, say), _tabletop_of(self._match, say)
        return view._replace(
            backdrop=self._behind(page),
            page=page if view.may_act else _without_the_moves(page),
            tabletop=self._tabletop[1],
            costs=costs_of(self._match, say, scene),
            recent=self._untold.recent,
            addressee=addressee_of(page),
        )

    def _behind(self, page: object) -> Backdrop:
        """A banner that the step has changed is about what comes next, such as the next round."""
        told = self._as_told_so_far()
        if not isinstance(page, News) or page.question or told.banner == page.before.banner:
            return told
        if self._bannerless[0] is not told:
            self._bannerless = told, told._replace(banner="")
        return self._bannerless[1]

    def _as_told_so_far(self) -> Backdrop:
        """The scores are always in sight, so they change only with a step's last page of news."""
        queue, now = self._untold.queue, self._untold.backdrop
        if not queue:
            return now
        is_last = len(queue) == 1 or queue[1].after is not queue[0].after
        # Standings that follow would only repeat the new scores.
        is_last = is_last or any(message.standings for message in queue[1].messages)
        told = queue[0].after if is_last else queue[0].before
        seats = [{score.player.id for score in each.scores} for each in (told, now)]
        return told if seats[0] == seats[1] else now


def _tabletop_of(match: Match, say: Measure) -> Tabletop:
    touch, state, question = match.game.show.touch or Touch(), match.state, match.question
    players = [score.player for score in match.game.show.scores(state)] if touch.hand else []
    return Tabletop(
        touch.board(state, say) if touch.board else (),
        [touch.hand(state, player) for player in players if touch.hand],
        touch.facing(state, question) if touch.facing and question else (),
    )


def costs_of(match: Match, say: Measure, scene: Scene | None) -> list[str]:
    """One for each of the scene's choices."""
    cost = match.game.show.touch.cost if match.game.show.touch else None
    if not (cost and isinstance(scene, Squares | Choose)):
        return []
    return [
        cost(match.state, match.question, entry.then, say) if is_an_answer(entry.then) else ""
        for entry in (scene.spots if isinstance(scene, Squares) else scene.choices)
    ]


def addressee_of(page: object) -> Player | None:
    """Whom its text means by "you". That is read from the English, whatever is shown."""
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


def _without_the_moves(page: Any) -> Any:
    """Wording a board's moves for those who cannot make them would slow every tap."""
    if isinstance(page, News) and page.question:
        return page._replace(question=_without_the_moves(page.question))
    if isinstance(page, Asked) and isinstance(page.scene, Squares) and len(page.scene.spots) > 1:
        return page._replace(scene=page.scene._replace(spots=()))
    return page
