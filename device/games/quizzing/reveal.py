"""How a round's answers are told: what was right, and who gave what."""

from fractions import Fraction

from device.engine.messages import Message, Revealed, Suspense
from device.engine.scenes import ON_THE_ARROWS
from device.games.quizzing import build_up, text, towers
from device.games.quizzing.marking import essence
from device.games.quizzing.steps import Mark, Settled
from device.games.quizzing.wording import for_the_table, in_figures
from device.language import Extra, Verbatim, by_part

MOST_LINES = 8


def told(settled: Settled, totals: towers.Counts, won: str, why_not: str) -> Message:
    """`won` says who won what, and `why_not` stands in if nobody did."""
    frames = [*build_up.frames(settled), *towers.growing(totals, settled.winnings)]
    return Message(
        text.THE_ANSWER(answer=for_the_table(settled.entry).answers[0]),
        by_part(Extra.LID, "", won) if won else why_not,
        sound="good" if won else "bad",
        hold=True,
        keeps_headline=True,
        # After an unveiling the OLED would not list the answers, whose words the matrix lacks.
        suspense=Suspense(text.AND_IT_IS(), "quiz/cover", frames) if frames else None,
        reveal=_shortened(who_gave_what(settled)),
    )


def as_ticked(settled: Settled, totals: towers.Counts, won: str) -> Message:
    """The table has just marked it itself, so this needs no press."""
    headline = text.CLOSEST_WINS() if settled.is_a_number else text.RIGHT()
    growing = Suspense(headline, "quiz/streak", towers.growing(totals, settled.winnings))
    return Message(headline, won, "", "good", agreed=True, keeps_headline=True, unveiling=[growing])


def who_gave_what(settled: Settled) -> list[Revealed]:
    """A line for each different answer, the winning ones first."""
    alike: dict[tuple[bool, str], list[Mark]] = {}
    for mark in sorted(settled.marks, key=lambda mark: _place(settled, mark)):
        alike.setdefault((mark.is_right, essence(_label(settled, mark))), []).append(mark)
    return [
        Revealed(
            _label(settled, marks[0]),
            [mark.player for mark in marks],
            wins,
            in_public=text.ANOTHER() if _could_be_any_words(settled, marks[0]) else "",
        )
        for (wins, _), marks in alike.items()
    ]


def _could_be_any_words(settled: Settled, mark: Mark) -> bool:
    return mark.verdict == "wrong" and isinstance(mark.given, str) and not settled.order


def _shortened(given: list[Revealed]) -> list[Revealed]:
    """A room's rarest wrong answers share a line. Of guesses, those are the furthest."""
    if len(given) <= MOST_LINES:
        return given
    ranked = sorted(given, key=lambda line: (not line.wins, -len(line.players)))
    kept, rest = ranked[: MOST_LINES - 1], ranked[MOST_LINES - 1 :]
    others = Revealed(text.ANOTHER(), [player for line in rest for player in line.players])
    return [*(line for line in given if line in kept), others]


def _place(settled: Settled, mark: Mark) -> tuple[int, Fraction]:
    rank = ("right", "wrong", "pass", "late").index(mark.verdict)
    return rank, build_up.how_far_out(settled, mark)


def _label(settled: Settled, mark: Mark) -> str:
    wording = for_the_table(settled.entry)
    if mark.verdict in ("pass", "late"):
        return text.PASS() if mark.verdict == "pass" else text.TOO_SLOW()
    if isinstance(mark.given, Fraction):
        return in_figures(mark.given)
    if mark.given is not None and settled.order:
        return wording.in_order(settled.order)[ON_THE_ARROWS.index(mark.given)]
    if mark.given is not None:
        return Verbatim(mark.given)
    if mark.is_right and not settled.is_a_number:
        return wording.answers[0]
    return text.ALOUD() if settled.is_a_number else text.ANOTHER()
