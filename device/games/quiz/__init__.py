"""Pub quiz."""

from device.engine import items, options
from device.engine.game import Cover
from device.engine.options import Option, one_of, whole
from device.games.quiz import text
from device.games.quiz.topics import TOPICS
from device.language import phrase

ANY_TOPIC = ""
TOGETHER, TURNS = "together", "turns"
_SECONDS = {seconds: str(seconds) for seconds in (10, 15, 20, 30)}
OPTIONS = (
    Option(
        items.TOPIC,
        ANY_TOPIC,
        options.text(items.LONGEST_TOPIC),
        f"One of {', '.join(TOPICS)}, or a topic from your packs. Empty is any.",
        text.TOPIC,
        {ANY_TOPIC: text.ANY_TOPIC, **TOPICS},
        note=phrase("When a topic runs out, other questions follow."),
    ),
    Option(
        "answering",
        TOGETHER,
        one_of(TOGETHER, TURNS),
        '"together", or in "turns", which is the default with no matrix and no phones.',
        text.ANSWERING,
        {TOGETHER: text.EVERYBODY, TURNS: text.IN_TURNS},
        note=phrase("Everybody answers every question, or each gets their own."),
        for_one_reader=TURNS,
    ),
    Option(
        "seconds",
        15,
        whole(5, 60),
        "Seconds to answer a question.",
        text.SECONDS,
        _SECONDS,
        note=phrase("How long you have to answer each question."),
    ),
)
COVER = Cover(text.TITLE, "quiz/cover", OPTIONS)
