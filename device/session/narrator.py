"""Turns what a step did into announcements: in order, merged, and with who gets what."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, assert_never

from device.engine import acts
from device.engine.game import AnyGame
from device.engine.match import Match
from device.engine.measure import Measure, Serving
from device.engine.messages import Joins, Message
from device.engine.steps import Drank, Happening
from device.language import Extra, by_part, translated
from device.lights import SEAT_COLOUR_NAMES
from device.session import text
from device.session.backdrop import Backdrop


class Announcement(NamedTuple):
    """Messages that share a screen, with the match as it stood before and after their step."""

    messages: tuple[Message, ...]
    servings: tuple[Serving, ...]
    before: Backdrop
    after: Backdrop
    onlookers: Sequence[str] = ()
    """They have no seat, but "everyone" must spare them too."""
    is_aside: bool = False
    """It is about an act that waits, so nothing that the game says next is its outcome."""
    hides_secrets: bool = False
    """Its step dealt new secrets, which no phone shows until this has been read."""

    @property
    def acknowledged_by(self) -> set[int]:
        """The ids of those whose drink it waits for. One of them is enough."""
        servings = self.servings if self.must_be_read else ()
        return {serving.player.id for serving in servings if not serving.player.bot}

    @property
    def must_be_read(self) -> bool:
        """A person's drink stays until someone acknowledges it, or has just agreed to it."""
        agreed = any(message.agreed for message in self.messages)
        drinks = any(not serving.player.bot for serving in self.servings)
        return (drinks and not agreed) or any(m.hold or m.countdown for m in self.messages)


def narrate(
    match: Match,
    say: Measure,
    before: Backdrop,
    after: Backdrop,
    leading_on: Sequence[Announcement] = (),
) -> list[Announcement]:
    """The announcements of the latest step, after any that it is `leading_on` from and may join."""
    announcements = list(leading_on)
    events = _worth_telling(match)
    for message, serving in _messages(match, events, say):
        servings = (serving,) if serving else ()
        last = announcements[-1] if announcements and not announcements[-1].is_aside else None
        if last and (message.joins is Joins.PREVIOUS or last.messages[-1].joins is Joins.NEXT):
            announcements[-1] = last._replace(
                messages=(*last.messages, message), servings=last.servings + servings, after=after
            )
        else:
            announcements.append(Announcement((message,), servings, before, after, say.onlookers))
    if events and isinstance(events[-1], acts.Waiting):
        announcements[-1] = announcements[-1]._replace(is_aside=True)
    if match.runner.dealer.has_hidden and announcements:
        announcements[-1] = announcements[-1]._replace(hides_secrets=True)
    return announcements


def _worth_telling(match: Match) -> list[Happening]:
    """Teams come and go all night, and a whole room must not wait for news of each."""
    if match.game.is_hosted:
        return [event for event in match.happenings if not isinstance(event, acts.TableEvent)]
    return match.happenings


def _messages(
    match: Match, events: Sequence[Happening], say: Measure
) -> Iterator[tuple[Message, Serving | None]]:
    to_come: Counter[int] = Counter()
    for drank in (event for event in events if isinstance(event, Drank)):
        to_come[drank.player.id] += drank.count
    for event in _rounds_first(events):
        serving = None
        if isinstance(event, Drank):
            # The count already includes the step's later drinks, and each is judged in turn.
            to_come[event.player.id] -= event.count
            word = say.word_for(event.player, -to_come[event.player.id])
            serving = Serving(event.player, event.count, word)
        if isinstance(event, acts.TableEvent):
            yield _table_message(match.game, event), None
        elif message := match.game.show.message(match.state, event, say) or (serving and Message()):
            yield message, serving
    if events and match.state.over and not match.game.is_hosted:
        yield from ((message, None) for message in _too_late(match))


def _rounds_first(events: Sequence[Happening]) -> list[Happening]:
    """A round of drinks is told whole, before what it does to any one drinker."""
    ordered: list[Happening] = []
    latest: Drank[Any] | None = None
    round_ends = 0
    for event in events:
        if isinstance(event, Drank):
            if not (latest and latest.why == event.why):
                round_ends = len(ordered)
            ordered.insert(round_ends, event)
            latest, round_ends = event, round_ends + 1
        else:
            ordered.append(event)
            if latest and event.player is not latest.player:
                latest = None
    return ordered


def _table_message(game: AnyGame, event: acts.TableEvent) -> Message:
    match event:
        case acts.Joined(player, again):
            colour = SEAT_COLOUR_NAMES[player.seat]()
            light = by_part(Extra.MATRIX, text.YOUR_LIGHT(colour=colour), "")
            picture = "common/bot" if player.bot else "common/join"
            welcome = (text.WELCOME_BACK if again else text.WELCOME)(name=player.name)
            return Message(welcome, light, picture, "good", player, hold=True)
        case acts.Left(player):
            return Message(
                text.GOODBYE(name=player.name), "", "common/leave", about=player, hold=True
            )
        case acts.Waiting(_, act, name):
            wording = {acts.JOIN: text.WILL_JOIN, acts.LEAVE: text.WILL_LEAVE}.get(
                act, text.WILL_HAPPEN
            )
            said = wording(name=name, act=translated(game.acts[act].label))
            return Message(text.AFTER_THIS_TURN(), said, "common/wait", hold=True)
        case acts.Lapsed(why=why):
            return Message(
                text.TOO_LATE(), text.LAPSED(reason=translated(why)), "common/wait", hold=True
            )
        case _:
            assert_never(event)


def _too_late(match: Match) -> Iterator[Message]:
    """Acts that were promised for after a turn, which turned out to be the last."""
    for call in match.queued:
        if call.act != acts.LEAVE:
            wording = text.JOINS_NEXT_GAME if call.act == acts.JOIN else text.GAME_ENDED_FIRST
            said = wording(name=call.name, act=translated(match.game.acts[call.act].label))
            yield Message(text.TOO_LATE(), said, "common/wait", hold=True)
