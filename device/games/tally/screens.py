"""How Tally's questions are put, its events told and its state shown."""

from typing import assert_never

from device.engine.dealer import Rolled
from device.engine.measure import Measure
from device.engine.messages import Message, Throw
from device.engine.scenes import Choice, Choose, Number, Scene, Score, Spot, Squares
from device.engine.steps import Drank
from device.games.tally import steps, text
from device.games.tally.rules import Tally
from device.lights import SEAT_COLOURS, Light, block


def scene(tally: Tally, question: steps.TallyQuestion, say: Measure) -> Scene:
    match question:
        case steps.Turn(_, moves):
            # Spots with no cells have no cursor on the matrix, and the arrows go through them.
            return Squares(
                [Spot(text.MOVES[move](), text.VERBS[move](), move, ()) for move in moves]
            )
        case steps.Who(_, players):
            return Choose(text.WHO(), [Choice(p.name, p, about=p) for p in players])
        case steps.HowMany(player, counts):
            return Number(text.HOW_MANY(name=player.name), counts, 1)
        case steps.HowManyDice(_, counts):
            return Number(text.HOW_MANY_DICE(), counts, tally.dice)
        case _:
            assert_never(question)


def what_now(question: steps.TallyQuestion) -> str:
    match question:
        case steps.Turn():
            return text.HELP_TURN
        case steps.Who():
            return text.HELP_WHO
        case steps.HowMany() | steps.HowManyDice():
            return text.HELP_NUMBER
        case _:
            assert_never(question)


def message(tally: Tally, event: steps.TallyEvent, say: Measure) -> Message:
    match event:
        case Drank(player):
            return Message(about=player)
        case Rolled(faces=faces, total=total):
            roller = tally.current
            throw = Throw(faces, total, SEAT_COLOURS[roller.seat])
            headline = text.ROLLS(name=roller.name, total=total)
            return Message(headline, about=roller, hold=True, throws=[throw])
        case _:
            assert_never(event)


def scores(tally: Tally) -> list[Score]:
    return [Score(player, str(player.drinks)) for player in tally.seated]


def lights(tally: Tally) -> list[Light]:
    return [Light(block(6, 6, 4, 4), [SEAT_COLOURS[tally.current.seat]])]


def story(tally: Tally, say: Measure) -> str:
    return text.STORY()
