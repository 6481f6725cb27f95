"""The owner's menu, behind a code of arrows."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from math import ceil

from device.box import text
from device.box.dialogues import Opens, browse, inform
from device.box.drawing.canvas import Canvas
from device.box.language_choice import LanguageChoice
from device.box.matrix.timeline import Clip, Timeline
from device.box.owner import owner_text
from device.box.owner.preferences import Preferences
from device.box.screens import text as screen_text
from device.box.screens.menu import Heading, Menu
from device.box.screens.message import Moment, first_page
from device.box.screens.rows import Row
from device.box.screens.screen import Chosen, Flow, Reply, Screen, Visit, current_viewer, show
from device.files.backups.layout import SETTINGS
from device.files.settings.limits import CODE
from device.files.settings.model import PUBLISHED_CODE
from device.language import Viewer, lines
from device.session.view import Words
from hal.parts import ARROWS, Button, fitted_buttons

SHORTEST_CODE = {4: 4, 3: 5, 2: 6}
"""By how many arrows the box has: the fewer there are, the sooner a short code is guessed."""
LONGEST_CODE = 8
WHERE_TO_RESET = {"key": "owner_code", "file": SETTINGS}
WRONG_CODE_SECONDS = 1.2


class CodePad(Screen[list[Button]]):
    """Collects arrows until A is pressed, and shows only how many."""

    guarded = frozenset({Button.A})

    def __init__(self, headline: str, said: str, name: str = "code") -> None:
        self.name, self._paint = name, first_page(Words(headline, said))
        self.hint, self._code = screen_text.OK(), list[Button]()

    def press(self, button: Button) -> Chosen[list[Button]] | Reply:
        if button in ARROWS:
            self._code = [*self._code, button][-LONGEST_CODE - 1 :]
            return Reply.USED
        return Chosen(self._code) if button is Button.A else Reply.IGNORED

    def draw(self, canvas: Canvas, elapsed: float) -> None:
        self._paint(canvas, elapsed)
        canvas.centred(42, "♦ " * len(self._code))


class OwnerMenu:
    """What the owner can change without a laptop. Each of the `sections` gives a few rows."""

    def __init__(
        self,
        preferences: Preferences,
        languages: LanguageChoice,
        sections: Sequence[Callable[[Viewer], list[Row[Opens]]]],
    ) -> None:
        self._preferences, self._languages, self._sections = preferences, languages, sections

    def unlock(self) -> Flow[None]:
        lock = self._preferences.lock
        if not lock.code or not set(lock.code) <= _arrows(self._preferences):
            yield from _warn(owner_text.LOCKED(), owner_text.CANNOT_BE_ENTERED(**WHERE_TO_RESET))
            return
        if not lock.seconds_to_wait:
            if lock.opens_to((yield from show(CodePad(text.OWNERS_CODE(), text.ARROWS_THEN_A())))):
                with self._languages.for_the_owner():
                    yield Visit(self._open(), screen_text.BACK(), private=True)
                return
            paint = first_page(Words(text.WRONG_CODE(), picture="common/warning"))
            yield from show(Moment("code", paint, Timeline([Clip(WRONG_CODE_SECONDS, [])])))
        if minutes := ceil(lock.seconds_to_wait / 60):
            said = lines(
                owner_text.TRY_LATER(count=minutes), owner_text.IF_FORGOTTEN(**WHERE_TO_RESET)
            )
            yield from _warn(owner_text.LOCKED(), said)

    def _open(self) -> Flow[None]:
        if self._preferences.lock.is_new:
            yield from inform("message", owner_text.FIRST_USE(), owner_text.CHOOSE_ONE())
            yield from choose_a_code(self._preferences)
        viewer = yield from current_viewer()
        *settings, records = (section(viewer) for section in self._sections)
        change = Row[Opens](owner_text.CHANGE_THE_CODE(), partial(choose_a_code, self._preferences))
        rows = [*chain(*settings), change, *records]
        yield from browse(Menu("owner", Heading(text.OWNER(), picture="common/logo"), rows))


def choose_a_code(preferences: Preferences) -> Flow[None]:
    """Until one is set, or B is pressed."""
    shortest = SHORTEST_CODE[len(_arrows(preferences))]
    length = owner_text.SO_MANY_ARROWS(low=shortest, high=LONGEST_CODE)
    while True:
        code = yield from show(CodePad(owner_text.NEW_CODE(), length, "new code"))
        if not shortest <= len(code) <= LONGEST_CODE:
            fault = length
        elif tuple(code) == PUBLISHED_CODE or len(set(code)) == 1:
            fault = owner_text.TOO_EASY()
        else:
            again = CodePad(owner_text.ONCE_MORE(), owner_text.SAME_ARROWS(), "new code")
            if (yield from show(again)) == code:
                break
            fault = owner_text.NOT_THE_SAME()
        yield from _warn(owner_text.NOT_SET(), fault)
    preferences.change(CODE, [arrow.value for arrow in code])
    yield from inform("message", owner_text.CODE_SET(), owner_text.IF_FORGOTTEN(**WHERE_TO_RESET))


def _arrows(preferences: Preferences) -> frozenset[Button]:
    return ARROWS.intersection(fitted_buttons(preferences.settings.hardware.pins))


def _warn(headline: str, said: str) -> Flow[None]:
    return inform("message", headline, said, "common/warning")
