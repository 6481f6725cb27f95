"""How liar's dice tells what happened."""

from typing import assert_never

from device.engine.measure import Measure
from device.engine.messages import Joins, Message, Revealed, Suspense
from device.engine.steps import Drank
from device.games.liars import board, steps, text
from device.games.liars.bids import Bid, Pool
from device.games.liars.state import Liars
from device.games.liars.wording import die, said
from device.language import lines, listed


def message(game: Liars, event: steps.LiarsEvent, say: Measure) -> Message | None:
    match event:
        case steps.Raised(player, bid):
            # A person says their own bid, and the next question repeats it.
            told = Message(text.BIDS(name=player.name, bid=said(bid)), about=player)
            return told if player.bot else None
        case steps.Counted():
            return _count(game, event)
        case steps.Settled(winner, loser, _, lie):
            star = text.WINS_STARS(name=winner.name, count=1)
            words = lines(text.LOSES_A_DIE(name=loser.name), star)
            picture = "liars/caught" if lie else "liars/lost-die"
            return Message("", words, picture, "sneak" if lie else "bad", loser, hold=True)
        case Drank(player):
            return Message(about=player, joins=Joins.PREVIOUS)
        case steps.Level(_, players):
            level = text.LEVEL(names=listed(player.name for player in players))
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
    """The cups are lifted one by one, and only then comes the verdict."""
    caller, bid, found = event.player, event.bid, event.found
    held = [Pool(0, game.wild).matching(cup.dice, bid.face) for cup in event.cups]
    so_far, lifted, rows = found - sum(held), [], []
    for cup, count in zip(event.cups, held, strict=True):
        so_far += count
        adds = text.HOLDS(name=cup.player.name, count=count)
        words = lines(adds, text.SO_FAR(count=so_far, total=bid.quantity))
        frame = board.lifted(game, cup.player, cup.dice, bid.face, so_far, caller)
        lifted.append(Suspense(words, die(bid.face), [frame]))
        rows.append(Revealed(f"+{count}", [cup.player], faces=cup.dice))
    is_true = found >= bid.quantity
    return Message(
        (text.TRUE if is_true else text.A_LIE)(found=said(Bid(found, bid.face))),
        text.THE_BID_WAS(name=event.bidder.name, bid=said(bid)),
        sound="good" if is_true else "roar",
        about=event.bidder,
        hold=True,
        lights=board.total(game, bid, found, caller),
        suspense=Suspense(text.CALLS(name=caller.name), "liars/call", board.call(game, caller)),
        unveiling=lifted,
        reveal=rows,
    )
