"""A match between two turns, as the text that is saved."""

from dataclasses import dataclass, field, fields
from typing import Any

from device.engine import codec
from device.engine.acts import Call
from device.engine.dealer import REAL, Deck
from device.engine.game import AnyGame
from device.engine.record import Record
from device.engine.setup import MatchSetup
from device.engine.state import MAX_SEATS, MAX_TEAMS, Player, State
from device.engine.steps import Value
from device.errors import Damaged, NewerSave, Refused

FORMAT = 1
_FROM_THE_SETUP = ("options", "real_dice", "starters")


class Departure(Record):
    """When a player left."""

    turns: int
    had_the_turn: bool


@dataclass
class Progress:
    """All of a match beside its state: what is hidden, and what the engine has still to do."""

    set_up: bool = False
    acts_done: int = 0
    waiting: list[Call] = field(default_factory=list)
    decks: dict[str, Deck] = field(default_factory=dict)
    departures: dict[int, Departure] = field(default_factory=dict)
    """By the ids of those who are away."""
    secrets: dict[int, list[Value]] = field(default_factory=dict)


def opening_state(game: AnyGame, setup: MatchSetup) -> State[Any]:
    state: State[Any] = game.state(real_cards="cards" in REAL[setup.chance], **_given(game, setup))
    return state


def take(game: AnyGame, state: State[Any], progress: Progress) -> str:
    saved = codec.dump_fields(state, without=("players", *_FROM_THE_SETUP))
    saved["players"] = codec.dump(state.players)
    versions = {"format": FORMAT, "version": game.version}
    return codec.to_json({**versions, **codec.dump(progress), "state": saved})


def restore(game: AnyGame, setup: MatchSetup, text: str) -> tuple[State[Any], Progress]:
    saved = _record(codec.from_json(text))
    format, version = (codec.load(int, saved.pop(key, None)) for key in ("format", "version"))
    if format > FORMAT or version > game.version:
        raise NewerSave
    data = _record(saved.pop("state", None))
    if game.upgrade and version < game.version:
        data = game.upgrade(data, version)
    players = [codec.load(game.player, player) for player in _players(data)]
    state = codec.load(game.state, data, players=players, **_given(game, setup))
    return _consistent(state, max(MAX_SEATS, game.seats[-1])), codec.load(Progress, saved)


def read_summary(text: str) -> State[Player]:
    """The players and the winners, read without loading the game or running its rules."""
    data = _record(_record(codec.from_json(text)).get("state"))
    shared = {field.name for field in fields(Player)}
    players = [
        codec.load(Player, {key: value for key, value in player.items() if key in shared})
        for player in _players(data)
    ]
    winners = codec.load(list[int] | None, data.get("winners"))
    return _consistent(State({}, players, winners=winners), MAX_TEAMS)


def _given(game: AnyGame, setup: MatchSetup) -> dict[str, Any]:
    """An option that is newer than the save takes its default."""
    _check_types(game, setup.options)
    defaults = {option.key: option.default for option in game.options}
    return {
        "options": defaults | setup.options,
        "real_dice": "dice" in REAL[setup.chance],
        "starters": len(setup.players),
    }


def _check_types(game: AnyGame, options: dict[str, Any]) -> None:
    """Only the type is held against a value, since an earlier release may have allowed more."""
    for key, usual in game.box_options.items():
        if type(options.get(key, usual)) is not type(usual):
            raise Damaged(f"option {key} has the wrong type")
    for option in game.options:
        value = options.get(option.key, option.default)
        if type(option.default) in (bool, int, str) and type(value) is not type(option.default):
            try:
                option.check(value)  # some take a word or a number
            except Refused:
                raise Damaged(f"option {option.key} has the wrong type") from None


def _record(data: object) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise Damaged("part of a snapshot is missing")
    return data


def _players(data: dict[str, Any]) -> list[dict[str, Any]]:
    if not isinstance(data.get("players"), list):
        raise Damaged("a snapshot has no players")
    return [_record(player) for player in data["players"]]


def _consistent(state: State[Any], seats: int) -> State[Any]:
    ids = range(len(state.players))
    if (
        [player.id for player in state.players] != list(ids)
        or any(player.seat not in range(seats) for player in state.players)
        or any(id not in ids for id in (state.current_id, *(state.winners or ())))
    ):
        raise Damaged("a snapshot names a player or a seat that does not exist")
    return state
