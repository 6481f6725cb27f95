"""A tour meets only some entries of the games' lists, so here each is measured on its own."""

from itertools import permutations

from device.box.drawing.canvas import WIDTH
from device.box.drawing.font import SMALL
from device.box.drawing.layout import pages
from device.box.screens import text
from device.box.screens.hints import REMARK_WIDTH
from device.box.screens.quickfire import SIGNS, set_out
from device.box.text import TOLD_AGAIN
from device.engine.answers import fold
from device.engine.measure import Measure
from device.engine.state import Player
from device.games.deal import lists as deal
from device.games.deal import text as deal_text
from device.games.dungeon import text as dungeon_text
from device.games.dungeon import trivia
from device.games.likely.state import CARDS as LIKELY
from device.games.potato.categories import CATEGORIES
from device.games.quiz.questions import QUESTIONS
from device.games.quizzing.wording import for_the_table
from device.games.ring.deck import CARD_SET as RING
from device.games.turning import text as turning_text
from device.games.turning.state import Turned
from device.language import parts_of
from device.session import text as session_text
from device.session.names import DEALT_NAMES, LONGEST_DEALT
from device.session.view import Words


def faults_in_lists(viewer):
    yield from _quiz(viewer)
    yield from _dealt_names(viewer)
    on_one_page = [
        *(Words("", card.text(), card.picture) for card in LIKELY),
        *(Words("Wilhelmina, do this", activity()) for activity in deal.ACTIVITIES),
        *(
            Words(headline, question, "dungeon/crone")
            for question, answer in (parts_of(entry, most=2) for entry in trivia.QUESTIONS)
            for headline in (dungeon_text.ASK_THIS(), answer)
        ),
    ]
    yield from (
        f"{words[:2]} needs two pages"
        for words in map(viewer.word_fields, on_one_page)
        if len(pages(words)) > 1
    )
    player = Player(0, "Wilhelmina", 0)
    on_one_line = [
        *(deal_text.RULE_BANNER(rule=rule()) for rule in deal.RULES),
        *(
            turning_text.RULE_BANNER(rule=Turned(card, player, player).reminder)
            for card in RING.cards.values()
            if card.turns
        ),
        text.PRESS_ANY(),
    ]
    yield from (
        f"{line!r} is wider than a line"
        for line in map(viewer.word, on_one_line)
        if _over(line, WIDTH)
    )
    remarks = [session_text.GOT(name="Priya", drinks=Measure()(2)), text.NOT_SAVING()]
    remarks += [TOLD_AGAIN, text.NEEDS_LETTERS, text.LETTERS_AT_MOST(count=40)]
    yield from (
        f"{line!r} is wider than a line"
        for line in map(viewer.word, remarks)
        if _over(line, REMARK_WIDTH)
    )
    for category in map(viewer.word, (*CATEGORIES, *deal.CATEGORIES)):
        if len(SMALL.wrap(f"{category}!", WIDTH)) > 2:
            yield f"{category!r} is longer than two lines"


def _over(line, width):
    return SMALL.width(line) > width


def _quiz(viewer):
    for asked, offered in map(for_the_table, QUESTIONS):
        question, *answers = map(viewer.word, (asked, *offered))
        if len(set(map(fold, answers))) < len(answers):
            yield f"{question!r} has the same answer twice"
        # Only which two lie side by side changes the room that they take.
        orders = [o for o in permutations(answers) if o[0] < o[3] and o[1] < o[2]]
        if not all(set_out(question, dict(zip(SIGNS, o, strict=True)), True) for o in orders):
            yield f"{question!r} does not fit one screen with {answers}"


def _dealt_names(viewer):
    names = list(map(viewer.word, DEALT_NAMES))
    for name in names:
        if len(name) > LONGEST_DEALT:
            yield f"the dealt name {name!r} is over {LONGEST_DEALT} letters"
        if [other[:2] for other in names].count(name[:2]) > 1:
            yield f"the dealt name {name!r} starts like another"
