"""Which questions carry the news before them, so that one press serves both, and whose press."""

from collections.abc import Callable, Sequence, Set
from typing import NamedTuple

from device.engine.scenes import Aside, Choose, Scene, Squares
from device.session.moves import leads_further
from device.session.narrator import Announcement
from device.session.wording import words_of


class Carried(NamedTuple):
    """The answer to the open question also marks the last page of news as read."""

    asked: Set[int]
    """The seats that may give that answer."""
    drinkers: Set[int]
    """Unless there are none, one of these must acknowledge the news, or the box."""
    is_retold: bool = False
    only_move: int | None = None
    """The question's one thing to do, which the page of news can offer in place of going on."""

    @property
    def free_to_answer(self) -> Set[int]:
        return self.asked & self.drinkers if self.drinkers else self.asked

    def lets(self, seat: int | None) -> bool:
        return seat is None or seat in self.free_to_answer

    def is_on_the_box(self, with_phones: Set[int]) -> bool:
        """Whether the box shows both. Going on there must not make a phone's move for it."""
        if self.is_retold and self.free_to_answer & with_phones:
            return True
        return not self.asked & with_phones


def carried(
    told: Announcement,
    teaches: bool,
    scene: Scene | None,
    asked: Set[int],
    costs: Callable[[], Sequence[str]],
) -> Carried | None:
    """None if the news needs a page to itself. It `teaches` if it brings up a new lesson."""
    messages, both = told.messages, Carried(asked, told.acknowledged_by)
    if any(m.countdown or m.arrows for m in messages) or not any(words_of(told)):
        return None
    if isinstance(scene, Choose) and scene.retells and not (teaches or scene.seconds):
        return both._replace(is_retold=True)
    if not isinstance(scene, Squares) or scene.stands_alone:
        return None
    moves = [n for n, spot in enumerate(scene.spots) if not isinstance(spot.then, Aside)]
    is_one_press = moves == [scene.start] and not leads_further(scene.spots[scene.start].then)
    if is_one_press and not any(costs()):  # a page has no room to name a cost
        return both._replace(only_move=scene.start)
    needs_room = teaches or any(m.hold or m.reveal or m.big is not None for m in messages)
    return None if needs_room else both
