"""How a round's answers are told: beside who gave what, who wins stars."""

from collections.abc import Sequence

from device.engine.messages import Message, names_of
from device.games.quiz import board, round_text, text
from device.games.quiz.state import Quiz
from device.games.quizzing import reveal
from device.games.quizzing import text as quizzing_text
from device.games.quizzing.steps import Mark, Settled
from device.language import lines


def told(quiz: Quiz, settled: Settled) -> Message:
    won = _stars_won(settled.marks)
    if not settled.is_known:
        return reveal.told(settled, board.totals(quiz), won, _why_no_stars(settled))
    if won:
        return reveal.as_ticked(settled, board.totals(quiz), won)
    return Message(round_text.NO_STARS(), _why_no_stars(settled), "quiz/pass", "bad")


def _stars_won(marks: Sequence[Mark]) -> str:
    amounts = sorted({mark.won for mark in marks} - {0}, reverse=True)
    if len(marks) > 2 and amounts and all(mark.won == amounts[0] for mark in marks):
        return round_text.STARS_FOR(count=amounts[0], names=text.EVERYBODY())
    winners = {n: names_of(mark.player for mark in marks if mark.won == n) for n in amounts}
    return lines(*(round_text.STARS_FOR(count=n, names=names) for n, names in winners.items()))


def _why_no_stars(settled: Settled) -> str:
    return quizzing_text.NOBODY_GUESSED() if settled.is_a_number else round_text.NOBODY_RIGHT()
