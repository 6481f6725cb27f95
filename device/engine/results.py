"""How the teams of a hosted game did, as the box keeps it for its owner."""

from collections.abc import Sequence
from typing import NamedTuple

Answer = tuple[str, str, int]
"""Its mark, what was given, and the points that it won. With no mark, the team was not asked."""


class Entrant(NamedTuple):
    """One team's line in the standings."""

    name: str
    place: int
    points: int
    has_won: bool


class Put(NamedTuple):
    """A question that was asked."""

    round: str
    text: str
    answer: str


class Results(NamedTuple):
    """The standings of one match so far, and what each team answered."""

    teams: Sequence[Entrant]
    """The best first."""
    is_finished: bool
    questions: Sequence[Put] = ()
    answers: Sequence[Sequence[Answer]] = ()
    """For each team, one for each question."""
