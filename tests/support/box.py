"""A simulated box for tests, worked by its buttons and read from its displays."""

from collections import deque
from math import inf
from types import SimpleNamespace

from device.box import text
from device.box.drawing.canvas import DARK, Canvas
from device.box.loop import Box
from device.box.screens.answers import SIGNS
from device.box.screens.board import Board, steer, step_through
from device.box.screens.carried_news import PageWithAMove
from device.box.screens.hints import TOP as HINTS
from device.box.surroundings import SIMULATED
from device.cli.script import Script
from device.engine.measure import Measure
from device.engine.messages import Message
from device.engine.scenes import (
    ON_THE_ARROWS,
    Aside,
    Choose,
    IfPhones,
    Number,
    Obvious,
    Peek,
    Quickfire,
    Relay,
    Sealed,
    Spell,
    Squares,
    Ticks,
)
from device.engine.steps import groups
from device.files.settings.model import Settings
from device.games import NIGHT, cover
from device.language import Viewer
from device.session.clocks import BOT_HOLDS
from device.store.store import Store
from hal.config import WAVESHARE_OLED_HAT
from hal.parts import ARROWS, BLANK_MATRIX, Button
from hal.sim.parts import SimHardware
from tests.support.nights import the_example

PLAIN = Settings()
NO_MATRIX = PLAIN._replace(
    hardware=PLAIN.hardware._replace(matrix=PLAIN.hardware.matrix._replace(enabled=False))
)
POCKET = PLAIN._replace(hardware=WAVESHARE_OLED_HAT)
_FOUR = PLAIN.hardware.pins._replace(left=None, right=None, menu=None)
FOUR_BUTTONS = PLAIN._replace(hardware=PLAIN.hardware._replace(pins=_FOUR))
BARE = PLAIN._replace(hardware=NO_MATRIX.hardware._replace(pins=_FOUR._replace(buzzer=None)))
"""The OLED and four buttons, and nothing else."""
PAGES = ("news", "introduction", "message", "key", "lesson", "aside", "shield", "secret")
"""Screens that only wait for A."""
TOO_LATE = "no press"
OWN_CODE = ("down", "up", "up", "down", "up", "down")


def venue(**settings):
    return PLAIN._replace(venue=PLAIN.venue._replace(**settings))


def scene_of(match, say=None):
    """As its player is given it, at a table where that makes no difference."""
    scene = match.game.show.scene(match.state, match.question, say or Measure())
    while isinstance(scene, Sealed | IfPhones | Peek):
        scene = scene.otherwise if isinstance(scene, IfPhones) else scene[0]
    return scene


def routes(scene, depth=6):
    """Every way through a scene, as ([(scene, cursor position), ...], answer).

    In place of a position, a Quickfire has a button or TOO_LATE, and a Relay has a holder.
    """
    match scene:
        case Message():
            ways = [(None, "ok")]
        case Obvious(answer):
            ways = [(None, answer)]
        case Spell(instead=entries):
            ways = [(n, entry.then) for n, entry in enumerate(entries)]
        case Ticks(players=players, least=least):
            ways = [(group, group) for group in groups(players, least)]
        case Choose(choices=entries) | Squares(spots=entries):
            ways = [(n, entry.then) for n, entry in enumerate(entries)]
        case Number(values=values, then=then):
            ways = [(n, then(value) if then else value) for n, value in enumerate(values)]
        case Quickfire(choices=choices):
            ways = [(ON_THE_ARROWS[n], choice.then) for n, choice in enumerate(choices)]
            ways += [("a", scene.on_a), (TOO_LATE, scene.too_late)]
        case Relay(holders=holders):
            ways = [(holder, holder) for holder in holders]
    further = [(at, to) for at, to in ways if callable(to) and not isinstance(to, str)]
    for at, to in ways:
        if (at, to) not in further and not isinstance(to, Aside):
            yield [(scene, at)], to
    for at, to in further if depth else ():
        yield from (([(scene, at), *rest], answer) for rest, answer in routes(to(), depth - 1))


def arrows_to(scene, target, sideways=True):
    """The arrows that take the cursor there from where the scene starts it."""
    if isinstance(scene, Squares):
        trails, seen = deque([(scene.start, [])]), {scene.start}
        while True:
            at, arrows = trails.popleft()
            if at == target:
                return arrows
            for arrow in sorted(ARROWS) if sideways else (Button.DOWN, Button.UP):
                if (
                    moved := (steer if sideways else step_through)(scene.spots, at, arrow)
                ) not in seen:
                    seen.add(moved)
                    trails.append((moved, [*arrows, arrow]))
    if isinstance(scene, Number):
        count, start, forward, back = (
            len(scene.values),
            scene.values.index(scene.start),
            "up",
            "down",
        )
    else:
        count, start, forward, back = len(scene.choices), scene.start, "down", "up"
    return min([forward] * ((target - start) % count), [back] * ((start - target) % count), key=len)


class WatchedBox(Box):
    """Calls `watcher` whenever it has drawn."""

    watcher = None

    def handle(self, press, letters=""):
        super().handle(press, letters)
        if self.watcher:
            self.watcher(press)

    @property
    def table(self):
        """Where tests/frozen looks for the owner's settings."""
        return SimpleNamespace(settings=self.preferences.settings, preferences=self.preferences)


class NoLights:
    """A compositor that draws nothing, for tests that only read the OLED and want speed."""

    def compose(self, *_):
        return BLANK_MATRIX, inf


class SimBox:
    def __init__(
        self,
        folder,
        seed=1,
        settings=PLAIN,
        decks=None,
        forgiving=False,
        watcher=None,
        lit=True,
        packs=None,
        surroundings=SIMULATED,
    ):
        """Unless `forgiving`, the box's apology for a bug fails the test.

        Unless `lit`, the matrix stays dark, and an animation takes its time in one leap.
        """
        self.lit, self.packs, self.surroundings = lit, packs, surroundings
        self.folder, self.seed, self.settings, self.forgiving = folder, seed, settings, forgiving
        self.presses = self.arrows = 0
        self.powered_off = False
        self.watcher = watcher
        """Called with this box and the press, or None, whenever the box has drawn."""
        self.switch_on(decks)

    def switch_on(self, decks=None):
        self.store = Store.open(self.folder, exclusive=True, falls_back_to_memory=True)
        self.store.db.write("PRAGMA synchronous = OFF")
        self.sim = SimHardware()
        self.box = WatchedBox(
            self.parts(),
            self.store,
            self.settings,
            self.seed,
            self._power_off,
            surroundings=self.surroundings,
        )
        if not self.lit:
            self.box.display._compositor = NoLights()
        self.box.watcher = lambda press: self.watcher and self.watcher(self, press)
        self.script = Script(self.box, self.sim)
        self.script.switch_on(decks, self.packs)

    def parts(self):
        return self.sim.hardware

    def _power_off(self):
        self.powered_off = True

    def restart(self, decks=None):
        self.close()
        self.switch_on(decks)
        return self

    def close(self):
        self.store.db.close()

    @property
    def screen(self):
        return self.box.showing.screen.name

    @property
    def written(self):
        return self.box.display.canvas.written

    @property
    def text(self):
        return " ".join(line.text for line in self.written)

    @property
    def page(self):
        """The text, less the bottom row of hints."""
        return " ".join(line.text for line in self.written if line.y < HINTS)

    @property
    def carries_news(self):
        """Whether the screen is a question that has the news before it too."""
        session = self.box.session
        news = session and session.view(self.box.viewer()).page
        return bool(getattr(news, "question", None)) and self.screen == news.question.id

    @property
    def news(self):
        """Of the page, the part that is news. A list that retells it has none of its own."""
        screen = self.box.showing.screen
        if self.screen == "news" or isinstance(screen, PageWithAMove):
            return self.page
        recap = getattr(screen, "_recap", None)
        if not recap:
            return ""
        canvas = Canvas(self.box.viewer())
        recap.draw_news(canvas, is_large=recap.spare_lines > 0)
        return " ".join(canvas.texts)

    @property
    def remark(self):
        """What stands in the row of hints, if anything does."""
        return " ".join(line.text for line in self.written if line.y >= HINTS and line.ink == DARK)

    @property
    def waits(self):
        """Whether the screen waits for somebody to press a button."""
        return self.box.navigator.showing.screen.waits

    @property
    def sideways(self):
        return Button.RIGHT in self.box.buttons

    @property
    def time_left(self):
        """Until the screen ends by itself. No player could know that of a Relay."""
        due = self.box.session.due if self.box.session else inf
        return min(due, self.box.navigator.showing.expires) - self.sim.clock.time

    @property
    def highlighted(self):
        """The lines that are drawn dark on light, as the row under the cursor is."""
        return [line.text for line in self.written if line.ink == DARK and line.y < HINTS]

    @property
    def match(self):
        return self.box.session and self.box.session.match

    @property
    def measure(self):
        return self.box.session.counts.measure(self.match)

    @property
    def evening(self):
        """Who plays, and by name who is not drinking and what finished games handed out."""
        evening = self.box.saves.evening
        return SimpleNamespace(
            playing=evening.playing,
            not_drinking=[person.name for person in evening.people if not person.drinking],
            earlier={person.name: person.drinks for person in evening.people if person.drinks},
        )

    def seat(self, *names):
        """As if these had been typed."""
        evening = self.box.saves.evening
        evening.players = max(evening.players, len(names))
        for number, name in enumerate(names):
            evening.give_seat(number, name, True, self.box.saves.names_to_deal())
        return self

    def tap(self, button):
        """One press, without waiting for the box to be ready for another."""
        self.script.tap(Button(button))
        return self

    def press(self, *buttons):
        for button in map(Button, buttons):
            assert button in self.box.buttons, f"this box has no {button}"
            self.script.tap(button)
            self.script.settle()
            self.presses += 1
            self.arrows += button in ARROWS
            assert self.forgiving or self.screen != "apology", "a bug: see the captured log"
        return self

    def wait(self, seconds):
        self.script.wait(seconds)
        self.script.settle()
        return self

    def open_menu(self):
        """With no MENU button, B leads back as far as it can, and then opens it."""
        if Button.MENU in self.box.buttons:
            return self.press("menu")
        for _ in range(8):
            if self.press("b").screen == "menu":
                return self
        raise AssertionError("B never opens the menu")

    def enter_code(self):
        """From the code's screen into the owner's menu. A first use sets OWN_CODE on the way."""
        self.press(*self.box.preferences.lock.code, "a").read_on()
        if self.screen == "new code":
            self.press(*OWN_CODE, "a", *OWN_CODE, "a").read_on()
        assert self.screen == "owner"
        return self

    def owners_menu(self):
        return self.open_menu().choose("Owner").enter_code()

    @property
    def offers_a_peek(self):
        """Whether B leads to a secret, and so does not undo."""
        asked = self.box.session and self.box.session.view(Viewer()).page
        return getattr(asked, "offers_a_peek", False) and self.screen == asked.id

    def undo(self):
        return (
            self.press("b") if Button.MENU in self.box.buttons else self.open_menu().choose("Undo")
        )

    def row(self, label):
        """Press Down until the row that starts with this is highlighted."""
        seen = []
        for _ in range(45):
            if any(line.startswith(label) for line in self.highlighted):
                return self
            seen += self.highlighted
            self.press("down")
        raise AssertionError(f"no {label!r} among {list(dict.fromkeys(seen))}")

    def choose(self, *labels):
        for label in labels:
            self.row(label).press("a")
        return self

    def set(self, label, shown):
        """Step a row's value until it reads `shown`."""
        self.row(label)
        for _ in range(40):
            if self.highlighted[-1] == shown:
                return self
            self.press("right" if self.sideways else "a")
        raise AssertionError(f"{label} never shows {shown!r}")

    def dial(self, number):
        for _ in range(60):
            if str(number) in [line.text for line in self.written]:
                return self
            self.press("up")
        raise AssertionError(f"the dial never shows {number}")

    def type(self, letters):
        """On the simulator's own keyboard."""
        self.box.navigator.type(letters)
        return self.wait(0.01)

    def read_on(self):
        while self.screen in PAGES:
            self.press("a")
        return self

    def offer(self, game):
        """A night is in the list of games only if there is a pack for it."""
        if game == NIGHT:
            self.box.packs.all = [the_example()]
        return self

    def set_up(self, game, players=4):
        """From power-on to the set-up screen."""
        if self.offer(game).press("a").screen == "table":
            self.choose(text.SAME_TABLE)
        self.choose(cover(game).title)
        return self.dial(players).press("a")

    def start(self, game, players=4, bots=(), **rows):
        """From power-on to the first question. `bots` are seat indexes; `rows` as in `set`."""
        self.set_up(game, players)
        for seat in bots:
            self.choose(text.BOTS).press(*["down"] * seat, "a").set(text.PLAYED_BY, text.BOT)
            self.press("b", "b")
        for label, shown in rows.items():
            self.set(label.replace("_", " "), shown)
        return self.choose(text.START).read_on()

    def give(self, value):
        """Give this answer to the open question, spelt as for the referee."""
        match, question = self.match, self.match.question
        way = next(way for way, answer in routes(scene_of(match)) if match.spell(answer) == value)
        for scene, position in way:
            if isinstance(scene, Ticks):
                self.read_on().press(
                    *("a" if p in position else "down" for p in scene.players), "a"
                )
            elif isinstance(scene, Relay):
                self.leave_holding(scene, position)
            elif position == TOO_LATE:
                self.read_on().wait(self.time_left)
            elif isinstance(scene, Quickfire) and (self.sideways or position == "a"):
                self.read_on().press(position)
            elif isinstance(scene, Quickfire):
                listed = [arrow for arrow in SIGNS if arrow in ON_THE_ARROWS[: len(scene.choices)]]
                self.read_on().press(*["down"] * (listed.index(position) + 1), "a")
            elif position is not None:
                if isinstance(self.read_on().box.showing.screen, Board):  # an undo moves its start
                    scene = scene._replace(start=self.box.showing.screen._cursor)
                self.press(*arrows_to(scene, position, self.sideways), "a")
        while position is None and match.question is question:
            self.press("a")
        return self

    def leave_holding(self, scene, loser):
        """A bot holds on only briefly, so the last person before it passes just in time."""
        self.read_on()
        question, at = self.match.question, scene.holders.index(loser)
        backwards = [scene.holders[at - n] for n in range(len(scene.holders))]
        bots, person = next((n, holder) for n, holder in enumerate(backwards) if not holder.bot)
        while getattr(getattr(self.box.showing.screen, "holder", None), "id", None) != person.id:
            assert self.match.question is question, "the time ran out on the way"
            self.press("a")
        if bots:
            self.wait(self.time_left - (bots - 0.5) * BOT_HOLDS).press("a")
        else:
            self.wait(self.time_left)

    def answer(self, value):
        """As `give`, and then read on to the next question."""
        return self.give(value).read_on()

    def play_out(self, answer=None, most=5000):
        """To the end screen, playing as the bot would unless told otherwise."""
        for _ in range(most):
            if self.read_on().screen == "over":
                return self
            if answer:
                self.answer(answer(self.match))
            elif self.match.prompt.options:
                self.answer(self.match.bot_answer())
            else:
                self.press("a")
        raise AssertionError("the game did not end")
