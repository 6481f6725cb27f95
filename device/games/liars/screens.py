"""How liar's dice puts its questions, and how it stands."""

from functools import partial
from typing import assert_never

from device.engine.measure import Measure
from device.engine.messages import Message
from device.engine.scenes import Choice, Choose, Number, Peek, Scene, Score, Spot, Squares
from device.games.liars import board, steps, text
from device.games.liars.bids import Bid, Pool
from device.games.liars.state import DICE_EACH, Bluffer, Liars
from device.games.liars.touch import die
from device.language import Extra, by_part, lines


def scene(game: Liars, question: steps.LiarsQuestion, say: Measure) -> Scene:
    lift = text.LIFT_WILD() if game.wild else text.LIFT()
    match question:
        case steps.Ready(player) if game.bids_aloud:
            dice = sum(each.dice for each in game.circle(player))
            how = lines(text.HOW_ALOUD(name=player.name), _in_play(game, dice))
            return Message(text.SHAKE_THE_CUPS(), how, "liars/cup", about=player, lesson="bid")
        case steps.Ready():
            return Squares([Spot(text.SHAKE_THE_CUPS(), text.SHAKE(), None, ())], stands_alone=True)
        case steps.BidOrCall():
            return Peek(_moves(game, question, say), has_looked=question.player.bid is not None)
        case steps.HowMany(_, totals, face):
            usual = round(game.pool._replace(dice=totals[-1]).expected)
            return Number(text.HOW_MANY(face=text.FACES[face]), totals, usual, lift)
        case steps.WhoCalled(_, players):
            callers = Choose(text.WHO_CALLED(), [Choice(p.name, p, about=p) for p in players])
            return Squares([Spot(text.BID_ALOUD(), text.CALL(), lambda: callers, ())])
        case steps.WasItTrue(bidder=bidder):
            verdicts = [Choice(text.ENOUGH(), True), Choice(text.TOO_FEW(), False)]
            return Choose(text.WAS_IT_TRUE(name=bidder.name), verdicts, lift, picture="liars/call")
        case _:
            assert_never(question)


def _moves(game: Liars, question: steps.BidOrCall, say: Measure) -> Choose:
    """The call, a raise of each face, and the way to any other. No secret is known here."""
    name, standing, pool = question.player.name, question.standing, question.pool
    usual = pool.usual_raises(standing)
    # With lights of its own, a row leaves the bid on the matrix in place of its picture.
    row = partial(Choice, lights=board.lights(game))
    choices = [row(text.said(bid), bid, picture=die(bid.face)) for bid in usual]
    if len(pool.raises(standing)) > len(usual):
        choices.append(row(text.OTHER(), partial(_any_face, question), picture="liars/raise"))
    in_play = _in_play(game, pool.dice)
    if standing is None:
        return Choose(text.OPEN(name=name), choices, in_play, "bid", picture="liars/cup")
    stake = text.AT_STAKE(drinks=say.cost(question.player, 1))
    # On a page, a note would turn the tiles into a list that is too long for a phone.
    note, words = by_part(Extra.LID, stake, ""), lines(in_play, by_part(Extra.LID, "", stake))
    choices.insert(0, row(text.LIAR(), steps.LIAR, note, picture="liars/call"))
    title = text.BEAT(name=name, bid=text.said(standing))
    return Choose(title, choices, words, _lesson(game), _start(standing, pool), die(standing.face))


def _start(standing: Bid, pool: Pool) -> int:
    """The cursor raises by one until the bid is far-fetched. When to call is the player's skill."""
    usual = pool.usual_raises(standing)
    if standing.quantity > pool.expected + pool.spread or not usual:
        return 0
    return 1 + next((n for n, bid in enumerate(usual) if bid.face == standing.face), 0)


def _in_play(game: Liars, dice: int) -> str:
    return (text.IN_PLAY_WILD if game.wild else text.IN_PLAY)(count=dice)


def _lesson(game: Liars) -> str:
    """One with each of a round's first raises, so that nobody has to read them all at once."""
    lessons = ["raise", *(["wild"] if game.wild else []), "call", "win"]
    bidders = sum(player.bid is not None for player in game.players)
    return lessons[(bidders + game.round - 2) % len(lessons)]


def _any_face(question: steps.BidOrCall) -> Choose:
    faces = sorted({bid.face for bid in question.pool.raises(question.standing)})
    choices = [
        Choice(text.FACES[n], partial(_any_quantity, question, n), picture=die(n)) for n in faces
    ]
    return Choose(text.WHICH_FACE(), choices)


def _any_quantity(question: steps.BidOrCall, face: int) -> Number:
    pool, standing = question.pool, question.standing
    quantities = [bid.quantity for bid in pool.raises(standing) if bid.face == face]
    usual = next((bid.quantity for bid in pool.usual_raises(standing) if bid.face == face), 0)
    title, start = text.HOW_MANY(face=text.FACES[face]), min(usual + 1, quantities[-1])
    return Number(title, quantities, start, then=lambda quantity: Bid(quantity, face))


def what_now(question: steps.LiarsQuestion) -> str:
    match question:
        case steps.Ready():
            return text.HELP_READY
        case steps.BidOrCall():
            return text.HELP_BID
        case steps.HowMany():
            return text.HELP_COUNT
        case steps.WhoCalled():
            return lines(text.HELP_ALOUD, text.LESSONS["raise"].text)
        case steps.WasItTrue():
            return text.HELP_TRUE
        case _:
            assert_never(question)


def banner(game: Liars) -> str:
    if game.bidder and game.bid:
        return text.BIDS(name=game.bidder.name, bid=text.said(game.bid))
    if game.finalists:
        return text.FINAL()
    return text.ROUND(number=min(game.round, game.rounds), total=game.rounds)


def scores(game: Liars) -> list[Score]:
    return [
        Score(
            p,
            str(p.stars),
            partial(_status, p),
            mark="★",
            out=bool(game.finalists) and p.id not in game.finalists,
            gauge=(p.dice, DICE_EACH),
        )
        for p in game.seated
    ]


def _status(player: Bluffer) -> str:
    return lines(text.HAS_STARS(count=player.stars), text.DICE_LEFT(count=player.dice))


def story(game: Liars, say: Measure) -> str:
    if game.ending == "too few players" or not game.winners:
        return text.NOBODY_LEFT()
    winner = game.players[game.winners[0]]
    if game.ending == "final":
        return text.WON_THE_FINAL()
    if any(other.stars == winner.stars for other in game.others(winner)):
        return text.WON_ON_DICE()
    return text.WON_WITH(count=winner.stars)
