"""The card-turning game with prompts for cards, each of which the table settles by a vote."""

from device.engine.luck import Luck
from device.engine.measure import Measure
from device.engine.state import Player
from device.engine.touch import Square
from device.games.likely import COVER, rules, screens, steps, text
from device.games.likely.state import Likely, used
from device.games.turning import board, touch
from device.games.turning.game import turning_game
from device.lights import Layer, Sprite

BACKS = ((24, 2, 8), (6, 2, 26))


def lights(game: Likely) -> list[Layer]:
    if game.play_off:
        return board.lights(game, BACKS)
    return [*board.lights(game, BACKS), Sprite("map/who", 5, 4)]


def cards_on_a_page(game: Likely, say: Measure) -> list[Square]:
    """Whoever got a card stands on it. One that is still to be settled has the page to itself."""
    if len(game.turned) > game.turns:
        return []
    squares = touch.board(game, say)
    for n, key in enumerate(game.turned[: len(squares)]):
        got_it = [player for player in game.seated if player.id in game.picked.get(key, ())]
        squares[n] = squares[n]._replace(players=got_it)
    return squares


def bot(game: Likely, question: steps.LikelyQuestion, luck: Luck) -> object:
    """It knows nobody, so it votes by lot. It never passes."""
    options = question.options or ()
    return luck.choice([each for each in options if isinstance(each, Player)] or list(options))


_SHARED = turning_game(
    "likely",
    COVER,
    text.BLURB,
    text.LESSONS,
    Likely,
    lights,
    screens.message,
    has_rules=False,
    touch=touch.TOUCH._replace(board=cards_on_a_page),
)
GAME = _SHARED._replace(
    setup=rules.setup,
    turn=rules.turn,
    bot=bot,
    used=used,
    show=_SHARED.show._replace(scene=screens.scene, what_now=screens.what_now),
)
