"""How long the modelled people take over things, and what they choose."""

import re
from itertools import islice

from tests.support.box import routes
from tests.support.wander import sensible_answer

WORDS_A_SECOND = 3
PRESS, HAND_OVER = 1.5, 3.0
"""This and the rest are in seconds."""
THINK = 2.0
"""Before any choice between two things or more."""
SAY_A_LINE = 5.0
"""Aloud, with the laugh. A notice whose question has `speakers` waits for each of them."""
AGREE = 4.0
"""In place of THINK, if the whole table decides."""
INVENT = 10.0
"""In place of that, to make up a line."""
LETTERS_A_SECOND = 2.5
_ANIMALS = ("llama", "goose", "moose", "otter", "sloth", "camel", "hippo", "koala")
LINES, A_NUMBER = [f"a very tired {animal}, sadly" for animal in _ANIMALS], "1500"
"""What they type. Each seat has a line of its own, or there would be nothing to vote on."""
GOING_ON = ("Go on", "More", "OK")
MOST_ROUTES = 3000
_JAPANESE = re.compile("[ぁ-ヺー一-鿿]")


def words_in(lines):
    """Japanese has no spaces, so two of its characters count as a word."""
    said = " ".join(lines)
    spaced = [word for word in _JAPANESE.sub(" ", said).split() if any(map(str.isalnum, word))]
    return len(spaced) + len(_JAPANESE.findall(said)) / 2


def to_read(lines):
    return words_in(lines) / WORDS_A_SECOND


def without_the_scores(lines, names):
    """A line of nothing but a name, its first letters or a figure takes only a glance."""

    def is_a_name_or_a_figure(word):
        letters = "".join(filter(str.isalpha, word))
        return any(name.startswith(letters) for name in names)

    return [line for line in lines if not all(map(is_a_name_or_a_figure, line.split()))]


def varied(seconds, rng):
    """Some are quick and some are slow, and a round waits for the slowest."""
    return seconds * rng.uniform(0.5, 1.5)


def choice_of(match, scene, rng, trusted=()):
    """The bot's answer and the way to it. If the screen does not offer that one, any that it does.

    They steer to what they want, except at the `trusted` questions, where they take the cursor's.
    """
    if match.prompt.id in trusted:
        way, answer = next(each for each in routes(scene) if each[0][0][1] == scene.start)
        return match.spell(answer), way
    wanted = match.bot_answer() if match.game.bot else sensible_answer(match, rng)
    offered = []
    for way, answer in islice(routes(scene), MOST_ROUTES):
        if match.spell(answer) == wanted:
            return wanted, way
        offered.append((match.spell(answer), way))
    return rng.choice(offered) if offered else (wanted, [])
