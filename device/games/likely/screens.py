"""How Most Likely To puts its questions and tells its events."""

from collections.abc import Sequence
from typing import assert_never

from device.engine.measure import Measure
from device.engine.messages import Countdown, Joins, Message, Revealed, Suspense, names_of
from device.engine.scenes import Choice, Choose, Scene, Sealed, Ticks
from device.engine.state import Player
from device.engine.steps import Drank
from device.games.likely import piles, steps, text
from device.games.likely.state import DECIDER, Likely
from device.games.likely.steps import PASS, POINTS, TIE, Votes, count, most_voted
from device.games.turning import board, messages, screens
from device.games.turning import text as turning_text
from device.games.turning.cards import Card
from device.games.turning.steps import CardTurned
from device.language import lines, listed
from device.lights import CLEARED

SECONDS_TO_VOTE = 20


def scene(game: Likely, question: steps.LikelyQuestion, say: Measure) -> Scene:
    match question:
        case steps.Vote(_, options, card):
            return Sealed(
                _ballot(card.text, options, card),
                Message(card.text, picture=card.picture, lesson="voting" * (card is not DECIDER)),
                SECONDS_TO_VOTE,
                too_late=PASS,
                without_a_phone=POINTS,
            )
        case steps.LastVote(player, options, card):
            return _ballot(text.YOUR_VOTE(name=player.name), options, card)._replace(text=card.text)
        case steps.WhoHasMost():
            return _who_has_most(game, question)
        case steps.WhoTied(candidates=candidates, votes=votes):
            secret = listed(_with_votes(player, votes) for player, _ in count(votes).most_common())
            return Ticks(text.WHO_TIED(), candidates, secret, "likely/point", least=2)
        case _:
            return screens.scene(game, question, say)


def what_now(question: steps.LikelyQuestion) -> str:
    match question:
        case steps.Vote():
            return text.HELP_VOTE
        case steps.LastVote():
            return text.HELP_LAST_VOTE
        case steps.WhoHasMost(votes=votes):
            return text.HELP_ADD_UP if count(votes) else text.HELP_MOST
        case steps.WhoTied():
            return text.HELP_TIED
        case _:
            return screens.what_now(question)


def message(game: Likely, event: steps.LikelyEvent, say: Measure) -> Message:
    match event:
        case CardTurned(player):
            # Its words come with the vote or the count to three, whichever follows.
            return Message(about=player, turn_over=messages.place_of_latest(game))
        case Drank(player):
            return Message(about=player, joins=Joins.PREVIOUS)
        case steps.Pointing() | steps.Opened() | steps.Settled() | steps.DeciderBegins():
            return _own_message(game, event)
        case _:
            return messages.message(game, event, say)


def _own_message(game: Likely, event: steps.OwnEvent) -> Message:
    match event:
        case steps.Pointing(_, card, pointers, are_all):
            names = names_of(pointers)
            how = text.ALL_POINT() if are_all else text.SOME_POINT(names=names)
            told = Message("", lines(card.text, how), card.picture, "clash")
            return told._replace(countdown=Countdown(text.POINT()), covers_the_board=True)
        case steps.Opened(_, votes):
            return _opened(game, votes) if count(votes) else Message()
        case steps.Settled():
            return _settled(game, event)
        case steps.DeciderBegins(_, finalists):
            said = lines(messages.are_level(finalists), text.VOTE_FOR_THE_WINNER())
            return Message(turning_text.PLAY_OFF(), said, DECIDER.picture, "clash", hold=True)
        case _:
            assert_never(event)


def _ballot(title: str, options: Sequence[steps.Ballot], card: Card) -> Choose:
    candidates = [each for each in options if isinstance(each, Player)]
    names = _by_seat(candidates)
    choices = [*(Choice(p.name, p, about=p) for p in names), Choice(text.I_PASS(), PASS)]
    return Choose(title, choices, start=names.index(candidates[0]), picture=card.picture)


def _by_seat(candidates: Sequence[Player]) -> list[Player]:
    """A name keeps its place from card to card. Only the cursor's start goes round the table."""
    return sorted(candidates, key=lambda player: player.seat)


def _with_votes(player: Player, votes: Votes) -> str:
    number = count(votes)[player]
    return text.WITH_VOTES(name=player.name, number=number) if number else player.name


def _who_has_most(game: Likely, question: steps.WhoHasMost) -> Choose:
    """Secret votes stand beside the names, and the cursor starts on whoever leads by them."""
    votes, counts = question.votes, count(question.votes)
    candidates = [player for player in question.options if player]
    names = _by_seat(candidates)
    suggested = most_voted(votes)[0] if counts else candidates[(len(candidates) - 1) // 2]
    choices = [
        Choice(
            _with_votes(p, votes),
            p,
            lights=[CLEARED, *piles.piles(game, votes, [p])] if counts else (),
            about=p,
        )
        for p in names
    ]
    return Choose(
        text.WHO_WAS_PICKED(),
        [*choices, Choice(text.A_TIE(), TIE), Choice(turning_text.NOBODY(), None)],
        text.ADD_THE_FINGERS() if counts else "",
        start=names.index(suggested),
        picture=question.card.picture,
    )


def _opened(game: Likely, votes: Votes) -> Message:
    """It gives no result, so that no page is ahead of the matrix."""
    one_by_one = Suspense(text.VOTES_ARE_IN(), "likely/point", [*piles.seat_by_seat(game, votes)])
    return Message(
        text.VOTES_ARE_IN(),
        sound="magic",
        lights=[CLEARED, *piles.piles(game, votes, most_voted(votes))],
        unveiling=[one_by_one],
        covers_the_board=True,
    )


def _settled(game: Likely, settled: steps.Settled) -> Message:
    picked, votes = settled.picked, settled.votes
    if not votes and (settled.card is DECIDER or not picked):
        return Message()
    names = names_of(picked)
    # The next card may be turned from this page. Where phones vote, they have the count.
    said = board.cards_left(game) if game.cards_left and not votes else ""
    if settled.card is DECIDER and picked:
        headline = names if len(picked) == 1 else text.A_TIE()
    elif picked:
        headline = text.A_TIE() if len(picked) > 1 else ""
    else:
        headline = text.NOBODY_GETS_IT()
    return Message(
        headline,
        said,
        sound="good" if picked else "safe",
        about=picked[0] if len(picked) == 1 else None,
        # After a vote against the clock, the next one must not start in an empty room.
        hold=bool(votes),
        keeps_headline=len(picked) > 1,
        lights=[CLEARED, *piles.piles(game, votes, picked)] if count(votes) else (),
        reveal=_who_voted_for_whom(votes, picked),
        covers_the_board=True,
    )


def _who_voted_for_whom(votes: Votes, picked: Sequence[Player]) -> list[Revealed]:
    """The most votes first, and those who passed last."""

    def voters(named: Player | None) -> list[Player]:
        return [voter for voter in votes if votes[voter] is named]

    rows = [
        Revealed(text.FOR(name=named.name), voters(named), named in picked)
        for named, _ in count(votes).most_common()
    ]
    return [*rows, Revealed(text.NO_VOTE(), voters(None))] if voters(None) else rows
