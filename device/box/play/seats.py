"""Before a match: each seat's name, whether a bot plays it, and whether it drinks."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from device.box import text
from device.box.dialogues import Opens, apologise_for, switch
from device.box.drawing.font import SMALL
from device.box.matrix import moments, seats
from device.box.matrix.timeline import Clip, Layers, Timeline
from device.box.owner.preferences import Preferences
from device.box.screens.keyboard import Keyboard
from device.box.screens.menu import Heading, Menu
from device.box.screens.message import Moment, Notice
from device.box.screens.rows import Row
from device.box.screens.screen import Flow, current_viewer, show, visit
from device.box.screens.seating import draw_seating
from device.engine.answers import fold, new_name
from device.engine.game import AnyGame
from device.engine.measure import POINT
from device.engine.scenes import Score, Spell
from device.engine.state import Player
from device.errors import Refused
from device.language import Extra
from device.lights import SEAT_COLOUR_NAMES, place_at_table
from device.session.backdrop import Backdrop
from device.session.evening import Evening, Person
from device.session.names import completions
from device.session.saves import Saves

NAME_LENGTH, TEAM_NAME_LENGTH = 10, 20
MOST_COMPLETIONS = 6
ROLL_CALL_SECONDS = 3.0
_AS_LATIN = str.maketrans(
    "АВЕКМНОРСТХУІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧον", "ABEKMHOPCTXYIJSaeopcyxijsABEZHIKMNOPTYXov", " "
)
_BY_SHAPE = str.maketrans("I1|0", "lllO")


def seating(evening: Evening, game: AnyGame, players: int = 0) -> Backdrop:
    """The seats as the match will have them, each with its number."""
    people = evening.seated[: players or evening.players]
    scores = [
        Score(Player(n, p.name, n, p.bot and bool(game.bot)), str(n + 1))
        for n, p in enumerate(people)
    ]
    return Backdrop(scores, [place_at_table(n, len(people)) for n in range(len(people))])


def who_is_who(evening: Evening, game: AnyGame, waits: bool) -> Flow[None]:
    if game.is_hosted and evening.phones:
        return  # those teams do not sit round the box
    backdrop = seating(evening, game, min(evening.players, max(game.seats)))
    paint, lights = partial(draw_seating, backdrop), seats.all_glowing(backdrop)
    if waits:
        yield from show(Notice("introduction", paint, lights))
    else:
        yield from show(Moment("introduction", paint, Timeline([Clip(ROLL_CALL_SECONDS, lights)])))


def type_a_name(
    title: str, evening: Evening, taken: Sequence[str], lights: Layers = (), is_a_team: bool = False
) -> Flow[str]:
    """Empty if nothing was typed."""
    known = list(filter(_as_drawn, evening.known_names(taken)))

    def complete(start: str) -> list[str]:
        return list(islice(completions(start, known, taken), MOST_COMPLETIONS))

    scene = Spell(title, TEAM_NAME_LENGTH if is_a_team else NAME_LENGTH)
    while True:
        name = yield from show(Keyboard("name", scene, complete, lights))
        twins = (other for other in taken if look_alike(other, name))
        twin = next((other for other in twins if fold(other) != fold(name)), None)
        if not (name and twin):
            return name
        yield from apologise_for(Refused(text.NAME_LOOKS_TAKEN(name=twin)))


def _as_drawn(name: str) -> str:
    """Without its emoji. Letters that are drawn as boxes are told apart by their seats."""
    return fold("".join(c for c in name if SMALL.drawable(c) or c.isspace()))


def look_alike(one: str, other: str) -> bool:
    """They differ only in case, spaces, emoji, or letters of the same shape."""

    def forms(name: str) -> tuple[str, str, str]:
        latin = name.translate(_AS_LATIN)
        return _as_drawn(name), _as_drawn(latin), latin.translate(_BY_SHAPE)

    return any(mine == theirs for mine, theirs in zip(forms(one), forms(other), strict=True))


def is_the_same_evening(guest: Person) -> Flow[bool]:
    """The box has no clock, so it asks before an earlier table's limit carries on."""
    said = text.HAD_SO_MANY if guest.drinking else text.WAS_NOT_DRINKING
    heading = Heading(
        text.SAME_EVENING(), said(name=guest.name, total=guest.drinks), "common/question"
    )
    rows = [Row(text.KEEP_THAT(), True), Row(text.START_AFRESH(), False)]
    return show(Menu("same evening", heading, rows))


class Seats:
    """The screens that change who sits where."""

    def __init__(self, game: AnyGame, saves: Saves, preferences: Preferences) -> None:
        self._game, self._saves, self._evening = game, saves, saves.evening
        self._drinks = game.drinking and preferences.settings.venue.word != POINT
        titles = {
            (True, True): text.BOTS_AND_DRINKING,
            (True, False): text.BOTS,
            (False, True): text.WHO_DRINKS,
        }
        self.title = titles.get((bool(game.bot), self._drinks), text.SEATS)()

    def type_all_names(self) -> Flow[None]:
        for number, person in enumerate(self._evening.playing):
            has_its_own = self._game.is_hosted and self._evening.phone_of(person.name)
            if not ((person.bot and self._game.bot) or has_its_own):
                yield from self._type_name(number)

    def choose_a_seat(self) -> Flow[None]:
        number = 0
        while True:
            backdrop = seating(self._evening, self._game)
            rows = [
                Row(self._label(score.player), n, about=score.player)
                for n, score in enumerate(backdrop.scores)
            ]
            number = yield from show(
                Menu("seats", Heading(text.WHICH_SEAT()), rows, backdrop, number)
            )
            yield from visit(self._edit(number))

    def _label(self, player: Player) -> str:
        if player.bot:
            return text.A_BOT(name=player.name)
        is_dry = self._drinks and not self._evening.playing[player.seat].drinking
        return text.ON_POINTS(name=player.name) if is_dry else player.name

    def _edit(self, number: int) -> Flow[None]:
        person, backdrop = self._evening.playing[number], seating(self._evening, self._game)

        def toggle(field: str) -> None:
            setattr(person, field, not getattr(person, field))
            self._saves.keep_evening()

        rows: list[Row[Opens]] = []
        if self._game.bot:
            rows.append(
                switch(
                    text.PLAYED_BY(),
                    lambda: person.bot,
                    partial(toggle, "bot"),
                    text.BOT(),
                    text.PERSON(),
                )
            )
        if self._drinks:
            rows.append(
                switch(
                    text.DRINKING(),
                    lambda: person.drinking,
                    partial(toggle, "drinking"),
                    text.YES(),
                    text.NO(),
                )
            )
        rows.append(Row(text.CHANGE_NAME(), partial(self._type_name, number)))
        if self._evening.players > 1:
            rows.append(Row(text.SWAP_SEATS(), partial(self._swap, number)))
        title = person.name
        if (yield from current_viewer()).has(Extra.MATRIX):
            title = text.SEAT(name=person.name, colour=SEAT_COLOUR_NAMES[number]())
        heading = Heading(title, about=backdrop.scores[number].player)
        if opens := (yield from show(Menu("seat", heading, rows, backdrop))):
            yield from opens()

    def _swap(self, number: int) -> Flow[None]:
        backdrop = seating(self._evening, self._game)
        players = [score.player for score in backdrop.scores]
        rows = [Row(p.name, p.seat, about=p) for p in players if p.seat != number]
        heading = Heading(text.SWAP_WITH(name=players[number].name))
        self._evening.swap_seats(number, (yield from show(Menu("swap", heading, rows, backdrop))))
        self._saves.keep_evening()

    def _type_name(self, number: int) -> Flow[None]:
        evening, backdrop = self._evening, seating(self._evening, self._game)
        sitter, player = evening.playing[number], backdrop.scores[number].player
        others = evening.names_in_use(beside=sitter)
        lights: Layers = [
            *seats.ring(backdrop, [player]),
            moments.still("common/name", backdrop, player),
        ]
        title, is_a_team = text.SEAT_NUMBER(number=number + 1), self._game.is_hosted
        while name := (yield from type_a_name(title, evening, others, lights, is_a_team)):
            try:
                name = new_name(name, others)
            except Refused as refusal:
                yield from apologise_for(refusal)
                continue
            same_person = yield from self._is_the_sitter(name, sitter, backdrop)
            guest = evening.earlier_guest(name)
            same_evening = guest is not None and (yield from is_the_same_evening(guest))
            evening.give_seat(number, name, same_person, self._saves.names_to_deal())
            if guest:
                evening.welcome_back(guest, same_evening)
            self._saves.keep_evening()
            return

    def _is_the_sitter(self, name: str, sitter: Person, backdrop: Backdrop) -> Flow[bool]:
        """It asks if the answer matters, and starts on the one that hands out less."""
        known = self._evening.find(name) if self._evening.knows(name) else None
        if known is sitter or not (known or sitter.has_history):
            return True
        if known and not sitter.is_stricter_than(known):
            return False
        rows = [
            Row(text.NEW_NAME_FOR(name=sitter.name), True),
            Row(text.FROM_BEFORE(name=known.name) if known else text.SOMEONE_NEW(), False),
        ]
        heading = Heading(text.WHO_IS(name=name))
        start = 0 if sitter.has_limit else 1
        return (yield from show(Menu("same person", heading, rows, backdrop, start)))
