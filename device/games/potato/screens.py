"""How hot potato puts its questions and tells what happened."""

from typing import assert_never

from device.engine.items import Item
from device.engine.measure import Measure
from device.engine.messages import Joins, Message, names_of
from device.engine.scenes import Relay, Scene, Spot, Squares
from device.engine.steps import Drank
from device.games.potato import steps, text
from device.games.potato.state import ROUNDS, Catcher, Potato
from device.language import lines, translated
from device.lights import block, cell

SHORTEST, LONGEST = 12, 32
"""The seconds between which a potato pops."""
TIP_AFTER = 1
"""After so many rounds the table has seen the way to pass back, and is told what it is for."""
POTATO, STEAM = block(4, 6, 8, 6), (cell(7, 2), cell(8, 2))


def scene(game: Potato, question: steps.PotatoQuestion, say: Measure) -> Scene:
    match question:
        case steps.Ready():
            return Squares([Spot(_round(game), text.DRAW(), None, STEAM)])
        case steps.WhoHeldIt(_, circle, category):
            named = category.text if isinstance(category, Item) else translated(category)
            starts = text.STARTS(name=circle[0].name, other=circle[1].name)
            return Relay(
                title=named,
                text=lines(starts, text.MAY_PASS_BACK() if game.turns == TIP_AFTER else ""),
                holders=circle,
                shortest=SHORTEST,
                longest=LONGEST,
                verb=text.START(),
                task=text.TASK(),
                picture="potato/cover",
                token="map/potato",
            )
        case _:
            assert_never(question)


def _round(game: Potato) -> str:
    if game.is_play_off:
        return text.PLAYING_OFF()
    return text.ROUND(number=game.turns + 1, total=max(ROUNDS, game.turns + 1))


def what_now(question: steps.PotatoQuestion) -> str:
    match question:
        case steps.Ready():
            return text.HELP_READY
        case steps.WhoHeldIt():
            return text.HELP_PASS
        case _:
            assert_never(question)


def message(game: Potato, event: steps.PotatoEvent, say: Measure) -> Message | None:
    match event:
        case steps.Flipped(player):
            return Message(about=player, turn_over=POTATO)
        case steps.Burnt(player, passer, loses_a_star):
            said = _where_the_star_went(player, passer, loses_a_star)
            return Message(text.POP(), said, "potato/pop", "roar", player, lesson="stars")
        case Drank():
            return Message(about=event.player, joins=Joins.PREVIOUS)
        case steps.Reversed():
            return Message(text.HALF_TIME(), text.OTHER_WAY(), "deal/reverse", "magic")
        case steps.PlayOff(_, leaders):
            said = text.LEVEL(names=names_of(leaders))
            return Message(text.PLAY_OFF(), said, "potato/star", "clash", hold=True)
        case steps.HeadStart(player, stars):
            said = text.HEAD_START(name=player.name, count=stars)
            return Message(text=said, about=player, joins=Joins.PREVIOUS)
        case _:
            assert_never(event)


def _where_the_star_went(holder: Catcher, passer: Catcher | None, loses_a_star: bool) -> str:
    if passer is None:
        return text.LOSES_A_STAR(name=holder.name)
    if loses_a_star:
        return text.TAKES_A_STAR(name=passer.name, other=holder.name)
    return text.WINS(name=passer.name, count=1)
