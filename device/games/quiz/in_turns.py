"""Taking turns: one player, one question."""

from itertools import permutations

from device.engine.items import Item
from device.engine.scenes import ON_THE_ARROWS
from device.engine.steps import GO_ON, Flip, Pick, Shuffle, drink
from device.games.quiz import steps
from device.games.quiz.state import Quiz, Quizzer
from device.games.quiz.steps import Steps
from device.games.quizzing.answering import with_the_last_below
from device.games.quizzing.steps import NO_ANSWER, Verdict
from device.games.quizzing.wording import in_english

BOTS_LUCK: tuple[Verdict, ...] = ("right", "right", "right", "wrong", "wrong")
JUDGEMENTS: tuple[Verdict, ...] = ("right", "wrong", "pass")


def ask_one(quiz: Quiz) -> Steps[None]:
    player, entry = quiz.current, None
    if player.bot:
        # A real question would be wasted on it.
        verdict: Verdict = yield Pick("bot", BOTS_LUCK, unseen=True)
    else:
        entry, verdict = yield from put_a_question(quiz, player)
    stars = player.score(verdict == "right")
    yield steps.Answered(player, verdict, entry, stars, player.streak)
    if verdict == "wrong":
        yield drink(player, 1, "wrong")


def put_a_question(quiz: Quiz, player: Quizzer) -> Steps[tuple[str | Item, Verdict]]:
    entry = yield from quiz.stock.draw(player, quiz.others(player))
    yield steps.Flipped(player)
    while True:
        has_choices = len(in_english(entry).answers) > 1
        if verdict := (yield from (on_the_arrows if has_choices else aloud)(player, entry)):
            return entry, verdict
        entry = yield from quiz.stock.draw(player, quiz.others(player))
        yield steps.Replaced(player)


def lay_out(entry: str | Item) -> Steps[tuple[int, ...]]:
    """For each arrow, which of the answers lies on it."""
    orders = list(permutations(range(len(in_english(entry).answers))))
    order = with_the_last_below(entry, orders[(yield Pick("order", range(len(orders))))])
    # The answer lies face down, so that undoing after it has been turned counts as a peek.
    yield Shuffle("answer", [ON_THE_ARROWS[order.index(0)]])
    return order


def on_the_arrows(player: Quizzer, entry: str | Item) -> Steps[Verdict | None]:
    order = yield from lay_out(entry)
    arrows = ON_THE_ARROWS[: len(order)]
    given = yield from steps.WhichAnswer(player, [*arrows, *NO_ANSWER], entry, order).ask()
    if given == steps.SEEN:
        return None
    right = yield Flip("answer", "answer")
    if given in arrows:
        return "right" if given == right else "wrong"
    return "pass" if given == "pass" else "late"


def aloud(player: Quizzer, entry: str | Item) -> Steps[Verdict | None]:
    question, answers = in_english(entry)
    yield Shuffle("answer", answers)
    if (yield from steps.SayIt(player, GO_ON, question).ask()) == steps.SEEN:
        return None
    answer = yield Flip("answer", "answer")
    return (yield from steps.Judge(None, JUDGEMENTS, player, answer).ask())
