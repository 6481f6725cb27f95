"""How liar's dice tells what happened."""

from typing import assert_never

from device.engine.measure import Measure
from device.engine.messages import Joins, Message, Revealed, Suspense, names_of
from device.engine.steps import Drank
from device.games.liars import board, steps, text
from device.games.liars.bids import FACES
from device.games.liars.state import Liars
from device.games.liars.touch import die
from device.language import Extra, by_part, lines


def message(game: Liars, event: steps.LiarsEvent, say: Measure) -> Message | None:
    match event:
        case steps.Raised(player, bid):
            # A person says their own bid, and the next question repeats it.
            told = Message(text.BIDS(name=player.name, bid=text.said(bid)), about=player)
            return told if player.bot else None
        case steps.Challenged(caller, bidder, bid):
            claim = text.THE_BID_WAS(name=bidder.name, bid=text.said(bid))
            return Message(text.CALLS(name=caller.name), claim, "liars/call", "shout", caller)
        case steps.Counted():
            return _count(game, event)
        case steps.Settled():
            return _verdict(game, event)
        case Drank(player):
            return Message(about=player, joins=Joins.PREVIOUS)
        case steps.Level(_, players):
            level = text.LEVEL(names=names_of(players))
            return Message(text.FINAL(), level, "liars/final", "clash", hold=True)
        case steps.CalledOff():
            return Message(text=text.CALLED_OFF(), picture="liars/cup", hold=True)
        case steps.Seated(player, dice, waits):
            words = lines(
                text.HAS_DICE(name=player.name, count=dice), text.WAITS() if waits else ""
            )
            return Message(text=words, about=player, joins=Joins.PREVIOUS)
        case _:
            assert_never(event)


def _count(game: Liars, event: steps.Counted) -> Message:
    """The box lifts the cups one by one. Meanwhile pages show them all, but no verdict."""
    caller, bid, rows = event.player, event.bid, _rows(game, event)
    held = [game.pool.matching(cup.dice, bid.face) for cup in event.cups]
    so_far, lifted = event.found - sum(held), []
    for cup, count in zip(event.cups, held, strict=True):
        so_far += count
        faces, progress = (
            " ".join(map(str, cup.dice)),
            text.SO_FAR(count=so_far, total=bid.quantity),
        )
        frame = board.lifted(game, cup.player, cup.dice, bid.face, so_far, caller)
        lifted.append(Suspense(lines(cup.player.name, faces, progress), die(bid.face), [frame]))
    calls, claim = (
        text.CALLS(name=caller.name),
        text.THE_BID_WAS(name=event.bidder.name, bid=text.said(bid)),
    )
    return Message(
        text=by_part(Extra.LID, "", lines(calls, claim)),
        about=caller,
        suspense=None
        if game.real_dice
        else Suspense(calls, "liars/call", board.call(game, caller)),
        unveiling=lifted,
        reveal=rows,
    )


def _verdict(game: Liars, event: steps.Settled) -> Message:
    loser, counted = event.loser, event.counted
    star = text.WINS_STARS(name=event.player.name, count=1) if event.player else ""
    words = lines(text.LOSES_A_DIE(name=loser.name), star)
    picture = "liars/caught" if event.lie else "liars/lost-die"
    told = Message("", words, picture, "sneak" if event.lie else "bad", loser, hold=True)
    if counted is None:
        return told
    bid, found = counted.bid, text.said(counted.bid._replace(quantity=counted.found))
    if event.lie:
        headline = text.A_LIE(found=found, quantity=bid.quantity)
    else:
        headline = (text.TRUE if counted.found == bid.quantity else text.MORE_THAN_BID)(found=found)
    total = Suspense(
        headline, die(bid.face), [board.total(game, bid, counted.found, counted.player)]
    )
    return told._replace(headline=headline, unveiling=[total], reveal=_rows(game, counted))


def _rows(game: Liars, event: steps.Counted) -> list[Revealed]:
    rows, pool, face = [], game.pool, event.bid.face
    faded = [other for other in FACES if not pool.counts(other, face)]
    for cup in event.cups:
        label = text.HOLDS(name=cup.player.name, count=pool.matching(cup.dice, face))
        rows.append(Revealed(label, [cup.player], faces=cup.dice, faded=faded))
    return rows
