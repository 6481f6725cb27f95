"""What people do at the box, by its buttons, and what they see there."""

import os
import random
from math import inf
from typing import NamedTuple

from device import games
from device.box import text
from device.box.drawing.canvas import WIDTH
from device.box.screens.hints import TOP as HINTS
from device.engine.acts import JOIN, LEAVE
from device.games.deal.tiles import TILES
from device.language import Viewer
from hal.parts import ARROWS
from tests.support.box import PLAIN
from tests.support.wander import any_answer

REAL_PROPS = {prop: {label: text.REAL} for prop, label in text.PROPS.items()}


def seeds(usual):
    """A few, unless the environment's SEEDS asks for a longer hunt."""
    return range(1, int(os.environ.get("SEEDS", usual)) + 1)


class Page(NamedTuple):
    """A screen as it first appeared, less its row of hints."""

    screen: str
    text: str
    waits: bool
    pixels: bytes


class Onlooker:
    """A watcher that notes every screen, including those that pass by themselves."""

    def __init__(self):
        self.pages, self._showing = [], None

    def __call__(self, box, press):
        if box.box.showing is not self._showing:
            self._showing = box.box.showing
            pixels = box.box.display.canvas.image.crop((0, 0, WIDTH, HINTS - 1)).tobytes()
            self.pages.append(Page(box.screen, box.page, box.waits, pixels))

    @property
    def text(self):
        return " ".join(page.text for page in self.pages)


def look_on(box):
    """Note every screen from this one on, through any restart."""
    box.watcher = Onlooker()
    box.watcher(box, None)
    return box.watcher


def is_asking(box):
    match = box.match
    return bool(match and match.prompt and box.screen == match.prompt.id and box.waits)


def is_against_the_clock(box):
    session = box.box.session
    return bool(session and getattr(session.view(Viewer()).page, "clock", None))


def to_a_question_with_no_clock(box):
    """One that is still the same after a restart."""
    while is_against_the_clock(to_the_question(box)):
        box.wait(box.time_left)
    return box


def to_the_question(box):
    """Press A through whatever is told, up to the next question or the end screen."""
    for _ in range(500):
        if is_asking(box) or box.screen == "over":
            return box
        box.press("a")
    raise AssertionError(f"no question comes after {box.screen}: {box.text}")


def pages_that_wait(box):
    """The text of each page from here to the next question, and of any news on that."""
    onlooker = look_on(box)
    to_the_question(box)
    waited = [page.text for page in onlooker.pages[:-1] if page.waits]
    return " ".join([*waited, box.news or box.page] if box.carries_news else waited)


def dealing(tile, settings=PLAIN, **options):
    """Settings under which every tile of Deal or No Drink is this one."""
    return settings._replace(
        games={"deal": {"tiles": dict.fromkeys(TILES, 0) | {tile: 12}, **options}}
    )


def real_dungeon(box, bots=()):
    """Ada, Bo and Cy with real cards, so that a test decides each one. Ada is to move."""
    box.seat("Ada", "Bo", "Cy").start("dungeon", 3, bots, **REAL_PROPS["cards"])
    return box.answer("Ada")


def real_cards(box, players=1, life=4, **rows):
    """Trading Card Dungeon with real cards and dice. Ada is to move, from the south."""
    box.seat("Ada", "Bo").start(
        "cards", players, **REAL_PROPS["cards"], **REAL_PROPS["dice"], **rows
    )
    first_rolls = [6, 1] if players > 1 else []
    for answer in (*first_rolls, *[life] * players, *["creature:3/2"] * players):
        box.answer(answer)
    return box


def tables(game):
    """Ways to seat a game, as arguments of `SimBox.start`: full, with bots, and with real props."""
    game = games.load(game)
    ways = {"full": {"players": game.seats[-1]}}
    if game.bot:
        ways["bots"] = {"players": 4, "bots": [1, 3]}
    if game.props:
        real = {label: own for prop in game.props for label, own in REAL_PROPS[prop].items()}
        ways["real"] = {"players": max(2, game.seats[0]), **real}
    return ways


def every_table():
    return [(game, way) for game in games.GAMES for way in tables(game)]


def wind_forward(box, steps_left=0):
    """Play behind the screens to so many steps short of the end, and carry on from there."""
    counts, match, rng = box.box.session.counts, box.match, random.Random(1)
    while match.prompt:
        by_a_bot = match.game.bot and not match.prompt.chance
        match.answer(match.bot_answer() if by_a_bot else any_answer(match, rng))
        counts.mark_one_told(lasting=False)
        counts.mark_told()
    for _ in range(steps_left):
        if match.begun:
            match.undo()
    return box.restart().choose(text.CARRY_ON)


def from_the_menu(box, *labels):
    if box.screen == "secret":
        box.press("a")
    return box.press("menu").choose(*labels)


def close_the_menu(box):
    while box.screen != "menu":
        box.press("b")
    return box.press("b")


def end_game(box):
    return from_the_menu(box, text.END_GAME, text.END_GAME)


def leave(box, name):
    return from_the_menu(box, text.JOIN_OR_LEAVE, text.SOMEONE_LEAVES, name)


def join(box, name=""):
    """Under this name, or else the one that the box deals."""
    from_the_menu(box, text.JOIN_OR_LEAVE, text.SOMEONE_JOINS)
    if box.screen != "join":
        return box
    return box.choose(text.TYPE_A_NAME).type(f"{name}\n") if name else box.choose("Join as")


def toggle_drinking(box, name):
    return close_the_menu(from_the_menu(box, text.WHO_DRINKS, name))


def owners_menu(box):
    return from_the_menu(box, text.OWNER).enter_code()


def set_limit(box, label, shown):
    return close_the_menu(owners_menu(box).choose(text.LIMITS).set(label, shown))


def undo(box):
    """With a pause first, so that it is not taken for one B too many."""
    while box.screen == "secret" or box.offers_a_peek:
        box.wait(2).press("b")
    box.wait(2).press("b")
    return box.choose("Yes, undo") if box.screen == "undo" else box


def name_seat(box, number, name):
    """From the set-up screen. Leaves the box on whatever follows the typing."""
    box.row(text.PLAYERS).press("down", "a", *["down"] * number, "a")
    return box.choose(text.CHANGE_NAME).type(f"{name}\n")


def add_to_count(box, name, count):
    """In a tally. The box is left on the page that tells of it."""
    return box.answer("drink").answer(name).give(count)


class Guests:
    """A table that mostly takes the box's suggestion, and now and then does something else."""

    def __init__(self, box, rng):
        self.box, self.rng = box, rng

    def play(self):
        box, rng = self.box, self.rng
        if box.box.showing.screen.takes_text:
            box.type("No hats\n")
            return
        if box.waits and box.time_left < inf and rng.random() < 0.5:
            box.wait(box.time_left)  # in a game that is about the clock
            return
        # Where the box has no bot, its suggestion is no better than any other answer.
        if box.match and rng.random() < (0.4 if box.match.game.bot else 0.8):
            box.press(*rng.choices(sorted(ARROWS), k=rng.randint(1, 3)))
        box.press("a")

    def meddle(self):
        """Undo, or call one of the game's acts from the menu. Either may be refused."""
        box, game = self.box, self.box.match.game
        acts = [act.label for key, act in game.acts.items() if key not in (JOIN, LEAVE)]
        ways = [self.undo, self.undo, self.join, self.leave, *[self.add_a_bot] * bool(game.bot)]
        if box.match.state.over:
            self.undo()
        elif acts and self.rng.random() < 0.4:
            self.act(self.rng.choice(acts))
        else:
            self.rng.choice(ways)()
        if box.screen == "refused":
            close_the_menu(box)

    def undo(self):
        undo(self.box)

    def join(self):
        join(self.box)

    def add_a_bot(self):
        from_the_menu(self.box, text.JOIN_OR_LEAVE, text.A_BOT_JOINS)

    def leave(self):
        """Two people always stay."""
        people = [p.name for p in self.box.match.state.seated if not (p.bot or p.leaving)]
        if len(people) > 2:
            leave(self.box, self.rng.choice(people))

    def act(self, label):
        """The game's own acts head the menu, while anybody can be their subject."""
        box = self.box.press("menu")
        if label in box.text:
            box.choose(label).press(*["down"] * self.rng.randrange(4), "a")
        else:
            box.press("b")
