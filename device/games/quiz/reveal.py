"""How a round's answers are told: what was right, who gave what, and who wins stars."""

from collections.abc import Sequence
from fractions import Fraction

from device.engine.messages import Message, Revealed, Suspense
from device.engine.scenes import ON_THE_ARROWS
from device.games.quiz import build_up, round_text, text
from device.games.quiz.marking import essence
from device.games.quiz.state import Quiz
from device.games.quiz.steps import Mark, Settled
from device.games.quiz.wording import for_the_table, in_figures, names_of
from device.language import Extra, Verbatim, by_part, lines


def told(quiz: Quiz, settled: Settled) -> Message:
    won, answer = _stars_won(settled.marks), for_the_table(settled.entry).answers[0]
    if settled.is_known:
        return _as_ticked(quiz, settled, won)
    frames = build_up.frames(quiz, settled)
    return Message(
        text.THE_ANSWER(answer=answer),
        by_part(Extra.LID, "", won) if won else _why_no_stars(settled),
        sound="good" if won else "bad",
        hold=True,
        keeps_headline=True,
        # After an unveiling the OLED would not list the answers, whose words the matrix lacks.
        suspense=Suspense(round_text.AND_IT_IS(), "quiz/cover", frames) if frames else None,
        reveal=who_gave_what(settled),
    )


def _as_ticked(quiz: Quiz, settled: Settled, won: str) -> Message:
    """The table has just marked it and taken the drinks, so this needs no press."""
    if not won:
        return Message(round_text.NO_STARS(), _why_no_stars(settled), "quiz/pass", "bad")
    headline = round_text.CLOSEST_WINS() if settled.is_a_number else text.RIGHT()
    growing = Suspense(headline, "quiz/streak", build_up.towers_grow(quiz, settled.marks))
    return Message(headline, won, "", "good", agreed=True, keeps_headline=True, unveiling=[growing])


def who_gave_what(settled: Settled) -> list[Revealed]:
    """A line for each different answer, the winning ones first."""
    alike: dict[tuple[bool, str], list[Mark]] = {}
    for mark in sorted(settled.marks, key=lambda mark: _place(settled, mark)):
        alike.setdefault((bool(mark.stars), essence(_label(settled, mark))), []).append(mark)
    return [
        Revealed(_label(settled, marks[0]), [mark.player for mark in marks], wins)
        for (wins, _), marks in alike.items()
    ]


def _place(settled: Settled, mark: Mark) -> tuple[int, Fraction]:
    rank = ("right", "wrong", "pass", "late").index(mark.verdict)
    return rank, build_up.how_far_out(settled, mark)


def _label(settled: Settled, mark: Mark) -> str:
    wording = for_the_table(settled.entry)
    if mark.verdict in ("pass", "late"):
        return text.PASS() if mark.verdict == "pass" else round_text.TOO_SLOW()
    if isinstance(mark.given, Fraction):
        return in_figures(mark.given)
    if mark.given is not None and settled.order:
        return wording.in_order(settled.order)[ON_THE_ARROWS.index(mark.given)]
    if mark.given is not None:
        return Verbatim(mark.given)
    if mark.stars and not settled.is_a_number:
        return wording.answers[0]
    return round_text.ALOUD() if settled.is_a_number else round_text.ANOTHER()


def _stars_won(marks: Sequence[Mark]) -> str:
    amounts = sorted({mark.stars for mark in marks} - {0}, reverse=True)
    if len(marks) > 2 and amounts and all(mark.stars == amounts[0] for mark in marks):
        return round_text.STARS_FOR(count=amounts[0], names=text.EVERYBODY())
    winners = {n: names_of(mark.player for mark in marks if mark.stars == n) for n in amounts}
    return lines(*(round_text.STARS_FOR(count=n, names=names) for n, names in winners.items()))


def _why_no_stars(settled: Settled) -> str:
    return round_text.NOBODY_GUESSED() if settled.is_a_number else round_text.NOBODY_RIGHT()
