"""From a chosen game to a match that has begun."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from device import games
from device.box import teams_text, text
from device.box.dialogues import Opens, apologise_for, inform, submenu, switch
from device.box.matrix import seats
from device.box.matrix.timeline import Layers
from device.box.owner.preferences import Preferences
from device.box.play.seats import Seats, seating, who_is_who
from device.box.play.table_options import TableOptions
from device.box.screens import text as screen_text
from device.box.screens.menu import Heading, Menu
from device.box.screens.number import Dial
from device.box.screens.rows import Row
from device.box.screens.screen import Destination, Flow, Visit, show, visit
from device.engine.dealer import chance_with
from device.engine.game import AnyGame
from device.engine.options import Shelf
from device.engine.scenes import Number
from device.engine.setup import MatchSetup, validate_setup
from device.engine.state import MAX_SEATS, MAX_TEAMS
from device.errors import Refused
from device.files.packs.dealing import LoadedPack, deal
from device.language import lines, listed, translated
from device.session.evening import Person
from device.session.saves import Saves
from device.session.session import Session


class SettingUp:
    """How many play, who they are, and with which options."""

    def __init__(
        self,
        game: AnyGame,
        packs: Sequence[LoadedPack],
        saves: Saves,
        preferences: Preferences,
        shelf: Callable[[str], Shelf],
    ) -> None:
        self.game, self._saves, self._evening = game, saves, saves.evening
        self._packs = packs
        """Those that have something for this game."""
        self._seats = Seats(game, saves, preferences)
        self.options = TableOptions(game, self._chosen_packs, saves, preferences, shelf)
        self._real = self._evening.real.setdefault(game.id, [])

    @property
    def people(self) -> list[Person]:
        """Those who would play."""
        if self.game.is_hosted:
            return self._evening.teams
        return self._evening.playing[: max(self.game.seats)]

    @property
    def sitting_out(self) -> list[Person]:
        """Those of the table for whom this game has no seat."""
        return self._evening.playing[max(self.game.seats) :]

    @property
    def _players(self) -> int:
        """How many of the table's seats play."""
        return min(self._evening.players, max(self.game.seats))

    @property
    def is_for_a_room(self) -> bool:
        """Its teams are the phones, wherever they sit, and the seats are for the rest."""
        return self.game.is_hosted and bool(self._evening.phones)

    def seat_teams_with_no_phone(self, count: int) -> None:
        """They come before the phones, which need no seat. Those that have names stay longest."""
        evening, teams = self._evening, self.people
        kept = sorted(evening.without_phones(teams), key=lambda team: team.gives_way)[:count]
        while len(kept) < count:
            taken = (person.name for person in evening.people)
            kept.append(evening.person(evening.unused_name(taken, self._saves.names_to_deal())))
            kept[-1].dealt = True
        phones = [team for team in teams if evening.phone_of(team.name)]
        self._saves.reseat([*kept, *phones][:MAX_SEATS])

    @property
    def room_for_teams_with_no_phone(self) -> int:
        phones = len(self.people) - len(self._evening.without_phones(self.people))
        return min(MAX_SEATS, MAX_TEAMS - phones)

    def run(self, phones: Callable[[], list[Row[Opens]]]) -> Flow[Session | None]:
        """None if B led back."""
        game, evening = self.game, self._evening
        # A table that has played, or has phones, knows its size already.
        fits = len(self.people) in game.seats and not self.sitting_out
        if not (fits and (evening.games or evening.phones)):
            note = text.BOTS_COUNT() if game.bot else ""
            if self.sitting_out:
                note = text.SEATS_AT_MOST(number=max(game.seats))
            players = yield from self._until_a_phone_joins(self._ask_how_many(note))
            if not isinstance(players, int):
                return None if players is None else (yield from self.run(phones))
            self._set_how_many(players)
        heading, start = Heading(picture=games.cover(game.id).picture), 0
        while True:
            joining = phones()
            rows = self._rows(joining)
            if self.is_for_a_room:
                heading = heading._replace(title=teams_text.TEAMS(count=len(self.people)))
            backdrop = seating(evening, game, self._players)
            menu = Menu("setup", heading, rows, backdrop, min(start, len(rows) - 1))
            chosen = yield from self._until_a_phone_joins(show(menu))
            if chosen is None:
                return None
            if chosen is Destination.SAME_PLACE:
                continue
            start = [row.then for row in rows].index(chosen)
            if chosen == "start" and (session := (yield from visit(self._start()))):
                return session
            if chosen == "players":
                if players := (yield from visit(self._ask_how_many())):
                    self._set_how_many(players)
            elif chosen == "no phone":
                yield from visit(self._ask_how_many_have_no_phone())
            elif chosen == "names":
                yield from visit(self._seats.type_all_names())
                start = 0
            elif chosen == "seats":
                yield from visit(self._seats.choose_a_seat())
            elif chosen == "packs":
                yield from visit(self._choose_packs())
            elif callable(chosen):
                if any(row.then is chosen for row in joining):
                    start = 0  # A closes the code too, and would only open it again
                yield from visit(chosen())

    def _until_a_phone_joins(self, flow: Flow[Any]) -> Flow[Any]:
        seats = self.people
        return (
            yield Visit(
                flow,
                screen_text.BACK,
                keeps_menu=True,
                is_outdated=lambda: self.people != seats,
            )
        )

    def begin(self) -> Session:
        """Without a further screen. Raises Refused."""
        setup = self._setup()
        self._evening.introduced = setup.players
        self._evening.taught += {self.game.id} - {*self._evening.taught}
        return self._saves.begin(self.game, setup)

    def settings(self) -> list[Row[Any]]:
        """The game's options, its real props, and each pack. `then` is the option or the prop."""
        packs = self._packs if not self.game.of_one_pack else []
        return [
            *(
                self.options.row(option)._replace(then=option)
                for option in self.options.for_the_table()
            ),
            *(self._prop_row(prop)._replace(then=prop) for prop in self._props()),
            *map(self._labelled_switch, packs),
        ]

    def again(self, phones: Callable[[], list[Row[Opens]]]) -> Flow[Session | None]:
        """A rematch takes no press, unless the table no longer fits the game."""
        try:
            setup = self._setup()
        except Refused:
            return (yield from self.run(phones))
        if setup.players != self._evening.introduced:
            yield from who_is_who(self._evening, self.game, waits=False)
        return self.begin()

    def _ask_how_many(self, note: str = "") -> Flow[int]:
        title = teams_text.HOW_MANY_TEAMS if self.game.is_hosted else text.HOW_MANY_PLAYERS
        sizes = [size for size in self.game.seats if size <= MAX_SEATS]
        scene = Number(title(), sizes, self._players, note)
        return show(Dial("players", scene, self._seats_lit))

    def _set_how_many(self, players: int) -> None:
        """A table that fills every seat of a smaller game keeps those who sit it out."""
        if not (self.sitting_out and players == len(self.people)):
            self._evening.players = players

    def _ask_how_many_have_no_phone(self) -> Flow[None]:
        now = len(self._evening.without_phones(self.people))
        sizes = range(self.room_for_teams_with_no_phone + 1)
        scene = Number(teams_text.TEAMS_WITH_NO_PHONE(), sizes, now)
        count = yield from show(Dial("players", scene, lambda n: self._seats_lit(n) if n else ()))
        self.seat_teams_with_no_phone(min(count, self.room_for_teams_with_no_phone))

    def _start(self) -> Flow[Session | None]:
        game, evening = self.game, self._evening
        try:
            setup = self._setup()
        except Refused as refusal:
            yield from apologise_for(refusal)
            return None
        if self.sitting_out:
            names = listed(person.name for person in self.sitting_out)
            said = lines(text.SEATS_AT_MOST(number=self._players), text.BACK_IN_LATER())
            yield from inform("introduction", text.SITTING_OUT(names=names), said)
        if setup.players != evening.introduced and len(setup.players) > 1:
            yield from who_is_who(evening, game, waits=True)
        if game.id not in evening.taught:
            title, blurb = translated(game.show.title), translated(game.show.blurb)
            yield from inform("introduction", title, blurb, games.cover(game.id).picture)
        return self.begin()

    def _setup(self) -> MatchSetup:
        game, people = self.game, self.people
        bots = [person.name for person in people if person.bot and game.bot]
        if len(bots) == len(people):
            raise Refused(text.NEEDS_A_PERSON())
        options = self.options.resolved()
        seed, topic = self._saves.seed(), self.options.topic_among(options)
        options |= deal(game, self._chosen_packs(), seed, self._saves.asked, topic)
        names = [person.name for person in people]
        return validate_setup(game, names, options, seed, chance_with(self._real), bots)

    def _rows(self, phones: list[Row[Opens]]) -> list[Row[Any]]:
        return [
            Row(text.START(), "start"),
            *phones,
            *self._who_plays(),
            *self._game_rows(),
            *([self._packs_row()] if self._packs and not self.game.of_one_pack else []),
        ]

    def _who_plays(self) -> list[Row[Any]]:
        names = Row(text.TYPE_NAMES(), "names")
        if self.is_for_a_room:
            count = len(self._evening.without_phones(self.people))
            row = Row(teams_text.WITH_NO_PHONE(), "no phone", value=lambda: str(count))
            return [row, names] if count else [row]
        players = Row(text.PLAYERS(), "players", value=lambda: str(self._players))
        return [names, players, Row(self._seats.title, "seats")]

    def _game_rows(self) -> list[Row[Any]]:
        return [
            *map(self.options.row, self.options.for_the_table()),
            *map(self._prop_row, self._props()),
        ]

    def _props(self) -> list[Literal["cards", "dice"]]:
        return [prop for prop in ("cards", "dice") if prop in self.game.props]

    def _labelled_switch(self, pack: LoadedPack) -> Row[Any]:
        return self._pack_switch(pack)._replace(label=text.A_PACK(name=pack.name))

    def _packs_row(self) -> Row[str]:
        """A lone pack is switched right here."""
        [first, *others] = self._packs
        if not others:
            return self._labelled_switch(first)
        chosen = text.SOME_OF(number=len(self._chosen_packs()), total=len(self._packs))
        return Row(text.PACKS(), "packs", value=lambda: chosen)

    def _choose_packs(self) -> Flow[None]:
        return submenu("packs", text.PLAY_WITH(), [*map(self._pack_switch, self._packs)])

    def _pack_switch(self, pack: LoadedPack) -> Row[Any]:
        left_out = self._evening.packs_left_out

        def toggle() -> None:
            left_out[:] = sorted(set(left_out) ^ {pack.name})

        return switch(pack.name, lambda: pack.name not in left_out, toggle)

    def _chosen_packs(self) -> Sequence[LoadedPack]:
        if self.game.of_one_pack:
            return self._packs
        return [pack for pack in self._packs if pack.name not in self._evening.packs_left_out]

    def _seats_lit(self, players: int) -> Layers:
        return seats.all_glowing(seating(self._evening, self.game, players))

    def _prop_row(self, prop: Literal["cards", "dice"]) -> Row[Any]:
        def toggle() -> None:
            self._real[:] = sorted(set(self._real) ^ {prop})

        return switch(
            text.PROPS[prop](),
            lambda: prop in self._real,
            toggle,
            text.REAL(),
            text.VIRTUAL(),
        )
