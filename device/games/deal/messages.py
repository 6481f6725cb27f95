"""How each event of Deal or No Drink is told."""

from typing import assert_never

from device.engine.measure import Measure
from device.engine.messages import Joins, Message, Sound, picture_for
from device.engine.steps import Drank
from device.games.deal import steps, text
from device.games.deal.board import CELLS, rule_in_force
from device.games.deal.own_tiles import USUAL_PICTURES
from device.games.deal.state import Deal, Drinker
from device.games.deal.tiles import Tile
from device.language import lines, translated


def message(deal: Deal, event: steps.DealEvent, say: Measure) -> Message | None:
    name = event.player.name
    about = Message(about=event.player, hold=not event.player.bot)
    outcome = about._replace(joins=Joins.PREVIOUS)
    match event:
        case steps.Flipped():
            return _flipped(deal, event, say)
        case Drank(player, _, why):
            # Whoever still has an Alt was asked. A round is for the whole table to read.
            asked = deal.players[player.id].alts > 0 and (why == "breach" or not why.is_a_round)
            if why == "breach":
                return Message(text.BREACH(), "", "deal/breach", about=player, agreed=asked)
            return outcome._replace(hold=False, agreed=asked)
        case steps.Missed():
            return outcome._replace(
                text=text.MISSED(name=name), picture="deal/missed", sound="safe", hold=False
            )
        case steps.Blocked(player):
            return about._replace(
                headline=text.BLOCKED(),
                text=text.BLOCKED_TEXT(name=name),
                picture="deal/blocked",
                sound="safe",
                hold=False,
            )
        case steps.Dodged(player):
            if not player.bot:
                return None  # their activity follows, as a notice of its own
            return about._replace(headline=text.DODGES(name=name), picture="deal/dodge", hold=False)
        case steps.Stumbled():
            return outcome._replace(text=text.STUMBLED(name=name))
        case steps.MadeRule():
            return about._replace(
                headline=rule_in_force(deal) or text.SAY_THE_RULE(name=name),
                text=text.RULE_MADE(),
                picture="deal/rule",
                sound="magic",
                hold=True,
            )
        case steps.Skipped():
            return about._replace(headline=text.SKIPPED(name=name), picture="deal/skip", hold=False)
        case steps.WentOut():
            return about._replace(
                headline=text.WENT_OUT(name=name),
                text=text.WENT_OUT_TEXT(limit=deal.variant.max_shots),
                picture="deal/out",
                sound="out",
                hold=True,
            )
        case steps.HeadStart(_, count):
            return outcome._replace(text=text.HEAD_START(name=name, start=count))
        case _:
            assert_never(event)


def _flipped(deal: Deal, event: steps.Flipped, say: Measure) -> Message:
    player, tile = event.player, event.tile
    # The shots of a player with no Alt have been counted by now.
    word = say.word_for(player, tile.drinks if player.alts and tile.effect == "me" else 0)
    said = ""
    sound: Sound = "good"
    match tile.effect:
        case "me" | "left" | "right":
            said, sound = reason(deal, player, tile), "bad"
        case "everyone" | "others":
            sound = "drink"
        case "nobody":
            said, sound = "" if tile.own else text.SAFE(name=player.name), "safe"
        case "reverse":
            said, sound = text.REVERSED(), "magic"
        case "skip":
            said, sound = text.SKIPS(name=player.name), "bad"
        case "immunity":
            said = text.IMMUNE(name=player.name)
        case "choose" | "loser" | "waterfall" | "categories" | "rule":
            sound = "magic"
        case _:
            assert_never(tile.effect)
    return Message(
        translated(tile.title),
        lines(tile.words, "" if tile.words and tile.effect == "me" else said),
        picture_for(word, picture(deal, tile)),
        sound,
        about=player,
        hold=tile.own,
        turn_over=() if deal.real_cards else CELLS[event.number],
    )


def reason(deal: Deal, flipper: Drinker, tile: Tile) -> str:
    """Why the tile's shots go to whom they do."""
    match tile.effect:
        case "left" | "right":
            if deal.direction == 1:
                side = text.ON_THE_LEFT if tile.effect == "left" else text.ON_THE_RIGHT
            else:
                side = text.REVERSED_TO_RIGHT if tile.effect == "left" else text.REVERSED_TO_LEFT
            return side(name=flipper.name)
        case "choose":
            return text.CHOSEN_BY(name=flipper.name)
        case "categories":
            return text.LOST_CATEGORIES()
        case "loser":
            return text.NAMED()
        case "everyone" | "others":
            return text.A_ROUND_FROM(name=flipper.name)
    return text.OWN_TILE()


def picture(deal: Deal, tile: Tile) -> str:
    """An arrow points at whom it hits, also when play has been reversed."""
    if tile.effect in ("left", "right") and tile.picture == USUAL_PICTURES[tile.effect]:
        points_left = (tile.effect == "left") == (deal.direction == 1)
        return USUAL_PICTURES["left" if points_left else "right"]
    return tile.picture
