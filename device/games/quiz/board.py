"""How a pub quiz stands: a tower of stars for each player, the scores and the story."""

from functools import partial

from device.engine.measure import Measure
from device.engine.scenes import Score
from device.engine.touch import Held
from device.games.quiz import round_text, text
from device.games.quiz.state import MOST_STARS, Quiz, Quizzer
from device.games.quizzing import text as quizzing_text
from device.games.quizzing import towers
from device.language import lines
from device.lights import Light


def foot(quiz: Quiz, player: Quizzer) -> tuple[int, ...]:
    return towers.foot(quiz.seated, player)


def totals(quiz: Quiz) -> towers.Counts:
    return {player: player.stars for player in quiz.seated}


def lights(quiz: Quiz) -> list[Light]:
    return towers.lights(totals(quiz), dimming=2)


def scores(quiz: Quiz) -> list[Score]:
    return [
        Score(p, str(p.stars), partial(_status, p), gauge=(min(p.streak, MOST_STARS), MOST_STARS))
        for p in quiz.seated
    ]


def _status(player: Quizzer) -> str:
    streak = text.HAS_STREAK(count=player.streak) if player.streak > 1 else ""
    return lines(text.HAS_STARS(count=player.stars), streak)


def hand(quiz: Quiz, player: Quizzer) -> list[Held]:
    """On a phone or a TV, a streak lies beside the player's name."""
    return [Held("quiz/streak", text.IN_A_ROW(count=player.streak))] if player.streak > 1 else []


def banner(quiz: Quiz) -> str:
    if quiz.is_tied:
        return round_text.FOR_THE_WIN()
    return text.AT_STAKE(count=quiz.current.at_stake) if quiz.in_turns else ""


def story(quiz: Quiz, say: Measure) -> str:
    if not quiz.winners:
        return text.NO_STARS()
    best = max(quiz.players, key=lambda player: player.best_streak)
    return lines(
        text.WON_WITH(count=quiz.players[quiz.winners[0]].stars),
        quizzing_text.BY_A_TIE_BREAK() if quiz.tie_breaks and len(quiz.winners) == 1 else "",
        text.BEST_STREAK(name=best.name, count=best.best_streak) if best.best_streak > 1 else "",
    )
