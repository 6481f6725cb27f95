"""What a table's menu asks of its session: acts, help, scores, and who may come back."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from device.engine.acts import JOIN, LEAVE
from device.engine.answers import fold
from device.engine.measure import POINT
from device.engine.scenes import KeyEntry, Lesson
from device.engine.state import Player
from device.errors import Refused
from device.language import Viewer, translated
from device.session import text
from device.session.backdrop import scores_of
from device.session.session import Session
from device.session.teaching import key_of, lesson_for


class Offer(NamedTuple):
    """One of a game's own acts, and those to whom it could happen now."""

    act: str
    label: str
    question: str
    players: Sequence[Player]
    shortcut: str = ""


class Standing(NamedTuple):
    """One player in full."""

    player: Player
    figure: str
    status: str
    tonight: int | None
    """None where no drinks are counted."""
    wins: int


class MenuView(NamedTuple):
    """All that the menu shows of a match, for one viewer."""

    title: str
    is_over: bool
    has_bots: bool
    """Whether the game can seat one."""
    counts_drinks: bool
    acts: Sequence[Offer]
    may_leave: Sequence[Player]
    standings: Sequence[Standing]
    help: str
    key: Sequence[KeyEntry]
    lessons: Sequence[Lesson]
    present: Sequence[str]
    """The names of those who are seated or wait to be."""
    absent: Sequence[str]
    """Those who left this game, the latest first, and then those with a limit from before."""


def menu_view(session: Session, viewer: Viewer) -> MenuView:
    match, say = session.match, session.counts.measure(session.match)
    game, state, reader = match.game, match.state, session.reader
    explained = text.READ_THE_PAGE()
    if match.question and (session.carries_news or not session.counts.notes.untold):
        explained = translated(game.show.what_now(match.question))
    present = [*(p.name for p in state.seated), *(call.name for call in match.queued)]
    found = MenuView(
        translated(game.show.title),
        state.over,
        game.bot is not None,
        game.drinking and not say.dry,
        acts_on_offer(session),
        _candidates(session, LEAVE),
        _standings(session),
        say.fill(explained, reader),
        key_of(game),
        [lesson_for(lesson, say, reader) for lesson in game.show.lessons.values()],
        present,
        [
            name
            for name in _absent(session)
            if name not in (*present, *session.context.evening.struck)
        ],
    )
    return session.copy_for(viewer, found)


def acts_on_offer(session: Session) -> list[Offer]:
    return _acts_on_offer(session, session.number)


# Every phone's page lists them, so they are worked out once for each view number.
@lru_cache(maxsize=1)
def _acts_on_offer(session: Session, number: int) -> list[Offer]:
    acts = [
        Offer(
            key,
            translated(act.label),
            translated(act.question),
            _candidates(session, key),
            act.shortcut and translated(act.shortcut),
        )
        for key, act in session.game.acts.items()
        if act.label
    ]
    return [offer for offer in acts if offer.players]


def check_joining(session: Session, name: str) -> str:
    """The name as the match will spell it. Whoever went out and left cannot come back in."""
    match = session.match
    name = match.check_act(JOIN, name).name
    for player in match.state.players:
        is_theirs = fold(player.name) == fold(name) and not player.bot
        if is_theirs and match.game.is_out(match.state, player):
            raise Refused(text.STILL_OUT(name=player.name))
    return name


def _candidates(session: Session, act: str) -> list[Player]:
    def allowed(player: Player) -> bool:
        try:
            session.match.check_act(act, player.name)
        except Refused:
            return False
        return True

    return list(filter(allowed, session.match.state.seated))


def _standings(session: Session) -> list[Standing]:
    game, state = session.match.game, session.match.state
    say, standings = session.counts.measure(session.match), []
    for score in scores_of(game, state):
        player = score.player
        person = None if player.bot else session.context.evening.find(player.name)
        has_won = not player.bot and player.id in (state.winners or ())
        counts = game.drinking and not player.bot and say.word != POINT
        status = score.detail if isinstance(score.detail, str) else score.detail()
        tonight, wins = say.tonight(player) if counts else None, person.wins if person else 0
        standings.append(Standing(player, score.figure, status, tonight, wins + has_won))
    return standings


def _absent(session: Session) -> list[str]:
    players, departures = session.match.state.players, session.match.runner.progress.departures
    leavers = [*(players[id] for id in reversed(departures)), *(p for p in players if p.left)]
    names = [player.name for player in leavers if not player.bot]
    names += [person.name for person in session.context.evening.people if person.has_limit]
    return list(dict.fromkeys(names))
