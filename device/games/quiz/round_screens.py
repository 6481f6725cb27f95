"""How the pub quiz puts a question to everybody: with its clock, and who has passed."""

from functools import partial
from typing import assert_never

from device.engine.items import items_of
from device.engine.measure import Measure
from device.engine.messages import Message, names_of
from device.engine.scenes import Choice, Choose, Scene, Sealed, Ticks
from device.games.quiz import round_text, steps
from device.games.quiz.state import Quiz
from device.games.quizzing import scenes
from device.games.quizzing import text as quizzing_text
from device.games.quizzing.steps import ByTheBox, Chosen, Commit, Guessed, Typed, WhoWasRight
from device.games.quizzing.wording import Numeric, Wording, for_the_table, in_english
from device.language import Extra, by_part, lines

SECONDS_FOR_FIGURES, SECONDS_FOR_WORDS = 5, 10
"""Typing takes this much longer than tapping."""
SHORT_QUESTION, LETTERS_A_SECOND = 100, 15
"""All of ours have fewer letters than this, answers included. A longer one gets time to be read."""


def progress(quiz: Quiz) -> str:
    if quiz.is_tied:
        return round_text.ONLY_THESE_WIN(names=names_of(quiz.leaders))
    return quizzing_text.QUESTION_OF(number=quiz.settled + 1, total=quiz.rounds)


def scene(quiz: Quiz, question: steps.RoundQuestion, say: Measure) -> Scene:
    match question:
        case Chosen() | Typed():
            return _in_secret(quiz, question)
        case Commit():
            shown = _in_the_open(quiz, question)
            return shown._replace(lesson="") if quiz.is_tied else shown  # it is for one star
        case WhoWasRight():
            return scenes.who_was_right(question)
        case steps.WhoPassed():
            return _who_passed(question, say)
        case _:
            assert_never(question)


def _in_the_open(quiz: Quiz, question: Commit) -> Message:
    """Where others have answered by phone, it names those who are still to answer."""
    shown, names = scenes.in_the_open(question), names_of(question.players)
    if all(player.bot or player in question.players for player in quiz.seated):
        return shown
    if question.is_a_number:
        asked = for_the_table(question.entry).question
        return shown._replace(text=lines(asked, round_text.SOME_GUESS(names=names)))
    if question.order:
        # On the box, more words beside four answers would cost a page and a press.
        return shown._replace(text=by_part(Extra.LID, "", round_text.SOME_POINT(names=names)))
    return shown


def _in_secret(quiz: Quiz, question: Chosen | Typed) -> Sealed:
    seconds, has_a_pad = quiz.seconds + _seconds_to_read(in_english(question.entry)), False
    if isinstance(question, Guessed):
        seconds += SECONDS_FOR_FIGURES
        is_ours = isinstance(question.entry, Numeric)
        has_a_pad = is_ours or scenes.need_only_figures(items_of(quiz.options, "question"))
    elif isinstance(question, Typed):
        seconds += SECONDS_FOR_WORDS
    sealed = scenes.in_secret(question, progress(quiz), has_a_pad)
    return sealed._replace(seconds=seconds, if_seen=ByTheBox.SEEN)


def _seconds_to_read(wording: Wording) -> int:
    """A lone answer is not shown, and the clock must not hint at its length."""
    shown = wording.answers if wording.answers[1:] else []
    letters = len(wording.question) + sum(map(len, shown))
    return max(0, letters - SHORT_QUESTION) // LETTERS_A_SECOND


def _who_passed(question: steps.WhoPassed, say: Measure) -> Choose:
    """With no phones to reveal, it names the drinks, and one press takes them if nobody passed."""
    ticks = partial(Ticks, round_text.WHO_PASSED(), question.players, picture="quiz/pass")
    silent = Choice(round_text.SOMEBODY_PASSED(), partial(ticks, least=1))
    if len(question.players) == 1:
        silent = Choice(round_text.SILENT(), tuple(question.players))
    if not question.is_for_all:
        title = round_text.WRONG_OR_SILENT(names=names_of(question.players))
        return Choose(title, [Choice(round_text.WRONG(), ()), silent], picture="quiz/pass")
    owed = scenes.by_what({player: say.cost(player, 1) for player in question.players})
    return Choose(owed, [Choice(round_text.GO_ON(), ()), silent], picture="quiz/wrong")
