"""The people at the table, and what carries from one game to the next."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from device.engine.answers import fold, new_name
from device.engine.state import MAX_SEATS

VERSION = 2
REMEMBERED_NAMES = 24
REMEMBERED_GUESTS = 64
Names = Sequence[str]
"""Those that the box may deal to a seat, in the order that it tries them."""


@dataclass(eq=False)
class Person:
    """Somebody who has sat at this table tonight. A name can change, but the id stays."""

    id: int
    name: str
    bot: bool = False
    drinking: bool = True
    drinks: int = 0
    """What finished games handed them, points aside."""
    wins: int = 0
    dealt: bool = False
    """The box chose the name, and nobody has typed it."""

    @property
    def has_limit(self) -> bool:
        """Forgetting them would let the box hand them more."""
        return bool(self.drinks) or not self.drinking

    @property
    def has_history(self) -> bool:
        return self.has_limit or bool(self.wins)

    @property
    def gives_way(self) -> bool:
        """Somebody who is really called this may have the name."""
        return self.dealt and not self.has_history

    def is_stricter_than(self, other: "Person") -> bool:
        return self.drinks > other.drinks or (other.drinking and not self.drinking)

    def take_limit_of(self, other: "Person") -> None:
        self.drinks = max(self.drinks, other.drinks)
        self.drinking = self.drinking and other.drinking


@dataclass(eq=False)
class Phone:
    """A phone that has joined the table, as the person of this name."""

    name: str
    key: str
    """The hash of its token."""
    language: str = ""
    wrote: list[str] = field(default_factory=list)
    has_left: bool = False
    """Its owner has left the table, and so is not one of the next hosted game's teams."""


@dataclass
class Evening:
    """One table's night, from "New table" to the next. No two people in it share a name."""

    version: int = VERSION
    people: list[Person] = field(default_factory=list)
    seats: list[int] = field(default_factory=list)
    """Ids, always a full table's worth. The first `players` of them play."""
    players: int = 4
    games: int = 0
    introduced: list[str] = field(default_factory=list)
    taught: list[str] = field(default_factory=list)
    choices: dict[str, dict[str, str | int]] = field(default_factory=dict)
    """By game, the options that this table changed."""
    real: dict[str, list[Literal["cards", "dice"]]] = field(default_factory=dict)
    """By game, what lies on the table."""
    packs_left_out: list[str] = field(default_factory=list)
    """The names of those that this table would rather not play with."""
    spelled: list[str] = field(default_factory=list)
    """Names that people typed. These outlast the table, so regulars type them once."""
    earlier_guests: list[Person] = field(default_factory=list)
    """Those of earlier tables who had a limit, the latest last. It may have been another night."""
    phones: list[Phone] = field(default_factory=list)
    code: str = ""
    """What a phone needs to join. It is drawn when it is first wanted."""
    is_locked: bool = False
    struck: list[str] = field(default_factory=list)
    """What a phone wrote, and the table has had taken off every screen."""

    @property
    def is_in_use(self) -> bool:
        """Whether the next people to sit down would inherit anything."""
        return bool(self.games or self.phones) or any(not p.gives_way or p.bot for p in self.people)

    @property
    def seated(self) -> list[Person]:
        by_id = {person.id: person for person in self.people}
        return [by_id[id] for id in self.seats]

    @property
    def playing(self) -> list[Person]:
        return self.seated[: self.players]

    @property
    def is_deserted(self) -> bool:
        """A table is never empty, so the last phone to stand up left one dealt seat behind."""
        return bool(self.phones) and self.players == 1 and not self.playing[0].bot

    @property
    def teams(self) -> list[Person]:
        """Who would play a hosted game: those who have a seat, and every other phone."""
        by_name = {fold(person.name): person for person in self.people}
        phones = [by_name.get(fold(phone.name)) for phone in self.phones if not phone.has_left]
        seated = [p for p in self.playing if not (self.is_deserted and p.gives_way)]
        return list(dict.fromkeys([*seated, *filter(None, phones)])) or self.playing

    def without_phones(self, people: Iterable[Person]) -> list[Person]:
        return [person for person in people if not self.phone_of(person.name)]

    def find(self, name: str) -> Person | None:
        wanted = fold(name)
        return next((person for person in self.people if fold(person.name) == wanted), None)

    def person(self, name: str) -> Person:
        """Whoever has this name, or else somebody new."""
        if found := self.find(name):
            return found
        self.people.append(Person(max((person.id for person in self.people), default=0) + 1, name))
        return self.people[-1]

    def phone_of(self, name: str) -> Phone | None:
        return next((phone for phone in self.phones if fold(phone.name) == fold(name)), None)

    def earlier_guest(self, name: str) -> Person | None:
        """Whoever had this name at an earlier table, unless it is somebody's at this one."""
        guests = () if self.knows(name) else self.earlier_guests
        return next((guest for guest in guests if fold(guest.name) == fold(name)), None)

    def welcome_back(self, guest: Person, same_evening: bool) -> None:
        """For an earlier guest who has just been given a place at this table."""
        self.earlier_guests.remove(guest)
        if same_evening:
            self.person(guest.name).take_limit_of(guest)

    def next_table(self) -> "Evening":
        """With nobody seated yet."""
        table = Evening(spelled=self.spelled, earlier_guests=self.earlier_guests)
        table.remember_guests(person for person in self.people if person.has_limit)
        return table

    def remember_guests(self, people: Iterable[Person]) -> None:
        latest = {fold(guest.name): guest for guest in self.earlier_guests}
        for person in people:
            guest = Person(0, person.name, drinking=person.drinking, drinks=person.drinks)
            guest.take_limit_of(latest.pop(fold(person.name), guest))
            latest[fold(person.name)] = guest
        self.earlier_guests = list(latest.values())[-REMEMBERED_GUESTS:]

    def seat(self, people: Sequence[Person], names: Names) -> None:
        """These play next. The other seats get new names, so that nobody inherits anything."""
        self.people = [
            person
            for person in self.people
            if person in people or person.has_history or self.phone_of(person.name)
        ]
        self.seats, self.players = [person.id for person in people], len(people) or self.players
        while len(self.seats) < MAX_SEATS:
            spare = self.person(self.unused_name((p.name for p in self.seated), names))
            spare.dealt = True
            self.seats.append(spare.id)

    def deal_names_again(self, names: Names) -> None:
        for person in self.seated:
            if person.gives_way and person.name not in names:
                person.name = self.unused_name((p.name for p in self.seated), names)

    def give_seat(self, number: int, name: str, same_person: bool, names: Names) -> None:
        """Gives a seat to whoever has this name already, or else to somebody new.

        The `same_person` takes their limit and wins along. The limit also stays with the old name,
        in case that was said in haste, and its owner comes back.
        """
        sitter = self.playing[number]
        name = new_name(name, self.names_in_use(beside=sitter))
        if (namesake := self.find(name)) and namesake.gives_way:
            namesake.name = self.unused_name((person.name for person in self.people), names)
        leaves_nothing = not sitter.has_limit or (sitter.dealt and not self.games)
        person = self.find(name) or (
            sitter if same_person and leaves_nothing else self.person(name)
        )
        if same_person and person is not sitter:
            person.take_limit_of(sitter)
            person.wins, sitter.wins = person.wins + sitter.wins, 0
        person.name, person.bot, person.dealt = name, sitter.bot, False
        if person.id in self.seats:
            self.seats[self.seats.index(person.id)] = sitter.id
        self.seats[number] = person.id
        self.remember(name, names)

    def swap_seats(self, one: int, other: int) -> None:
        self.seats[one], self.seats[other] = self.seats[other], self.seats[one]

    def names_in_use(self, beside: Person | None = None) -> list[str]:
        return [p.name for p in self.teams if p is not beside and not p.gives_way]

    def knows(self, name: str) -> bool:
        person = self.find(name)
        return bool(person and not person.gives_way)

    def unused_name(self, seated: Iterable[str], names: Names) -> str:
        """A name that nobody at this table has.

        If it can, it is no recent guest's, and starts unlike those seated, for the narrow columns.
        """
        taken = {fold(name) for name in seated}
        starts = {name[:2] for name in taken}
        taken |= {
            fold(p.name) for p in self.people if p.has_history or p.id in self.seats[: self.players]
        }
        taken |= {fold(phone.name) for phone in self.phones}
        numbered = (f"{name} {n}" for n in range(2, len(taken) + 3) for name in names)
        recent = {fold(guest.name): n for n, guest in enumerate(self.earlier_guests)}
        ranked = sorted(names, key=lambda n: (recent.get(fold(n), -1), fold(n)[:2] in starts))
        return next(
            name for group in (ranked, numbered) for name in group if fold(name) not in taken
        )

    def known_names(self, seated: Iterable[str]) -> list[str]:
        """Those who were here earlier tonight, and then the regulars."""
        taken = set(map(fold, seated))
        names = [*(person.name for person in self.people if person.has_history), *self.spelled]
        return [name for name in dict.fromkeys(names) if fold(name) not in taken]

    def remember(self, name: str, names: Names) -> None:
        if name not in names:
            self.spelled = list(dict.fromkeys([name, *self.spelled]))[:REMEMBERED_NAMES]

    def champions(self, winners_now: Iterable[str] = ()) -> tuple[list[str], int]:
        """Who has won most tonight, counting a game that is not yet added up, and how often."""
        wins = Counter({person.name: person.wins for person in self.people})
        wins.update(person.name if (person := self.find(name)) else name for name in winners_now)
        most = max(wins.values(), default=0)
        return [name for name, count in wins.items() if count == most > 0], most
