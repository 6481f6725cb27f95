"""How hot potato stands: the stars on the lid, the matrix and the pages, and the story."""

from math import inf

from device.engine.measure import Measure
from device.engine.scenes import Score
from device.engine.touch import Held, Touch
from device.games.potato import text
from device.games.potato.state import FIRST_STARS, Catcher, Potato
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


def hand(game: Potato, player: Catcher) -> list[Held]:
    return [Held("potato/star", text.STARS, str(player.stars))]


TOUCH = Touch(hand=hand)
