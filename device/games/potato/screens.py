"""How hot potato puts its questions, tells what happened, and stands."""

from functools import partial
from math import inf
from typing import assert_never

from device.engine.items import Item
from device.engine.measure import Measure
from device.engine.messages import Joins, Message
from device.engine.scenes import Relay, Scene, Score, Spot, Squares
from device.engine.steps import Drank
from device.games.potato import steps, text
from device.games.potato.state import Catcher, Potato
from device.language import translated
from device.lights import Sprite, block, cell

SHORTEST, LONGEST = 12, 32
"""The seconds between which a potato pops."""
POTATO, STEAM = block(4, 6, 8, 6), (cell(7, 2), cell(8, 2))


def scene(game: Potato, question: steps.PotatoQuestion, say: Measure) -> Scene:
    match question:
        case steps.Ready():
            return Squares([Spot(text.ROUND(number=game.turns + 1), text.DRAW(), None, STEAM)])
        case steps.WhoHeldIt(_, circle, category):
            named = category.text if isinstance(category, Item) else translated(category)
            return Relay(
                title=named,
                text=text.STARTS(name=circle[0].name),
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


def what_now(question: steps.PotatoQuestion) -> str:
    match question:
        case steps.Ready():
            return text.HELP_READY
        case steps.WhoHeldIt():
            return text.HELP_PASS
        case _:
            assert_never(question)


def message(game: Potato, event: steps.PotatoEvent, say: Measure) -> Message | None:
    player = event.player
    match event:
        case steps.Flipped():
            return Message(about=player, turn_over=POTATO)
        case steps.Burnt(_, lives):
            said = text.LIVES_LEFT(count=lives) if lives else text.LAST_LIFE()
            return Message(text.POP(), said, "potato/pop", "roar", player)
        case Drank():
            return Message(about=player, joins=Joins.PREVIOUS)
        case steps.WentOut():
            headline = text.WENT_OUT(name=player.name)
            return Message(headline, text.WENT_OUT_TEXT(), "potato/out", "out", player, hold=True)
        case steps.HeadStart(_, lives):
            said = text.HEAD_START(name=player.name, count=lives)
            return Message(text=said, about=player, joins=Joins.PREVIOUS)
        case _:
            assert_never(event)


def scores(game: Potato) -> list[Score]:
    return [
        Score(
            p, str(p.lives), partial(_status, p), out=not p.lives, gauge=(p.lives, game.full_lives)
        )
        for p in game.seated
    ]


def _status(player: Catcher) -> str:
    return text.HAS_LIVES(count=player.lives) if player.lives else text.IS_OUT()


def lights(game: Potato) -> list[Sprite]:
    return [Sprite("potato/cover", seconds=inf)]


def story(game: Potato, say: Measure) -> str:
    if game.ending == "only bots left":
        return text.ONLY_BOTS()
    return text.LAST_ONE_IN(count=game.turns) if game.winners else text.NOBODY_LEFT()
