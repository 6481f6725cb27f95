"""How a question is put to everybody: on their phones, and on the box for those with none."""

from collections.abc import Mapping
from functools import partial
from typing import assert_never

from device.engine.items import items_of
from device.engine.measure import Measure
from device.engine.messages import Countdown, Message
from device.engine.scenes import ON_THE_ARROWS, Choice, Choose, Scene, Sealed, Spell, Ticks
from device.games.quiz import round_text, steps, text
from device.games.quiz.numbers import Numeric
from device.games.quiz.state import Quiz, Quizzer
from device.games.quiz.steps import ByTheBox
from device.games.quiz.wording import Wording, for_the_table, in_english, names_of
from device.language import Verbatim, lines

SECONDS_FOR_FIGURES, SECONDS_FOR_WORDS = 5, 10
"""Typing takes this much longer than tapping."""
SHORT_QUESTION, LETTERS_A_SECOND = 100, 15
"""All of ours have fewer letters than this, answers included. A longer one gets time to be read."""


def progress(quiz: Quiz) -> str:
    if quiz.is_tied:
        return round_text.ONLY_THESE_WIN(names=names_of(quiz.leaders))
    return text.QUESTION_OF(number=quiz.settled + 1, total=quiz.rounds)


def scene(quiz: Quiz, question: steps.RoundQuestion, say: Measure) -> Scene:
    match question:
        case steps.Chosen() | steps.Typed():
            return _in_secret(quiz, question)
        case steps.Commit():
            return _in_the_open(quiz, question)
        case steps.WhoWasRight(is_a_number=True):
            return _who_was_closest(question)
        case steps.WhoWasRight():
            return _who_was_right(question)
        case steps.WhoPassed():
            return _who_passed(question, say)
        case _:
            assert_never(question)


def _in_secret(quiz: Quiz, question: steps.Chosen | steps.Typed) -> Sealed:
    wording, no_idea = for_the_table(question.entry), Choice(text.PASS(), "pass")
    asked, seconds = wording.question, quiz.seconds + _seconds_to_read(in_english(question.entry))
    own: Choose | Spell
    if isinstance(question, steps.Chosen):
        answers = wording.in_order(question.order)
        own = Choose(asked, [*map(Choice, answers, ON_THE_ARROWS), no_idea], progress(quiz))
        shown = Message(asked, arrows=answers, lesson="phones")
    elif isinstance(question, steps.Guessed):
        said = lines(progress(quiz), round_text.CLOSEST_WINS())
        has_a_pad = isinstance(question.entry, Numeric) or _needs_only_figures(quiz)
        own = Spell(asked, steps.LONGEST_GUESS, "", said, has_a_pad, [no_idea])
        shown = Message(asked, round_text.CLOSEST_WINS(), "quiz/target")
        seconds += SECONDS_FOR_FIGURES
    else:
        own = Spell(asked, steps.LONGEST_ANSWER, "", progress(quiz), False, [no_idea])
        shown = Message(asked, picture="quiz/cover")
        seconds += SECONDS_FOR_WORDS
    return Sealed(own, shown, seconds, "late", ByTheBox.NO_PHONE, ByTheBox.SEEN)


def _needs_only_figures(quiz: Quiz) -> bool:
    """A pad may have no minus or point. All the venue's numbers count, so it gives none away."""
    items = items_of(quiz.options, "question")
    return all(item.answer.isdecimal() for item in items if item.closest)


def _seconds_to_read(wording: Wording) -> int:
    """A lone answer is not shown, and the clock must not hint at its length."""
    shown = wording.answers if wording.answers[1:] else []
    letters = len(wording.question) + sum(map(len, shown))
    return max(0, letters - SHORT_QUESTION) // LETTERS_A_SECOND


def _in_the_open(quiz: Quiz, question: steps.Commit) -> Message:
    wording = for_the_table(question.entry)
    if question.order:
        answers, count = wording.in_order(question.order), Countdown(round_text.POINT())
        return Message(wording.question, arrows=answers, countdown=count, lesson="point")
    if question.is_a_number:
        first = round_text.EACH_GUESS(name=question.players[0].name)
        lesson = "" if quiz.is_tied else "closest"  # a tie-break is for one star
        return Message("", lines(wording.question, first), "quiz/target", lesson=lesson)
    said = lines(wording.question, round_text.SAY_ON_THREE())
    return Message("", said, "quiz/cover", countdown=Countdown(round_text.SAY_IT()))


def _who_was_right(question: steps.WhoWasRight) -> Ticks:
    picture = f"quiz/{question.arrow}-way" if question.arrow else "quiz/cover"
    ticks = Ticks(_the_answer(question), question.players, round_text.WHO_WAS_RIGHT(), picture)
    typed = {p: round_text.WROTE(answer=Verbatim(given)) for p, given in question.typed}
    return ticks._replace(notes=[typed.get(player, "") for player in question.players])


def _who_was_closest(question: steps.WhoWasRight) -> Choose:
    """It is nearly always one, who is picked in fewer presses than ticked."""
    answer, asked = _the_answer(question), round_text.WHO_WAS_CLOSEST()
    ticks = partial(Ticks, answer, question.players, asked, "quiz/target")
    names = [Choice(player.name, (player,), about=player) for player in question.players]
    title = lines(answer, _by_what(dict(question.typed)))
    return Choose(title, [*names, Choice(round_text.A_TIE(), ticks)], asked, picture="quiz/target")


def _the_answer(question: steps.WhoWasRight) -> str:
    return text.THE_ANSWER(answer=for_the_table(question.entry).answers[0])


def _by_what(theirs: Mapping[Quizzer, str]) -> str:
    """A line for each thing, with the names of those whose it is."""
    names = {what: names_of(p for p in theirs if theirs[p] == what) for what in theirs.values()}
    return lines(*(round_text.NAMED(names=who, what=what) for what, who in names.items()))


def _who_passed(question: steps.WhoPassed, say: Measure) -> Choose:
    """With no phones to reveal, it names the drinks, and one press takes them if nobody passed."""
    ticks = partial(Ticks, round_text.WHO_PASSED(), question.players, picture="quiz/pass")
    somebody = Choice(round_text.SOMEBODY_PASSED(), ticks)
    if not question.is_for_all:
        choices = [Choice(round_text.NOBODY(), ()), somebody]
        return Choose(round_text.WHO_PASSED(), choices, picture="quiz/pass")
    owed = _by_what({player: say.cost(player, 1) for player in question.players})
    return Choose(owed, [Choice(round_text.GO_ON(), ()), somebody], picture="quiz/wrong")
