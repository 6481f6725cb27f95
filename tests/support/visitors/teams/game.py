"""The host opens each question, the teams answer at once, and the standings follow.

Every second answer is typed. The right one is always "Paris".
"""

from dataclasses import dataclass

from device.engine.game import Act, Game, Screens
from device.engine.messages import Message, Revealed
from device.engine.scenes import Choice, Choose, Score, Sealed, Spell
from device.engine.state import MAX_TEAMS, Player, State
from device.engine.steps import GO_ON, Happening, Question, Together

from . import COVER

QUESTIONS = 3
CITIES = ("Paris", "Lyon", "Nice", "Lille")
LATE, NO_PHONE = 1, 2
PICTURE = "common/question"
SECONDS = 0


@dataclass(eq=False)
class Team(Player):
    points: int = 0


@dataclass(eq=False)
class Teams(State[Team]):
    pass


class Next(Question):
    id, always, for_the_host = "next", True, True


class City(Question):
    id = "city"

    def possible(self):
        return LATE, NO_PHONE


class Marked(Happening):
    answers: dict


class Ranked(Happening):
    pass


def turn(game):
    yield from Next(None, GO_ON).ask()
    answers = yield from Together([City(team, None) for team in game.seated]).ask()
    for team, answer in answers.items():
        team.points += answer == CITIES[0]
    yield Marked(None, answers)
    yield Ranked(None)
    if game.turns + 1 == QUESTIONS:
        game.finish([team for team in game.seated if place_of(game, team) == 1], "most points")


def place_of(game, team):
    return 1 + sum(other.points > team.points for other in game.seated)


def scene(game, question, say):
    if isinstance(question, Next):
        return Choose("", [Choice(f"Question {game.turns + 1}", None)])
    title, is_typed = "What is the capital of France?", game.turns % 2
    own = Spell(title, 40) if is_typed else Choose(title, [Choice(city, city) for city in CITIES])
    shown = Message(title, picture=PICTURE, arrows=() if is_typed else CITIES)
    return Sealed(own, shown, SECONDS, too_late=LATE, without_a_phone=NO_PHONE)


def message(game, event, say):
    if isinstance(event, Ranked):
        return Message("Standings", standings=True, hold=True)
    said = {LATE: "Late", NO_PHONE: "No phone"}
    reveal = [
        Revealed(
            said.get(one, one), [t for t, a in event.answers.items() if a == one], one == "Paris"
        )
        for one in dict.fromkeys([CITIES[0], *event.answers.values()])
    ]
    return Message(CITIES[0], reveal=reveal, hold=True)


def nothing(game, team=None):
    yield from ()


GAME = Game(
    id="teams",
    seats=range(1, MAX_TEAMS + 1),
    state=Teams,
    player=Team,
    setup=nothing,
    turn=turn,
    acts={"join": Act(nothing), "leave": Act(nothing)},
    props=(),
    drinking=False,
    is_hosted=True,
    show=Screens(
        title=COVER.title,
        blurb="The most points win.",
        scene=scene,
        what_now=lambda question: "Answer.",
        message=message,
        scores=lambda game: [Score(t, str(t.points), place=place_of(game, t)) for t in game.seated],
        lights=lambda game: [],
        story=lambda game, say: "The most points win.",
        lessons={},
        crib=lambda game: CITIES[0],
    ),
)
