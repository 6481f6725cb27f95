"""Gives a phone's owner a place: a seat between games, or in one as a latecomer."""

from device.box import text as box_text
from device.box.drawing.font import SMALL
from device.box.phones import text
from device.box.play.seats import NAME_LENGTH, look_alike
from device.engine import check_text
from device.engine.acts import JOIN, LEAVE
from device.engine.answers import fold, new_name
from device.engine.state import MAX_SEATS, MAX_TEAMS
from device.errors import Refused
from device.session.evening import Person, Phone
from device.session.menu_view import check_joining
from device.session.moves import Called
from device.session.saves import Saves

MOST_PHONES = MAX_TEAMS + 8
"""Those that have left the table count too."""


def checked_name(typed: str, saves: Saves, longest: int) -> str:
    """As the table spells it, if it knows that name. Raises Refused."""
    name, evening = new_name(typed, ()), saves.evening
    if known := evening.knows(name) and evening.find(name):
        name = known.name
    elif len(name) > longest:
        raise Refused(text.NAME_TOO_LONG(count=longest))
    elif not SMALL.drawable(name).strip():
        raise Refused(text.NAME_NEEDS_LETTERS)
    for phone in evening.phones:
        if look_alike(phone.name, name):
            raise Refused(text.NAME_IS_TAKEN(name=phone.name))
    others = saves.session.roster.people if saves.session else evening.names_in_use()
    for other in others:
        if look_alike(other, name) and fold(other) != fold(name):
            raise Refused(box_text.NAME_LOOKS_TAKEN(name=other))
    if len(evening.phones) >= MOST_PHONES:
        raise Refused(text.TOO_MANY_PHONES)
    return name


def sit_down(name: str, saves: Saves) -> Person:
    """In a game, that waits for the end of the turn. Raises Refused if there is no room."""
    evening, session = saves.evening, saves.session
    guest = evening.earlier_guest(name)
    if session and not session.is_over:
        name = check_joining(session, name)
    else:
        _seat_between_games(name, saves)
    if guest:
        evening.welcome_back(guest, same_evening=True)
    person = evening.person(name)
    person.bot = person.dealt = False
    if phone := evening.phone_of(name):
        phone.has_left = False
    evening.remember(name, saves.names_to_deal())
    saves.keep_evening()
    if session and not session.is_over:
        session.submit(None, session.number, Called(JOIN, name))
    return person


def note_not_drinking(name: str, saves: Saves) -> None:
    """Before they are seated, so that nothing is handed to them meanwhile.

    It is kept at once, since they may be refused a seat, and be given one on the box later.
    """
    (saves.evening.earlier_guest(name) or saves.evening.person(name)).drinking = False
    saves.keep_evening()


def seat_a_friend(typed: str, saves: Saves, is_drinking: bool) -> None:
    """Between games, for somebody who has no phone. It can tighten a limit, but never lift one."""
    name = checked_name(typed, saves, NAME_LENGTH)
    new_name(name, (person.name for person in saves.evening.playing))
    if saves.evening.players == MAX_SEATS:
        raise Refused(check_text.TABLE_FULL(most=MAX_SEATS))
    if not is_drinking:
        note_not_drinking(name, saves)
    sit_down(name, saves)


def _seat_between_games(name: str, saves: Saves) -> None:
    """Before any game, the seats that the box dealt and nobody took make way for the phones.

    Once they are all taken, a phone has none, and plays only in a hosted game.
    """
    evening = saves.evening
    keeps_all = bool(evening.games or evening.phones) and not evening.is_deserted
    seated = [person for person in evening.playing if keeps_all or not person.gives_way]
    if (person := evening.find(name)) not in seated:
        if len(evening.teams) >= MAX_TEAMS and person not in evening.teams:
            raise Refused(check_text.TABLE_FULL(most=MAX_TEAMS))
        if len(seated) == MAX_SEATS:
            return
        seated.append(person or evening.person(name))
    seated[seated.index(evening.person(name))].name = name
    saves.reseat(seated)


def stand_up(name: str, saves: Saves) -> None:
    """Between games. The phone stays, and the evening keeps their count and "not drinking"."""
    person, playing = saves.evening.find(name), saves.evening.playing
    if phone := saves.evening.phone_of(name):
        phone.has_left = True
    if person in playing:
        saves.reseat([other for other in playing if other is not person])
    else:
        saves.keep_evening()


def add_a_seat(saves: Saves, bot: bool) -> None:
    evening = saves.evening
    if evening.players == MAX_SEATS:
        raise Refused(check_text.TABLE_FULL(most=MAX_SEATS))
    evening.players += 1
    evening.playing[-1].bot = bot
    saves.keep_evening()


def remove_a_seat(saves: Saves, person: Person) -> None:
    if others := [other for other in saves.evening.playing if other is not person]:
        saves.reseat(others)


def throw_out(phone: Phone, saves: Saves, with_its_words: bool) -> None:
    """Its seat is then played on the box, unless its name and its words must go too."""
    evening, session = saves.evening, saves.session
    evening.phones.remove(phone)
    evening.code = ""  # or it could come straight back
    if with_its_words:
        evening.struck += [*phone.wrote, phone.name]
        evening.person(phone.name).wins = 0
        evening.spelled = [name for name in evening.spelled if name != phone.name]
        if session and not session.is_over:
            if (player := session.roster.player(phone.name)) and not player.leaving:
                session.submit(None, session.number, Called(LEAVE, phone.name))
            elif evening.person(phone.name) in evening.playing[max(session.game.seats) :]:
                remove_a_seat(saves, evening.person(phone.name))
            session.play_on()
        elif person := evening.find(phone.name):
            remove_a_seat(saves, person)
    saves.keep_evening()
