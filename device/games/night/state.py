"""What there is to know about a quiz night: how far it has got, and every team's marks."""

from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from device.engine import codec
from device.engine.answers import fold
from device.engine.items import GAPS, TIE_BREAK, Gap, Item, items_of
from device.engine.state import Player, State, leaders_by
from device.games.quizzing.marking import essence
from device.games.quizzing.steps import Verdict

IN_THE_OPEN = ""
"""What the box knows of an answer that was pointed or spoken."""


class Round(NamedTuple):
    """Rows of the sheet that follow each other under one name."""

    number: int
    name: str
    questions: range


@dataclass(eq=False)
class Team(Player):
    """A team of a quiz night."""

    points: int = 0
    marks: dict[int, tuple[Verdict, str]] = field(default_factory=dict)
    """By the index of each question that it was asked, with the words or figures that it gave."""

    def was_right(self, question: int) -> bool:
        return question in self.marks and self.marks[question][0] == "right"

    def has_answered(self, question: int) -> bool:
        return question in self.marks and self.marks[question][0] in ("right", "wrong")


@dataclass(eq=False)
class Night(State[Team]):
    """Questions go by their index in `questions`, where the tie-breaks come last."""

    asked: int = 0
    tie_breaks: int = 0
    ends_early: bool = False
    picked: int | None = None
    """The id of the team that won a tie-break of the host's own."""
    has_ended_a_round: bool = False
    """Until the standings have been shown."""

    def __post_init__(self) -> None:
        items = items_of(self.options, "question")
        self.questions: list[Item] = sorted(items, key=lambda item: item.round == TIE_BREAK)
        self.length = sum(item.round != TIE_BREAK for item in items)
        self.gaps: list[Gap] = codec.load(list[Gap], self.options.get(GAPS, []))
        self.rounds: list[Round] = []
        for _, indexes in groupby(range(self.length), lambda n: fold(self.questions[n].round)):
            first, *rest = indexes
            questions = range(first, first + len(rest) + 1)
            self.rounds.append(Round(len(self.rounds) + 1, self.questions[first].round, questions))

    @property
    def is_played_out(self) -> bool:
        return self.ends_early or self.asked >= self.length

    @property
    def open(self) -> int:
        """The question that is being asked, while one is."""
        return self.length + self.tie_breaks if self.is_played_out else self.asked

    @property
    def has_another(self) -> bool:
        """If not, only the result is left."""
        return self.open < len(self.questions) and (
            not self.is_played_out or bool(self.leaders[1:])
        )

    @property
    def owes_the_standings(self) -> bool:
        """After the last round they would give the winner away, while marks may still change."""
        return self.has_ended_a_round and (not self.is_played_out or bool(self.leaders[1:]))

    @property
    def settled(self) -> list[int]:
        return [*range(self.asked), *self._tie_breaks_asked]

    @property
    def _tie_breaks_asked(self) -> range:
        return range(self.length, self.length + self.tie_breaks)

    def round_of(self, question: int) -> Round:
        return next(each for each in self.rounds if question in each.questions)

    def worth(self, question: int) -> int:
        """A tie-break decides a place, and adds nothing to a score."""
        return self.questions[question].points if question < self.length else 0

    @property
    def leaders(self) -> list[Team]:
        """Worked out afresh each time, since the host may overrule any mark behind it."""
        leaders = leaders_by(lambda team: team.points, self.seated)
        for question in self._tie_breaks_asked:
            if all(question in team.marks for team in leaders):
                leaders = [team for team in leaders if team.was_right(question)] or leaders
        return [team for team in leaders if team.id == self.picked] or leaders

    @property
    def places(self) -> dict[Team, int]:
        """From 1, in that order. Teams that are level share one."""
        leaders = self.leaders if self.tie_breaks or self.picked is not None else []
        ranks = {team: (-team.points, team not in leaders) for team in self.seated}
        ordered = sorted(ranks.values())
        return {t: ordered.index(ranks[t]) + 1 for t in sorted(ranks, key=ranks.__getitem__)}

    def alike(self, question: int) -> list[list[Team]]:
        """Those that answered, by what they gave. An answer in the open is like no other."""
        groups: dict[object, list[Team]] = {}
        for team in self.seated:
            if team.has_answered(question):
                verdict, given = team.marks[question]
                key = given if self.questions[question].wrong else essence(given)
                groups.setdefault((verdict, key or team.id), []).append(team)
        return list(groups.values())

    def is_in_doubt(self, question: int, team: Team) -> bool:
        """It typed words that the box took as wrong, and that the host may yet accept."""
        item, (verdict, given) = self.questions[question], team.marks.get(question, ("", ""))
        return verdict == "wrong" and given != IN_THE_OPEN and not (item.wrong or item.closest)
