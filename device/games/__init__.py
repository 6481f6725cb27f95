"""The games on offer.

Each is a folder here whose `__init__.py` defines COVER and whose `game.py` defines GAME. The box
starts with the covers alone.
"""

from importlib import import_module

from device.engine.answers import match_option, quoted
from device.engine.game import AnyGame, Cover
from device.errors import Refused

GAMES = (
    "deal",
    "dungeon",
    "cards",
    "tally",
    "ring",
    "likely",
    "quiz",
    "potato",
    "liars",
    "punchline",
)
OF_A_PACK = "pack"
"""The game that is played with one pack's cards."""
NIGHT = "night"
"""The game that is played with one pack's questions."""
UNLISTED = (OF_A_PACK, NIGHT)
"""Games that need a pack's items, so no list offers them. They load, and their saves resume."""


def cover(game_id: object) -> Cover:
    found: Cover = import_module(_package(game_id)).COVER
    return found


def load(game_id: object) -> AnyGame:
    game: AnyGame = import_module(f"{_package(game_id)}.game").GAME
    return game


def listed_id(game_id: object) -> str:
    """The id of a game that anyone can ask for by name."""
    known = match_option(game_id, GAMES)
    if known is None:
        raise Refused(f"unknown game {quoted(game_id)}: there are {', '.join(GAMES)}")
    return str(known)


def _package(game_id: object) -> str:
    return f"device.games.{game_id if game_id in UNLISTED else listed_id(game_id)}"
