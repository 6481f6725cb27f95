"""From a chosen game to the terms of a match."""

from collections.abc import Callable
from typing import Any

from device.box import words
from device.box.rows import stepped, switch
from device.box.seats import Seats
from device.box.table import Table
from device.engine.dealer import chance_with
from device.engine.game import AnyGame
from device.engine.options import Option, forbidden, resolve_options
from device.engine.scenes import Beat, Number, Score
from device.engine.state import Player
from device.engine.terms import Terms, validate_terms
from device.errors import Refused
from device.ui import matrix
from device.ui.backdrop import Backdrop
from device.ui.dial import Dial
from device.ui.listing import Listing, Row
from device.ui.screen import Exits


class SettingUp:
    def __init__(
        self, table: Table, game: AnyGame, start: Callable[[AnyGame, Terms], None], exits: Exits
    ) -> None:
        self._table, self._game, self._start, self._exits = table, game, start, exits
        self._evening = table.evening
        self._chosen = self._evening.choices.setdefault(game.id, {})
        self._real = self._evening.real.setdefault(game.id, [])

    def open(self) -> None:
        """A table that has played knows its size already."""
        if self._evening.games and self._evening.players in self._game.seats:
            self._ready()
            return
        text = words.PLAYERS_TEXT if self._game.bot else ""
        scene = Number(words.PLAYERS_TITLE, self._game.seats, self._evening.players, text)
        self._table.stage.show(Dial("players", scene, self._counted, self._exits))

    def again(self) -> None:
        people = not all(seat.bot for seat in self._evening.playing)
        if people and self._evening.players in self._game.seats:
            self._start(self._game, self._terms())
        else:
            self.open()

    def _counted(self, players: int) -> None:
        self._evening.players = players
        self._ready()

    def _show_seats(self) -> None:
        seats = self._evening.playing
        scores = [Score(Player(n, seat.name, n), str(n + 1)) for n, seat in enumerate(seats)]
        self._table.stage.backdrop = Backdrop(scores)

    def _ready(self) -> None:
        game, evening = self._game, self._evening

        def recount(step: int) -> None:
            evening.players = stepped(game.seats, evening.players, step)
            self._show_seats()

        self._show_seats()
        rows = [
            Row(words.START, lambda: self._table.attempt(self._introduce)),
            Row(words.PLAYERS, value=lambda: str(evening.players), change=recount),
            Row(
                words.SEATS if game.bot else words.SEATS_ONLY_PEOPLE,
                Seats(self._table, game, self._ready).list,
            ),
            *(self._option(option) for option in game.options if option.label and not option.owner),
            *map(self._prop, game.props),
        ]
        self._table.stage.show(Listing("setup", None, rows, self._exits, guarded=True))

    def _on_offer(self, option: Option) -> dict[Any, str]:
        choices, defaults = dict(option.choices or {}), self._defaults()
        if option.shelf:
            return choices | {name: name for name in self._table.store.shelf(option.shelf).names()}
        default = defaults.get(option.key, option.default)
        choices.setdefault(default, str(default))
        ruled_out = forbidden(self._game.options, defaults)
        return {
            value: word for value, word in choices.items() if (option.key, value) not in ruled_out
        }

    def _defaults(self) -> dict[str, Any]:
        return dict(self._table.settings.games.get(self._game.id, {}))

    def _value(self, option: Option) -> Any:
        """The table's choice, else the owner's, else the game's: the first still on offer."""
        wishes = [self._chosen.get(option.key), self._defaults().get(option.key), option.default]
        offered = self._on_offer(option)
        return next(wish for wish in [*wishes, *offered] if wish in offered)

    def _option(self, option: Option) -> Row:
        def change(step: int) -> None:
            self._chosen[option.key] = stepped([*self._on_offer(option)], self._value(option), step)

        return Row(
            option.label, value=lambda: self._on_offer(option)[self._value(option)], change=change
        )

    def _prop(self, prop: str) -> Row:
        def toggle() -> None:
            self._real[:] = sorted(set(self._real) ^ {prop})

        shown = (words.ON_THE_TABLE, words.IN_THE_BOX)
        return switch(words.PROPS[prop], lambda: prop in self._real, toggle, shown)

    def _introduce(self) -> None:
        game, evening, terms = self._game, self._evening, self._terms()

        def start() -> None:
            evening.introduced = terms.players
            evening.taught = list(dict.fromkeys([*evening.taught, game.id]))
            self._start(game, terms)

        beats = []
        if terms.players != evening.introduced and len(terms.players) > 1:
            names = [words.A_BOT.format(name=n) if n in terms.bots else n for n in terms.players]
            seats = [matrix.seat(n, len(names), n, True) for n in range(len(names))]
            text = words.CLOCKWISE.format(names=", ".join(names))
            beats.append(Beat(words.WHO_IS_WHO, text, lights=seats))
        if game.id not in evening.taught:
            beats.append(Beat(game.show.title, game.show.blurb))
            if game.show.chart_key and not self._table.stage.has_matrix:
                beats.append(Beat(words.MAP, game.show.chart_key))
        self._table.tell("introduction", beats, start, Exits(self._table.back_here()))

    def _terms(self) -> Terms:
        game, seats = self._game, self._evening.playing
        bots = [seat.name for seat in seats if seat.bot and game.bot]
        if len(bots) == len(seats):
            raise Refused(words.NEEDS_A_PERSON)
        given = self._defaults()
        given |= {o.key: self._value(o) for o in game.options if o.label and not o.owner}
        options = resolve_options(game.options, given, self._table.store.shelf)
        chance = chance_with(self._real)
        return validate_terms(
            game, [s.name for s in seats], options, self._table.seed(), chance, bots
        )
