"""What is fixed when a match starts."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from device.engine import check_text
from device.engine.answers import match_option, new_name, quoted
from device.engine.dealer import REAL, chance_with
from device.engine.game import AnyGame
from device.errors import Refused


class MatchSetup(NamedTuple):
    """Who plays what, with which options and seed, and which props lie on the table."""

    game: str
    players: list[str]
    bots: list[str]
    options: dict[str, Any]
    seed: int
    chance: str


def validate_setup(
    game: AnyGame,
    players: Sequence[object],
    options: dict[str, Any],
    seed: int,
    chance: object = "box",
    bots: Collection[str] = (),
) -> MatchSetup:
    """Refuses a table that the game cannot seat. The options come from `resolve_options`."""
    check_size(game, len(players))
    names: list[str] = []
    for name in players:
        names.append(player_name(game, name, names))
    kind = match_option(chance, REAL)
    if kind is None:
        raise Refused(f"chance must be one of {', '.join(REAL)}, not {quoted(chance)}")
    # A game that has no use for real cards or dice keeps its own.
    real = [prop for prop in REAL[str(kind)] if prop in game.props]
    return MatchSetup(game.id, names, list(bots), options, seed, chance_with(real))


def check_size(game: AnyGame, players: int) -> None:
    if players not in game.seats:
        raise Refused(f"{game.id} takes {game.seats[0]} to {game.seats[-1]} players, not {players}")


def player_name(game: AnyGame, name: object, taken: Iterable[str]) -> str:
    name = new_name(name, taken)
    if name in game.reserved_names:
        raise Refused(check_text.RESERVED_NAME(name=quoted(name)))
    return name
