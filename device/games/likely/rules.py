"""The rules of Most Likely To: a turn, the vote by phone or by finger, and the decider."""

from collections.abc import Sequence

from device.engine.state import Player
from device.engine.steps import Together, drink, groups
from device.games.likely import steps
from device.games.likely.state import DECIDER, Likely
from device.games.likely.steps import PASS, POINTS, TIE, Ballot, Steps, Votes, most_voted
from device.games.turning import play_off, rules
from device.games.turning.cards import Card
from device.games.turning.steps import FLIP, TurnACard


def setup(game: Likely) -> Steps[None]:
    game.by_secret_vote = True
    yield from rules.setup(game)


def turn(game: Likely) -> Steps[None]:
    reader = game.current
    yield from TurnACard(reader, [FLIP]).ask()
    card = (yield from rules.turn_a_card(game, reader)).card
    picked = yield from settle(game, card, [*game.others(reader), reader])
    game.picked[card.key] = [player.id for player in picked]
    for player in picked:
        yield drink(player, card.drinks, card)
    game.by_secret_vote = True
    if finalists := play_off.begin_a_play_off_if_due(game):
        yield from decide(game, finalists)
    rules.end_if_due(game)
    if not game.over:
        game.current = game.after(reader)


def settle(game: Likely, card: Card, candidates: Sequence[Player]) -> Steps[list[Player]]:
    """Those with the most votes get the card. If all the candidates tie, nobody does."""
    ballots: dict[Player, Ballot] = {p: POINTS for p in game.seated if not p.bot}
    if game.by_secret_vote:
        ballots = yield from vote(game, card, candidates)
    votes = {
        voter: ballot if isinstance(ballot, Player) else None
        for voter, ballot in ballots.items()
        if ballot != POINTS
    }
    pointers = [voter for voter in ballots if voter not in votes]
    if pointers:
        yield steps.Pointing(None, card, pointers, are_all=all(voter.bot for voter in votes))
    if votes:
        yield steps.Opened(None, votes)
    picked = most_voted(votes)
    if could_change(votes, len(pointers)):
        picked = yield from ask_who_has_most(game, card, candidates, votes)
    if len(picked) == len(candidates):
        picked = []
    yield steps.Settled(None, card, picked, votes)
    return picked


def vote(game: Likely, card: Card, candidates: Sequence[Player]) -> Steps[dict[Player, Ballot]]:
    """One person with no phone has nobody to point with, so they vote on the box."""
    options: list[Ballot] = [*candidates, PASS]
    ballots = yield from Together([steps.Vote(p, options, card) for p in game.seated]).ask()
    without = [voter for voter, ballot in ballots.items() if ballot == POINTS]
    if len(without) == 1:
        ballots[without[0]] = yield from steps.LastVote(without[0], options, card).ask()
    return ballots


def could_change(votes: Votes, pointers: int) -> bool:
    """Whether so many more votes could draw anybody level with whoever leads."""
    first, second, *_ = *sorted(steps.count(votes).values(), reverse=True), 0, 0
    return pointers > 0 and first - second <= pointers


def ask_who_has_most(
    game: Likely, card: Card, candidates: Sequence[Player], votes: Votes
) -> Steps[list[Player]]:
    # The verdict is the people's, even on a bot's turn.
    asked = None if game.current.bot else game.current
    named = yield from steps.WhoHasMost(asked, [*candidates, None], card, votes).ask()
    if named != TIE:
        return [named] if isinstance(named, Player) else []
    in_seat_order = sorted(candidates, key=lambda player: player.seat)
    tied = yield from steps.WhoTied(asked, groups(in_seat_order, 2), in_seat_order, votes).ask()
    return list(tied)


def decide(game: Likely, finalists: list[Player]) -> Steps[None]:
    """The table votes for the winner, if anybody in it is neutral. Cards settle what is left."""
    if any(not (p.bot or p.leaving or p in finalists) for p in game.seated):
        yield steps.DeciderBegins(None, finalists)
        picked = yield from settle(game, DECIDER, finalists)
        finalists = [p for p in picked if not p.leaving] or [p for p in finalists if not p.leaving]
    if len(finalists) == 1:
        game.finish(finalists, play_off.WON_A_PLAY_OFF)
    elif finalists:
        yield from play_off.draw_for_the_win(game, finalists)
