"""How Punchline tells what happened."""

from typing import assert_never

from device.engine.measure import Measure
from device.engine.messages import Joins, Message, Revealed, Suspense, names_of
from device.engine.steps import Drank
from device.games.punchline import board, steps, text
from device.games.punchline.state import Punchline
from device.games.punchline.steps import Counted, Entry
from device.games.punchline.wording import legible, starred, unnamed


def message(game: Punchline, event: steps.PunchlineEvent, say: Measure) -> Message:
    match event:
        case steps.Counting(_, counted):
            return _build_up(game, counted)
        case Counted(_, outcomes):
            # If no person gave a line it waits, as a silence does.
            only_bots = all(author.bot for entry, _ in outcomes for author in entry.authors)
            return reveal(event)._replace(
                sound="good" if event.winners else "crickets", hold=only_bots
            )
        case steps.ReadOut(_, entries):
            listed = [Revealed(unnamed(entry)) for entry in entries]
            return Message(text.READ_OUT(), reveal=listed, hold=True)
        case steps.Picked(_, entry):
            return _picked(entry) if entry else Message(text.NO_STAR(), picture="punchline/cricket")
        case steps.Silence():
            # It waits, so that timed rounds do not play on to an empty room.
            said = text.ALL_PASSED()
            return Message(text.SILENCE(), said, "punchline/cricket", "crickets", hold=True)
        case steps.PlayOff(_, finalists):
            said = text.FINALISTS(names=names_of(finalists))
            return Message(text.PLAY_OFF(), said, "punchline/play-off", "clash")
        case steps.Toast(_, winners):
            return Message(text.TOAST(names=names_of(winners)), joins=Joins.NEXT)
        case Drank():
            return Message(joins=Joins.PREVIOUS)
        case _:
            assert_never(event)


def reveal(counted: Counted) -> Message:
    """The best comes first. It passes by itself, or the quickest tap would take it from all."""
    winners = counted.winners
    ranked = sorted(counted.outcomes, key=lambda outcome: -outcome.votes)
    rows = [
        Revealed(
            starred(legible(entry.line) or text.SPOKEN(), votes),
            entry.authors,
            wins=entry.authors[0] in winners,
        )
        for entry, votes in ranked
    ]
    about = winners[0] if len(winners) == 1 else None
    if len(ranked) == 1:
        headline = text.ONLY_LINE() if about else text.GREAT_MINDS()
    else:
        headline = text.WINS_THE_ROUND(names=names_of(winners)) if winners else text.NO_VOTES()
    return Message(headline, about=about, reveal=rows, lights=board.result(counted))


def _build_up(game: Punchline, counted: Counted) -> Message:
    drum = Suspense(text.DRUM_ROLL(), "punchline/drum", board.drum_roll())
    parts = [drum._replace(frames=board.votes_coming_in(counted))] if counted.winners else []
    if len(counted.winners) == 1:
        laugh = board.laugh(game, counted.winners[0])
        parts.append(Suspense(reveal(counted).headline, "punchline/laugh", laugh))
    return Message(suspense=drum, unveiling=parts, joins=Joins.NEXT)


def _picked(entry: Entry) -> Message:
    first, *others = entry.authors
    headline = text.WINS_THE_ROUND(names=names_of(entry.authors))
    said = "" if others else text.HAS_STARS(count=first.stars)
    return Message(headline, said, "punchline/laugh", "rimshot", None if others else first)
