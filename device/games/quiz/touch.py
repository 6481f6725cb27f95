"""The pub quiz on a phone or a TV: each player's streak."""

from device.engine.touch import Held, Touch
from device.games.quiz import text
from device.games.quiz.state import Quiz, Quizzer


def hand(quiz: Quiz, player: Quizzer) -> list[Held]:
    return [Held("quiz/streak", text.IN_A_ROW(count=player.streak))] if player.streak > 1 else []


TOUCH = Touch(hand=hand)
