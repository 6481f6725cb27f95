"""How hot potato stands: the stars on the lid and the matrix, and the story."""

from math import inf

from device.engine.measure import Measure
from device.engine.scenes import Score
from device.games.potato import text
from device.games.potato.state import FIRST_STARS, Potato
from device.lights import Sprite


def scores(game: Potato) -> list[Score]:
    most = max([2 * FIRST_STARS, *(p.stars for p in game.seated)])
    return [
        Score(
            p,
            str(p.stars),
            text.HAS_STARS(count=p.stars),
            out=game.sits_out(p),
            gauge=(p.stars, most),
        )
        for p in game.seated
    ]


def lights(game: Potato) -> list[Sprite]:
    return [Sprite("potato/cover", seconds=inf)]


def story(game: Potato, say: Measure) -> str:
    if not game.winners:
        return text.NOBODY_LEFT()
    return text.WON_WITH(count=game.players[game.winners[0]].stars)
