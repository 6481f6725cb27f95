"""The pub quiz from start to end. It has no clock, and is only told that an answer was "late"."""

from device.engine.steps import GO_ON
from device.games.quiz import in_turns, steps, together
from device.games.quiz.state import IN_A_SET, MOST_STARS, Quiz, Quizzer
from device.games.quiz.steps import Steps

MOST_TIE_BREAKS = 3


def setup(quiz: Quiz) -> Steps[None]:
    yield from quiz.stock.shuffle()
    if quiz.plays_off:
        yield from quiz.numbers.shuffle()
    if not quiz.in_turns:
        quiz.current = next((p for p in quiz.seated if not p.bot), quiz.current)


def turn(quiz: Quiz) -> Steps[None]:
    yield from steps.Ready(quiz.current, GO_ON, not quiz.in_turns).ask()
    if quiz.is_tied:
        was_guessed = yield from together.ask_a_number(quiz, quiz.leaders, prize=1)
        quiz.tie_breaks = quiz.tie_breaks + 1 if was_guessed else MOST_TIE_BREAKS
    elif quiz.in_turns:
        yield from in_turns.ask_one(quiz)
    else:
        if is_time_for_a_number(quiz):
            yield from together.ask_a_number(quiz, quiz.seated, prize=MOST_STARS)
        else:
            yield from together.ask_everybody(quiz)
        quiz.settled += 1
    yield from move_on(quiz)


def is_time_for_a_number(quiz: Quiz) -> bool:
    """A topic of the venue's is used up first, whichever kinds of question it has."""
    numbers, others = quiz.numbers.venues_left, quiz.stock.venues_left
    if not quiz.asks_numbers or len(quiz.seated) < 2:
        return False
    if quiz.on_the_venues_topic and bool(numbers) != bool(others):
        return bool(numbers)
    return quiz.settled % IN_A_SET == IN_A_SET - 1


def move_on(quiz: Quiz) -> Steps[None]:
    """When all answer at once, the turn is only that to read the question out and guess first."""
    waiting = [p for p in quiz.staying if p.asked < quiz.rounds]
    people = [p for p in quiz.staying if not p.bot]
    if quiz.in_turns and waiting and not quiz.is_tied:
        quiz.current = min(waiting, key=lambda p: p.asked)
    elif not quiz.in_turns and quiz.staying and quiz.settled < quiz.rounds:
        quiz.current = (people or quiz.staying)[0]
    elif needs_a_tie_break(quiz):
        quiz.current = next(p for p in people if p in quiz.leaders)
        quiz.is_tied = True
        yield steps.Tied(None, quiz.leaders)
    else:
        quiz.finish(quiz.leaders, "most stars" if quiz.leaders else "no stars")


def needs_a_tie_break(quiz: Quiz) -> bool:
    is_shared = len(quiz.leaders) > 1 and not all(p.bot for p in quiz.leaders)
    return is_shared and quiz.plays_off and quiz.tie_breaks < MOST_TIE_BREAKS


def join(quiz: Quiz, player: Quizzer) -> Steps[None]:
    """They start level with whoever is last, but are too late for a tie-break."""
    others = quiz.others(player)
    player.asked = min((p.asked for p in others), default=0)
    player.stars = 0 if quiz.is_tied else min((p.stars for p in others), default=0)
    if player.stars:
        yield steps.HeadStart(player, player.stars)


def rejoin(quiz: Quiz, player: Quizzer, missed_turns: bool) -> Steps[None]:
    """Their stars stand. Taking turns, they get the questions that they missed."""
    if missed_turns and not quiz.in_turns:
        player.streak = 0
    if player.stars:
        yield steps.HeadStart(player, player.stars)
    if quiz.is_tied and not needs_a_tie_break(quiz):
        yield from move_on(quiz)


def leave(quiz: Quiz, player: Quizzer) -> Steps[None]:
    if player is quiz.current or (quiz.is_tied and not needs_a_tie_break(quiz)):
        yield from move_on(quiz)
