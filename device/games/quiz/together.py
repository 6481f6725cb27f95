"""One question for everybody. Phones answer first, and nothing shows until the rest have too."""

from collections.abc import Mapping, Sequence

from device.engine.items import Item
from device.engine.scenes import ON_THE_ARROWS
from device.engine.steps import GO_ON, Flip, Question, Shuffle, Together, drink, groups
from device.games.quiz import steps
from device.games.quiz.in_turns import lay_out
from device.games.quiz.state import Quiz, Quizzer
from device.games.quiz.steps import Steps
from device.games.quizzing.answering import (
    find_the_closest,
    gather,
    guesses_in,
    sealed_among,
    verdict_on,
)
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
from device.games.quizzing.wording import Entry, in_english

Answers = Mapping[Quizzer, Given]


def ask_everybody(quiz: Quiz) -> Steps[None]:
    entry, order, answers = yield from put_a_question(quiz)
    sealed = sealed_among(answers)
    in_the_open = yield from commit(quiz, answers, entry, order)
    answer = yield Flip("answer", "answer")
    right = [p for p, given in sealed.items() if is_right(given, answer)]
    # A machine cannot tell a wrong answer from one that is only misspelt.
    doubtful = [] if order else [(p, given) for p, given in sealed.items() if p not in right]
    if judged := [p for p in quiz.seated if p in in_the_open or p in dict(doubtful)]:
        arrow = answer if order else ""
        right += yield from WhoWasRight(None, groups(judged), judged, entry, arrow, doubtful).ask()
    wrong = [p for p in answers if p not in right and (p in sealed or p in in_the_open)]
    is_known = _is_known(answers, in_the_open)
    if right and (unsure := [p for p in wrong if p in in_the_open]):
        passed = yield from steps.WhoPassed(None, groups(unsure), unsure, is_known).ask()
        wrong = [p for p in wrong if p not in passed]
        if passed and wrong:  # no screen has named just these drinkers, so their page must wait
            is_known = False
    marks = [
        Mark(p, verdict_on(given, p in right, p in wrong), sealed.get(p), p.score(p in right))
        for p, given in answers.items()
    ]
    yield from tell(quiz, Settled(None, entry, marks, order, False, is_known))
    for player in wrong if right else ():
        yield drink(player, 1, "wrong")


def put_a_question(quiz: Quiz) -> Steps[tuple[str | Item, Sequence[int], Answers]]:
    """Returns it with the order of its choices, if it has any, and what everybody gave."""
    while True:
        entry = yield from quiz.stock.draw(quiz.current, quiz.others(quiz.current))
        order: Sequence[int] = ()
        questions: list[Question[Given]]
        if isinstance(entry, Item) and not entry.wrong:
            yield Shuffle("answer", [entry.answer])
            questions = [Typed(p, None, entry) for p in quiz.seated]
        else:
            order = yield from lay_out(entry)
            options = [*ON_THE_ARROWS[: len(order)], *NO_ANSWER]
            questions = [Chosen(p, options, entry, order) for p in quiz.seated]
        answers = yield from gather(Together(questions))
        if ByTheBox.SEEN not in answers.values():
            return entry, order, answers
        yield steps.Replaced(None)


def ask_a_number(quiz: Quiz, rivals: Sequence[Quizzer], prize: int) -> Steps[bool]:
    """It costs nothing, and leaves streaks alone. Returns whether any of the rivals won.

    Nobody else can win, but whoever has a phone may guess along.
    """
    while True:
        entry = yield from quiz.numbers.draw(quiz.current, quiz.others(quiz.current))
        yield Shuffle("answer", in_english(entry).answers[:1])
        answers = yield from gather(Together([Guessed(p, None, entry) for p in quiz.seated]))
        if ByTheBox.SEEN not in answers.values():
            break
        yield steps.Replaced(None)
    answers = {p: a for p, a in answers.items() if p in rivals or p in sealed_among(answers)}
    sealed = sealed_among(answers)
    in_the_open = yield from commit(quiz, answers, entry, is_a_number=True)
    yield Flip("answer", "answer")
    guesses = guesses_in(sealed, entry)
    winners = yield from find_the_closest(entry, rivals, sealed, in_the_open)
    marks = []
    for player, given in answers.items():
        has_won, has_guessed = player in winners, player in sealed or player in in_the_open
        player.asked += not quiz.is_tied
        player.stars += prize * has_won
        verdict = verdict_on(given, has_won, has_guessed)
        marks.append(Mark(player, verdict, guesses.get(player), prize * has_won))
    yield from tell(quiz, Settled(None, entry, marks, (), True, _is_known(answers, in_the_open)))
    return bool(winners)


def commit(
    quiz: Quiz, answers: Answers, entry: Entry, order: Sequence[int] = (), is_a_number: bool = False
) -> Steps[list[Quizzer]]:
    """Those with no phone give their answers to the table. Returns them, from the reader on."""
    circle = [quiz.current, *quiz.others(quiz.current)]
    players = [p for p in circle if answers.get(p) is ByTheBox.NO_PHONE and not p.leaving]
    if players:
        yield from Commit(players[0], GO_ON, players, entry, order, is_a_number).ask()
    return [p for p in players if not p.leaving]


def tell(quiz: Quiz, settled: Settled) -> Steps[None]:
    yield settled
    for mark in settled.marks:
        player = quiz.players[mark.player.id]
        yield steps.Marked(player, mark.verdict, settled.entry, mark.won, player.streak)


def _is_known(answers: Answers, in_the_open: Sequence[Quizzer]) -> bool:
    return bool(in_the_open) and all(p.bot or p.leaving or p in in_the_open for p in answers)
