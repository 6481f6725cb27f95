"""How each event of a card-turning game is told."""

from collections.abc import Sequence
from typing import assert_never

from device.engine.items import Who
from device.engine.measure import Measure
from device.engine.messages import Joins, Message, Sound, names_of, picture_for
from device.engine.state import Player
from device.engine.steps import Drank
from device.games.turning import steps, text
from device.games.turning.board import place_of_card
from device.games.turning.cards import HIGH_CARDS, Card
from device.games.turning.state import Turned, Turning
from device.language import lines
from device.lights import block

_PICTURES: dict[Who, str] = {
    "me": "turning/me",
    "left": "deal/left1",
    "right": "deal/right1",
    "choose": "deal/choose1",
    "everyone": "common/everyone",
    "others": "turning/others",
    "loser": "turning/contest",
    "nobody": "turning/card",
}
"""For a card with no picture of its own."""
_SOUNDS: dict[Who, Sound] = {
    "me": "bad",
    "left": "sneak",
    "right": "sneak",
    "choose": "magic",
    "everyone": "good",
    "others": "good",
    "loser": "clash",
    "nobody": "safe",
}


def message(game: Turning, event: steps.TurningEvent, say: Measure) -> Message:
    match event:
        case steps.FaceShown(player, card):
            return Message(
                picture=card.face, about=player, joins=Joins.NEXT, turn_over=place_of_latest(game)
            )
        case steps.CardTurned(_, turned):
            return _card(game, turned, say)
        case Drank(player, _, why):
            return _drank(player, why)
        case steps.Lifted(_, turned, replaced):
            if replaced:
                return Message(text=text.REPLACES(), joins=Joins.PREVIOUS)
            return Message(text=text.LIFTED(rule=turned.reminder), hold=True, joins=Joins.PREVIOUS)
        case steps.Stumbled(player):
            return Message(text=text.STUMBLED(), about=player, joins=Joins.NEXT)
        case steps.OwnedUp(player):
            return Message(about=player, agreed=True, joins=Joins.NEXT)
        case steps.HeadStart(player, count):
            start = text.HEAD_START(name=player.name, start=count)
            return Message(text=start, about=player, joins=Joins.PREVIOUS)
        case steps.DrawingBegins(_, finalists):
            said = lines(are_level(finalists), text.EACH_DRAWS())
            return Message(text.PLAY_OFF(), said, "common/card-back", "clash", hold=True)
        case steps.Drew():
            return _drew(game, event)
        case _:
            assert_never(event)


def are_level(finalists: Sequence[Player]) -> str:
    return text.ARE_LEVEL(names=names_of(finalists))


def picture(game: Turning, card: Card, say: Measure) -> str:
    """An owner may have chosen a picture of a drink, which not every table may be shown."""
    name = card.picture or ("deal/rule" if card.turns else _PICTURES[card.who])
    for player in game.seated:
        if not player.bot:
            name = picture_for(say.word_for(player, card.drinks), name)
    return name


def _card(game: Turning, turned: Turned, say: Measure) -> Message:
    card, player = turned.card, turned.me
    # Any other card may ask something of the people.
    is_a_bots_own = player.bot and card.who == "me" and not card.turns
    stays_on_the_question = card.is_brief and card.who in ("choose", "loser")
    return Message(
        turned.worded(card.title),
        lines(
            turned.worded(card.text),
            text.LASTS(count=card.turns) if card.turns else "",
        ),
        picture(game, card, say),
        "magic" if card.turns else _SOUNDS[card.who],
        about=player,
        hold=not (is_a_bots_own or stays_on_the_question),
        lesson="rules" if card.turns and card.drinks else "",
        turn_over=() if card.face else place_of_latest(game),
    )


def _drew(game: Turning, drew: steps.Drew) -> Message:
    leads = drew.leader is drew.player
    praise = text.BEATS_THEM_ALL() if game.over else text.LEADS()
    return Message(
        text.DREW(name=drew.player.name, card=HIGH_CARDS[drew.card]),
        praise if leads else text.NOT_ENOUGH(name=drew.leader.name),
        f"faces/{drew.card}",
        "good" if leads else "bad",
        drew.player,
        turn_over=block(7, 7, 2, 2),
    )


def _drank(player: Player, why: steps.Why) -> Message:
    if why == "breach":
        return Message(text.BREACH(), "", "deal/breach", "bad", about=player)
    if why.who == "choose":
        return Message(text=text.CHOSEN(), about=player)
    if why.who == "loser":
        return Message(text="" if player.bot else why.contest.outcome(), about=player)
    return Message(joins=Joins.PREVIOUS)


def place_of_latest(game: Turning) -> Sequence[int]:
    return place_of_card(game, len(game.turned) - 1)
