"""How the pub quiz puts its questions and tells what happened."""

from typing import assert_never

from device.engine.measure import Measure
from device.engine.messages import Joins, Message, names_of
from device.engine.scenes import Obvious, Scene, Spot, Squares
from device.engine.steps import Drank
from device.games.quiz import board, reveal, round_screens, round_text, steps, text, turn_screens
from device.games.quiz.state import IN_A_SET, Quiz, Quizzer
from device.games.quizzing import text as quizzing_text
from device.games.quizzing.scenes import help_in_the_open
from device.games.quizzing.steps import Chosen, Commit, Settled, Typed, WhoWasRight


def scene(quiz: Quiz, question: steps.QuizQuestion, say: Measure) -> Scene:
    match question:
        case steps.Ready(player):
            return _ready(quiz, player)
        case steps.WhichAnswer() | steps.SayIt() | steps.Judge():
            return turn_screens.scene(question, quiz.seconds)
        case _:
            return round_screens.scene(quiz, question, say)


def _ready(quiz: Quiz, player: Quizzer) -> Scene:
    """Within a set or a tie-break, the press that leaves one answer brings the next question."""
    if quiz.is_tied or quiz.settled % IN_A_SET:
        return Obvious(None)
    foot = board.foot(quiz, player)
    # The scores show nowhere else, so they get a screen before each set or go round the table.
    if not quiz.in_turns:
        ask_us = Spot(round_screens.progress(quiz), round_text.ASK_US(), None, foot)
        return Squares([ask_us], stands_alone=True, title=round_text.ALL_ANSWER())
    progress = quizzing_text.QUESTION_OF(number=player.asked + 1, total=quiz.rounds)
    is_first = all(p.asked == player.asked for p in quiz.seated)
    return Squares([Spot(progress, text.ASK_ME(), None, foot)], stands_alone=is_first)


def what_now(question: steps.QuizQuestion) -> str:
    match question:
        case steps.Ready(is_for_all=is_for_all):
            return round_text.HELP_READY if is_for_all else text.HELP_READY
        case steps.WhichAnswer():
            return text.HELP_ANSWER
        case steps.SayIt():
            return text.HELP_ALOUD
        case steps.Judge():
            return text.HELP_JUDGE
        case Chosen() | Typed():
            return round_text.HELP_PHONES
        case Commit():
            return help_in_the_open(question)
        case WhoWasRight():
            return quizzing_text.HELP_TICK
        case steps.WhoPassed():
            return round_text.HELP_PASSED
        case _:
            assert_never(question)


def message(quiz: Quiz, event: steps.QuizEvent, say: Measure) -> Message | None:
    match event:
        case steps.Flipped(player):
            return Message(about=player, turn_over=board.foot(quiz, player))
        case steps.Replaced(player):
            replaced = Message(text.REPLACED(), text.WAS_SEEN(), "quiz/cover", about=player)
            return replaced._replace(hold=True, joins=Joins.PREVIOUS if player else Joins.NEXT)
        case steps.Marked():
            return None
        case steps.Answered():
            return turn_screens.answered(event)
        case Settled():
            return reveal.told(quiz, event)
        case steps.Tied(players=players):
            level = round_text.LEVEL(names=names_of(players))
            return Message(quizzing_text.TIE_BREAK(), level, "quiz/target", "clash", hold=True)
        case Drank(player):
            return Message(about=player if quiz.in_turns else None, joins=Joins.PREVIOUS)
        case steps.HeadStart(player, stars):
            said = text.HEAD_START(name=player.name, count=stars)
            return Message(text=said, about=player, joins=Joins.PREVIOUS)
        case _:
            assert_never(event)
