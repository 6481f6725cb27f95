"""The rules of liar's dice. A turn is one shake, bid or call, so that nobody waits to join."""

from device.engine.state import leaders_by
from device.engine.steps import GO_ON, YES_OR_NO, Hide, Pick, Reveal, drink
from device.games.liars import steps
from device.games.liars.bids import FACES, Bid
from device.games.liars.state import Bluffer, Liars
from device.games.liars.steps import LIAR, Move, Steps


def setup(game: Liars) -> Steps[None]:
    first = yield Pick("first", [player.name for player in game.seated], unseen=True)
    game.current = game.named(first)


def turn(game: Liars) -> Steps[None]:
    if game.is_shaken:
        yield from bid_or_call(game, game.current)
    elif game.bids_aloud:
        yield from play_aloud(game)
    else:
        yield from steps.Ready(game.current, GO_ON).ask()
        for player in game.circle(game.current):
            yield from shake(game, player)


def shake(game: Liars, player: Bluffer) -> Steps[None]:
    player.cup = player.dice
    if not game.has_real_dice(player):
        dice = []
        for _ in range(player.dice):
            dice.append((yield Pick(f"dice {player.id}", FACES, unseen=True)))
        yield Hide(player, sorted(dice))


def bid_or_call(game: Liars, player: Bluffer) -> Steps[None]:
    bidder, standing = game.bidder, game.bid
    moves: list[Move] = [LIAR] if standing else []
    moves += game.pool.raises(standing)
    move = yield from steps.BidOrCall(player, moves, standing, game.pool).ask()
    if isinstance(move, Bid):
        player.bid, game.bidder_id = move, player.id
        yield steps.Raised(player, move)
        game.current = game.circle(player)[1]
    else:
        assert bidder and standing
        counted = yield from count(game, player, bidder, standing)
        yield counted
        yield from settle(game, bidder, player, counted.found < standing.quantity, counted)


def count(game: Liars, caller: Bluffer, bidder: Bluffer, bid: Bid) -> Steps[steps.Counted]:
    """Real dice are counted first, so that the box's cannot sway whoever counts them."""
    owners = sorted((p for p in game.players if p.cup), key=lambda p: p.seat)
    found, cups = 0, []
    if game.real_dice:
        yield steps.Challenged(caller, bidder, bid)
    if real := sum(p.cup for p in owners if game.has_real_dice(p)):
        found = yield from steps.HowMany(None, range(real + 1), bid.face).ask()
    for owner in (p for p in owners if not game.has_real_dice(p)):
        dice = yield Reveal(owner)
        cups.append(steps.Cup(owner, dice))
        found += game.pool.matching(dice, bid.face)
    return steps.Counted(caller, bidder, bid, cups, found)


def play_aloud(game: Liars) -> Steps[None]:
    if game.round == 1:
        yield from steps.Ready(game.current, GO_ON).ask()
    circle = game.circle(game.current)
    caller = yield from steps.WhoCalled(None, [*circle[1:], circle[0]]).ask()
    bidder = circle[circle.index(caller) - 1]
    is_true = yield from steps.WasItTrue(None, YES_OR_NO, bidder, caller).ask()
    yield from settle(game, bidder, caller, lie=not is_true)


def settle(
    game: Liars, bidder: Bluffer, caller: Bluffer, lie: bool, counted: steps.Counted | None = None
) -> Steps[None]:
    winner, loser = (caller, bidder) if lie else (bidder, caller)
    if not winner.left:
        winner.stars += 1
    loser.dice -= 1
    yield steps.Settled(None if winner.left else winner, loser, loser.dice, lie, counted)
    if loser.left:
        loser.catch_up(loser.drinks + 1)
    else:
        yield drink(loser, 1, "lie" if lie else "call")
    _clear_the_table(game)
    if game.round >= game.rounds or not loser.dice:
        yield from _crown_or_play_off(game, loser)
    game.round += 1
    _give_the_turn(game, loser)


def _crown_or_play_off(game: Liars, loser: Bluffer) -> Steps[None]:
    leaders = leaders_by(lambda player: player.rank, game.circle(loser))
    if len(leaders) > 1 and all(player.dice for player in leaders):
        game.finalists = [player.id for player in leaders]
        yield steps.Level(None, leaders)
    else:
        game.finish(leaders, "final" if game.finalists else "most stars")


def _clear_the_table(game: Liars) -> None:
    game.bidder_id = None
    for player in game.players:
        player.cup, player.bid = 0, None


def _give_the_turn(game: Liars, player: Bluffer) -> None:
    """To them, or to the next who plays."""
    circle = game.circle(player)
    if len(circle) > 1:
        game.current = circle[0]
    elif not game.over:
        game.finish([player for player in circle if player.stars], "too few players")


def join(game: Liars, player: Bluffer) -> Steps[None]:
    """A latecomer starts level with whoever is last."""
    player.stars = min(other.stars for other in game.others(player))
    yield from rejoin(game, player, missed_turns=True)


def rejoin(game: Liars, player: Bluffer, missed_turns: bool) -> Steps[None]:
    """Being away saves nobody a die."""
    if missed_turns:
        player.dice = min(
            [player.dice, *(other.dice for other in game.others(player) if other.dice)]
        )
    if game.is_shaken and not (player.cup or game.bid or game.finalists):
        yield from shake(game, player)
    yield steps.Seated(player, player.dice, waits=not game.plays(player))


def leave(game: Liars, player: Bluffer) -> Steps[None]:
    """Their cup stays where it is, and so does their bid."""
    circle = game.circle(game.current)
    if game.is_shaken and (len(circle) < 2 or circle[0] is game.bidder):
        for owner in (each for each in game.players if each.cup):
            yield Hide(owner, ())
        _clear_the_table(game)
        if len(game.circle(game.current)) > 1:
            yield steps.CalledOff(None)
    _give_the_turn(game, game.current)
