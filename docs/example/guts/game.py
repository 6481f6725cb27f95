"""What guts hands to the box, with its screens and its bot."""

from collections.abc import Sequence

from device.engine.game import Act, Game, Screens
from device.engine.luck import Luck
from device.engine.measure import Measure
from device.engine.messages import Joins, Message, Revealed
from device.engine.scenes import Choice, Choose, Scene, Score, Sealed
from device.engine.touch import Held

from . import COVER, rules, text
from .rules import Gambler, Guts, GutsEvent, Shown, Stay


def scene(game: Guts, question: Stay, say: Measure) -> Scene:
    own = Choose(text.IN_OR_OUT(), [Choice(text.IN(), True), Choice(text.OUT(), False)])
    shown = Message(text.IN_OR_OUT(), picture="common/dice", lesson="stay")
    return Sealed(own, shown, seconds=20, too_late=False)


def secret(game: Guts, dice: Sequence[int]) -> list[Held]:
    return [Held("", str(die)) for die in dice]


def bot(game: Guts, question: Stay, luck: Luck) -> bool:
    return question.secret[0] > luck.choice(range(2, 6))


def message(game: Guts, event: GutsEvent, say: Measure) -> Message:
    if not isinstance(event, Shown):
        return Message(joins=Joins.PREVIOUS)
    best = max(event.dice.values(), default=0)
    lines = [Revealed(name, wins=die == best, faces=[die]) for name, die in event.dice.items()]
    return Message(text.SHOWDOWN() if lines else text.NOBODY(), reveal=lines, hold=True)


GAME = Game(
    id="guts",
    seats=range(2, 9),
    state=Guts,
    player=Gambler,
    setup=rules.nothing,
    turn=rules.turn,
    acts={"join": Act(rules.nothing), "leave": Act(rules.leave)},
    props=(),
    bot=bot,
    player_view=lambda game, player: {"stars": player.stars},
    show=Screens(
        title=COVER.title,
        blurb=text.BLURB,
        scene=scene,
        what_now=lambda question: text.HELP,
        message=message,
        scores=lambda game: [Score(p, str(p.stars)) for p in game.seated],
        lights=lambda game: [],
        story=lambda game, say: text.STORY(),
        lessons=text.LESSONS,
        secret=secret,
    ),
)
