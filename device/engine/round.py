"""A round that is under way: the answers that are sealed, and those still to come."""

from typing import Any

from device.engine.state import Player
from device.engine.steps import Together


class Round:
    """It keeps seat order, whatever order the answers arrive in."""

    def __init__(self, together: Together[Any], number: int) -> None:
        asked = {question.player: question for question in together.questions if question.player}
        assert len(asked) == len(together.questions), "a round needs one question for each player"
        self.questions = dict(sorted(asked.items(), key=lambda each: each[0].seat))
        self.number = number
        """Counts the rounds of its turn."""
        self.sealed: dict[Player, object] = {}
        """The answers that were given. Only its own player may be shown one."""
        self._unasked = {p: q.options[0] for p, q in asked.items() if q.options and q.is_needless}

    @property
    def waiting(self) -> list[Player]:
        return [p for p in self.questions if p not in self.sealed and p not in self._unasked]

    def opened(self) -> dict[Player, object]:
        answers = self._unasked | self.sealed
        return {player: answers[player] for player in self.questions}
