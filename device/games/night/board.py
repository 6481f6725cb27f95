"""How a quiz night stands: the leaders' towers, the scores, how far it has got, and the story."""

from collections.abc import Sequence
from functools import partial

from device.engine.measure import Measure
from device.engine.scenes import Score
from device.engine.state import MAX_SEATS, Player
from device.games.night import text
from device.games.night.state import Night, Round
from device.games.quizzing import text as quizzing_text
from device.games.quizzing import towers
from device.language import Verbatim, lines, listed
from device.lights import WHITE, Light, block, dimmed

MOST_NAMED = 4
_PROGRESS_ROW = 14


def totals(night: Night) -> towers.Counts:
    """Of a whole room, only the leaders have a tower."""
    teams = night.seated
    if len(teams) > MAX_SEATS:
        teams = list(night.places)[: towers.ROOM // 2]
    return {team: team.points for team in teams}


def lights(night: Night) -> list[Light]:
    """A line under the towers grows as the questions go by."""
    done = towers.ROOM * night.asked // max(1, night.length)
    line = Light(block(1, _PROGRESS_ROW, done, 1), [dimmed(WHITE, 8)])
    return [*towers.lights(totals(night), dimming=2), line]


def scores(night: Night) -> list[Score]:
    places = night.places
    return [
        Score(
            team, str(team.points), partial(text.HAS_POINTS, count=team.points), place=places[team]
        )
        for team in night.seated
    ]


def title_of(night: Night, round: Round) -> str:
    if round.name and not round.name.isdecimal():
        return Verbatim(round.name)
    if round.name or night.rounds[1:]:
        return text.ROUND(number=round.name or round.number)
    return text.TITLE()


def progress(night: Night) -> str:
    """A question's number runs through the whole night, as in the results."""
    if night.is_played_out:
        return quizzing_text.TIE_BREAK()
    number = quizzing_text.QUESTION_OF(number=night.asked + 1, total=night.length)
    worth = night.worth(night.asked)
    return lines(number, text.WORTH(count=worth) if worth > 1 else "")


def a_few_names(teams: Sequence[Player]) -> str:
    return a_few([team.name for team in teams], MOST_NAMED)


def a_few(things: Sequence[str], most: int) -> str:
    if len(things) <= most:
        return listed(things)
    return listed([*things[: most - 1], text.AND_MORE(number=len(things) - most + 1)])


def story(night: Night, say: Measure) -> str:
    if not night.winners:
        return text.NOBODY_SCORED()
    points = night.players[night.winners[0]].points
    was_level = sum(team.points == points for team in night.seated) > len(night.winners)
    return lines(text.WON_WITH(count=points), quizzing_text.BY_A_TIE_BREAK() if was_level else "")
