"""One question of a quiz night, from when it opens to its marks."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from device.engine.items import Item
from device.engine.luck import Luck
from device.engine.scenes import ON_THE_ARROWS
from device.engine.steps import GO_ON, Flip, Question, Shuffle, Together, groups
from device.games.night import steps
from device.games.night.state import IN_THE_OPEN, Night, Team
from device.games.night.steps import Steps
from device.games.quizzing import answering
from device.games.quizzing.marking import is_right
from device.games.quizzing.steps import (
    NO_ANSWER,
    ByTheBox,
    Chosen,
    Commit,
    Given,
    Guessed,
    Mark,
    Settled,
    Typed,
    WhoWasRight,
)
from device.games.quizzing.wording import in_english, in_plain_figures


def ask(night: Night, index: int, teams: Sequence[Team]) -> Steps[None]:
    item, worth = night.questions[index], night.worth(index)
    order = order_of(item)
    # The answer lies face down, so that undoing after it has been turned counts as a peek.
    yield Shuffle("answer", [item.answer])
    answers = yield from answering.gather(Together([_put(item, order, team) for team in teams]))
    sealed = answering.sealed_among(answers)
    in_the_open = [t for t in teams if answers[t] is ByTheBox.NO_PHONE and not t.leaving]
    is_all_open = bool(in_the_open) and all(t in in_the_open or t.leaving for t in teams)
    if is_all_open and item.seconds:
        yield from steps.Confer(None, GO_ON, item, order).ask()
    if in_the_open:
        yield from Commit(None, GO_ON, in_the_open, item, order, item.closest).ask()
    yield Flip("answer", "answer")
    given: Mapping[Team, str | Fraction] = sealed
    if item.closest:
        given = answering.guesses_in(sealed, item)
        right = yield from answering.find_the_closest(item, teams, sealed, in_the_open)
    else:
        right = yield from _find_the_right(item, order, sealed, in_the_open)
    marks = []
    for team in teams:
        has_answered = team in sealed or team in in_the_open
        verdict = answering.verdict_on(answers[team], team in right, has_answered)
        marks.append(Mark(team, verdict, given.get(team), worth * (team in right)))
        team.marks[index] = verdict, _in_words(given.get(team), item, order)
        team.points += marks[-1].won
    settled = Settled(None, item, marks, order, item.closest, is_all_open)
    yield steps.Answered(None, settled, is_a_tie_break=index >= night.length)


def order_of(item: Item) -> tuple[int, ...]:
    """Drawn from the question's own words and no seed, so that every box lays it out alike."""
    answers = in_english(item).answers
    shuffled = Luck("night", item.text, *sorted(answers)).shuffled(range(len(answers)))
    return answering.with_the_last_below(item, shuffled) if item.wrong else ()


def _put(item: Item, order: Sequence[int], team: Team) -> Question[Given]:
    if order:
        return Chosen(team, [*ON_THE_ARROWS[: len(order)], *NO_ANSWER], item, order)
    return Guessed(team, None, item) if item.closest else Typed(team, None, item)


def _find_the_right(
    item: Item, order: Sequence[int], sealed: Mapping[Team, str], in_the_open: Sequence[Team]
) -> Steps[list[Team]]:
    arrow = ON_THE_ARROWS[order.index(0)] if order else ""
    right = [t for t, given in sealed.items() if is_right(given, arrow or item.answer)]
    for teams in answering.screenfuls(in_the_open):
        right += yield from WhoWasRight(None, groups(teams), teams, item, arrow).ask()
    return right


def _in_words(given: str | Fraction | None, item: Item, order: Sequence[int]) -> str:
    if given is None:
        return IN_THE_OPEN
    if isinstance(given, Fraction):
        return in_plain_figures(given)
    return in_english(item).in_order(order)[ON_THE_ARROWS.index(given)] if order else given
