"""Which questions carry the news before them, so that one press serves both."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from device.engine.scenes import Aside, Choose, Scene, Squares
from device.session.moves import leads_further
from device.session.narrator import Announcement
from device.session.wording import words_of


class Carried(NamedTuple):
    """The answer to the open question also marks its news as read."""

    only_move: int | None = None
    """The question's one thing to do, which the page of news can offer in place of going on."""


def carried(
    told: Announcement, teaches: bool, scene: Scene | None, costs: Callable[[], Sequence[str]]
) -> Carried | None:
    """None if the news needs a page to itself. It `teaches` if it brings up a new lesson."""
    messages = told.messages
    if any(m.countdown or m.arrows for m in messages) or not any(words_of(told)):
        return None
    if isinstance(scene, Choose):
        return Carried() if scene.retells and not (teaches or scene.seconds) else None
    if not isinstance(scene, Squares) or scene.stands_alone:
        return None
    moves = [n for n, spot in enumerate(scene.spots) if not isinstance(spot.then, Aside)]
    is_one_press = moves == [scene.start] and not leads_further(scene.spots[scene.start].then)
    if is_one_press and not any(costs()):  # a page has no room to name a cost
        return Carried(scene.start)
    needs_room = teaches or any(m.hold or m.reveal or m.big is not None for m in messages)
    return None if needs_room else Carried()
