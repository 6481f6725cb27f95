"""Gets what can be had from a saved match, which may be damaged."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from device import games
from device.engine import codec, snapshot
from device.engine.game import AnyGame
from device.engine.items import PACK
from device.engine.log import back_to_a_snapshot
from device.engine.setup import MatchSetup
from device.engine.state import Player, State
from device.errors import Damaged, NewerSave
from device.files.packs.dealing import titled
from device.language import Verbatim, translated
from device.session.counts import Notes
from device.store.matches import SavedMatch

if TYPE_CHECKING:
    from device.session.session import Session

MOST_STEPS_BACK = 40
"""How far a damaged match is wound back, in search of a step that is whole."""


def reopen(
    saved: SavedMatch,
    session_for: Callable[[AnyGame, MatchSetup, SavedMatch], Session],
    note_damage: Callable[[], None],
) -> Session:
    """A match whose newest steps are damaged goes on from before them."""
    setup = saved.setup
    if setup.game not in (*games.GAMES, *games.UNLISTED):
        raise NewerSave
    game = titled(games.load(setup.game), setup.options.get(PACK))
    snapshot.opening_state(game, setup)  # no winding back would mend damaged options
    for steps_back in range(min(MOST_STEPS_BACK, saved.count_steps())):
        if steps_back:
            saved.drop(1, peeked=False)
        try:
            return session_for(game, setup, saved)
        except Damaged:
            note_damage()
    raise Damaged("no recent step is whole")


def title_of(saved: SavedMatch) -> str:
    """Of its game, without loading that. Empty if it cannot be told."""
    with suppress(Damaged):
        setup = saved.setup
        if setup.game in games.UNLISTED and isinstance(name := setup.options.get(PACK), str):
            return Verbatim(name)
        if setup.game in games.GAMES:
            return translated(games.cover(setup.game).title)
    return ""


def summary_of(saved: SavedMatch) -> tuple[State[Player], Notes] | None:
    """As the last turn left it. No rules run, so no save can stop the box starting."""
    with suppress(Damaged):
        if tail := back_to_a_snapshot(saved.newest_first()):
            entry, text = tail[0]
            return snapshot.read_summary(text or ""), codec.load(Notes, entry.get("notes", {}))
    return None
