"""The bot cannot read the opener. It has lines that follow almost any, and votes by lot."""

from typing import assert_never

from device.engine.luck import Luck
from device.games.punchline import steps
from device.games.punchline.state import Punchline
from device.language import phrase

LINES = (
    phrase("A pigeon with a clipboard"),
    phrase("It was like that when I got here"),
    phrase("A very angry goose"),
    phrase("Don't tell my mum"),
    phrase("More cheese"),
    phrase("I thought it was Tuesday"),
    phrase("One damp sock"),
    phrase("My lawyer says no comment"),
    phrase("Snails. They're gaining on us"),
    phrase("It's still moving"),
    phrase("Grandma's new boyfriend"),
    phrase("Trousers are optional"),
    phrase("A kazoo solo"),
    phrase("The cat is in charge now"),
    phrase("Glitter, everywhere"),
    phrase("We're out of biscuits"),
    phrase("A suspiciously warm potato"),
    phrase("I have no idea what I'm doing"),
    phrase("A tango with the tax inspector"),
    phrase("That wasn't mayonnaise"),
    phrase("Forty kilos of soup"),
    phrase("Just five more minutes"),
    phrase("An emotional support cactus"),
    phrase("Nobody fed the accountant"),
    phrase("A moustache with ambitions"),
    phrase("Oops, wrong planet"),
    phrase("My ex, on a tractor"),
    phrase("It looked bigger in the photo"),
    phrase("A nap that got out of hand"),
    phrase("The llama knows too much"),
)
"""Written by a language model. Add new ones at the end: a saved match knows them by their place."""


def answer(game: Punchline, question: steps.PunchlineQuestion, luck: Luck) -> object:
    match question:
        case steps.Write():
            fresh = [line for n, line in enumerate(LINES) if n not in game.bots_said]
            return str(luck.choice(fresh or LINES))
        case steps.Vote():
            # It has not heard what was said aloud, but to pass those over would be unfair.
            return luck.choice(range(1, len(question.ballot) + 1))
        case steps.Best(options=options):
            return luck.choice([entry for entry in options if entry])
        case steps.Theme(options=themes):
            return luck.choice(themes)
        case steps.SayAloud():
            return None
        case _:
            assert_never(question)
