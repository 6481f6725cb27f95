"""How a pub quiz stands: a tower of stars for each player, the scores and the story."""

from collections.abc import Mapping
from functools import partial
from math import ceil

from device.engine.measure import Measure
from device.engine.scenes import Score
from device.games.quiz import round_text, text
from device.games.quiz.state import MOST_STARS, Quiz, Quizzer
from device.language import lines
from device.lights import SEAT_COLOURS, SIDE, Light, block, dimmed

FOOT, TALLEST, ROOM = 13, 11, 14
"""The row that the towers stand on, their greatest height, and the width that they share."""


def foot(quiz: Quiz, player: Quizzer) -> tuple[int, ...]:
    return _tower(quiz, player, FOOT, 1)


def _tower(quiz: Quiz, player: Quizzer, top: int, height: int) -> tuple[int, ...]:
    """Rows of the player's tower. Someone who has just left gets a place in the middle."""
    seated = quiz.seated if player in quiz.seated else [player]
    pitch = min(4, ROOM // len(seated))
    width = max(1, pitch - 1)
    left = (SIDE - pitch * (len(seated) - 1) - width) // 2
    return block(left + pitch * seated.index(player), top, width, height)


def lights(quiz: Quiz) -> list[Light]:
    return towers(quiz, {player: player.stars for player in quiz.seated}, dimming=2)


def towers(quiz: Quiz, stars: Mapping[Quizzer, int], dimming: int) -> list[Light]:
    """A star is one LED, until the leader's tower would reach past the top."""
    scale = max([TALLEST, *(player.stars for player in quiz.seated)])
    built = []
    for player, count in stars.items():
        height, colour = ceil(TALLEST * count / scale), SEAT_COLOURS[player.seat]
        built.append(Light(_tower(quiz, player, FOOT - height, height), [dimmed(colour, dimming)]))
        built.append(Light(foot(quiz, player), [dimmed(colour, 8)]))
    return built


def scores(quiz: Quiz) -> list[Score]:
    return [
        Score(p, str(p.stars), partial(_status, p), gauge=(min(p.streak, MOST_STARS), MOST_STARS))
        for p in quiz.seated
    ]


def _status(player: Quizzer) -> str:
    streak = text.HAS_STREAK(count=player.streak) if player.streak > 1 else ""
    return lines(text.HAS_STARS(count=player.stars), streak)


def banner(quiz: Quiz) -> str:
    if quiz.is_tied:
        return round_text.FOR_THE_WIN()
    return text.AT_STAKE(count=quiz.current.at_stake) if quiz.in_turns else round_text.ALL_ANSWER()


def story(quiz: Quiz, say: Measure) -> str:
    if not quiz.winners:
        return text.NO_STARS()
    best = max(quiz.players, key=lambda player: player.best_streak)
    return lines(
        text.WON_WITH(count=quiz.players[quiz.winners[0]].stars),
        round_text.BY_A_TIE_BREAK() if quiz.tie_breaks and len(quiz.winners) == 1 else "",
        text.BEST_STREAK(name=best.name, count=best.best_streak) if best.best_streak > 1 else "",
    )
