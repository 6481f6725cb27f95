"""What a match leaves behind as it is closed: counts, wins, the next seats and what was asked."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from device.engine.acts import JOIN
from device.engine.asked import AskedBefore
from device.engine.state import MAX_SEATS, State
from device.files.packs.dealing import mark_of
from device.session.counts import Notes
from device.session.evening import Evening, Names

if TYPE_CHECKING:
    from device.engine.match import Match

Staying = list[tuple[str, bool]]
"""Each one's name, and whether they are a bot."""


def add_up(evening: Evening, state: State[Any], notes: Notes) -> None:
    for player in (player for player in state.players if not player.bot):
        person = evening.person(player.name)
        person.drinks += notes.counted(player)
        person.wins += player.id in (state.winners or ())
    evening.games += 1


def note_what_was_asked(asked: AskedBefore, match: Match) -> None:
    game, state = match.game, match.state
    items = game.used_items(state) if game.used_items else ()
    asked.note(game.id, game.used(state) if game.used else None, map(mark_of, items))


def seat_again(evening: Evening, match: Match, names: Names) -> None:
    """Those who finished a game, waited to join it, or had no seat in it, play the next."""
    staying = [(p.name, p.bot) for p in match.state.seated if not p.leaving]
    staying += [(call.name, call.bot) for call in match.queued if call.act == JOIN]
    staying += _sat_out(evening, match)
    if match.game.is_hosted:
        staying = _teams_to_seat(evening, match, staying)
    # A game with no bots had people play their seats, which go back to being bots.
    bots = [] if match.game.bot else [person for person in evening.playing if person.bot]
    people = [evening.person(name) for name, _ in staying[:MAX_SEATS]]
    for person, (_, bot) in zip(people, staying, strict=False):
        person.bot = bot or person in bots
    # Bots alone could start no game, so the next people get fresh seats.
    evening.seat(people if any(not p.bot for p in people) else [], names)


def _sat_out(evening: Evening, match: Match) -> Staying:
    """Those beyond the game's seats, unless they asked for one that came free."""
    names = [*(p.name for p in match.state.players), *(call.name for call in match.queued)]
    joined = [*map(evening.find, names)]
    return [(p.name, p.bot) for p in evening.playing[max(match.game.seats) :] if p not in joined]


def _teams_to_seat(evening: Evening, match: Match, staying: Staying) -> Staying:
    """A team came for a quiz, so its phone takes a seat afresh if it wants a game with drinks."""
    gone = {p.name for p in match.state.players} - {name for name, _ in staying}
    for phone in evening.phones:
        phone.has_left |= phone.name in gone
    evening.players = 1
    return [(name, bot) for name, bot in staying if not evening.phone_of(name)]
