"""What there is to know about a pub quiz. It holds no answer."""

from dataclasses import dataclass, field
from typing import Any

from device.engine import codec
from device.engine.answers import fold
from device.engine.items import TOPIC
from device.engine.state import Player, State, leaders_by
from device.engine.stock import Drawn, Stock
from device.games.quiz import TURNS
from device.games.quiz.numbers import NUMBERS
from device.games.quiz.questions import QUESTIONS
from device.games.quiz.topics import TOPICS, topic_of

MOST_QUESTIONS, MOST_ROUNDS = 24, 8
"""When taking turns: for the whole table, and for each player."""
SETS, IN_A_SET = 3, 4
"""When all answer at once. A set opens on the scores, and closes with a number."""
MOST_STARS = 3
"""The most that one answer wins, however long the streak."""
WITH_NUMBERS = "numbers"
"""An option that only the box sets, since a program that drives the referee expects choices."""


@dataclass(eq=False)
class Quizzer(Player):
    """A player of the pub quiz."""

    stars: int = 0
    streak: int = 0
    best_streak: int = 0
    asked: int = 0

    @property
    def at_stake(self) -> int:
        """The stars that their next answer can win."""
        return min(self.streak + 1, MOST_STARS)

    def score(self, is_right: bool) -> int:
        """Counts one answer, and returns the stars that it won."""
        stars = self.at_stake if is_right else 0
        self.asked += 1
        self.stars += stars
        self.streak = self.streak + 1 if is_right else 0
        self.best_streak = max(self.best_streak, self.streak)
        return stars


@dataclass(eq=False)
class Quiz(State[Quizzer]):
    """The players' stars, and which questions have come up."""

    drawn: Drawn = field(default_factory=Drawn)
    numbers_drawn: Drawn = field(default_factory=Drawn)
    in_turns: bool = False
    """Saved, since a match from before there was a choice has no option that says so."""
    settled: int = 0
    """The questions that all have answered at once."""
    tie_breaks: int = 0
    is_tied: bool = False
    """The questions are over, and the leaders are playing it off."""

    def __post_init__(self) -> None:
        options = self.options
        self.seconds: int = codec.load(int, options["seconds"])
        self.in_turns |= options["answering"] == TURNS
        self.plays_off: bool = codec.load(bool, options.get(WITH_NUMBERS, False))
        self.asks_numbers = self.plays_off and not self.in_turns and self.starters > 1
        topic = fold(codec.load(str, options[TOPIC]))
        self.on_the_venues_topic = bool(topic) and topic not in TOPICS
        # With nobody to be closer than, a venue's number is a question like any other.
        self.stock = Stock(
            QUESTIONS,
            "question",
            options,
            self.drawn,
            only=lambda item: not (item.closest and self.asks_numbers),
            first=[n for n in range(len(QUESTIONS)) if topic and topic_of(n) == topic],
            venues_first=self.on_the_venues_topic,
        )
        self.numbers = Stock(
            NUMBERS,
            "question",
            options,
            self.numbers_drawn,
            name="numbers",
            only=lambda item: item.closest and self.asks_numbers,
            first=[n for n, entry in enumerate(NUMBERS) if entry.topic == topic],
            venues_first=self.on_the_venues_topic,
        )

    @property
    def rounds(self) -> int:
        """The questions that each player gets."""
        if self.in_turns:
            return min(MOST_ROUNDS, MOST_QUESTIONS // self.starters)
        return SETS * IN_A_SET

    @property
    def staying(self) -> list[Quizzer]:
        """Clockwise, ending with whoever has the turn."""
        return [p for p in (*self.others(self.current), self.current) if not p.leaving]

    @property
    def leaders(self) -> list[Quizzer]:
        """Nobody leads with no star."""
        return [p for p in leaders_by(lambda p: p.stars, self.seated) if p.stars > 0]


def upgrade(saved: dict[str, Any], version: int) -> dict[str, Any]:
    """Version 1 was always played in turns."""
    return saved | {"in_turns": True}
