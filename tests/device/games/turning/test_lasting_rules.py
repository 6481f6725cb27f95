"""Rules that last some turns and then lift."""

from dataclasses import dataclass

import pytest

from device.box.drawing.canvas import WIDTH
from device.box.drawing.font import SMALL
from device.engine.game import Cover
from device.engine.match import Match
from device.engine.report import report
from device.engine.steps import Lay, Reshuffle, Shuffle
from device.errors import Refused
from device.games.turning import board
from device.games.turning.cards import Card, CardSet
from device.games.turning.game import turning_game
from device.games.turning.rules import DECK
from device.games.turning.state import Turning
from tests.support.box import scene_of
from tests.support.table import asked, each, start
from tests.support.told import told

BLANK = Card("blank", "Blank", who="nobody")
VOTE = Card("vote", "Vote", who="loser")
WHISPER = Card("whisper", "Whisper", "Keep your voice down.", drinks=2, turns=2)
FLATTER = Card("flatter", "Praise {someone}", turns=5)


def dealt(*cards):
    """A match in which these come up in order, and blanks after them."""
    cards = [*cards, *[BLANK] * 9]

    @dataclass(eq=False)
    class Stacked(Turning):
        def choose_cards(self):
            return CardSet({card.key: card._replace(copies=20) for card in cards}, len(cards))

    game = turning_game("stacked", Cover("Stacked"), "", {}, Stacked, lambda game: [])

    def stack(state):
        """Each card is laid from a pile that holds no other."""
        yield Shuffle(DECK, [])
        for place, card in enumerate(cards):
            yield Reshuffle(DECK, [card.key])
            yield Lay(DECK, str(place))

    return start(game._replace(setup=stack), 4, "box")


def flip(match, times=1):
    for _ in range(times):
        match.answer("flip")
    return match


def banner(match):
    return board.banner(match.state)


def test_a_rule_costs_nothing_to_turn_and_says_how_long_it_lasts():
    match = flip(dealt(WHISPER))
    assert told(match) == "Whisper\nKeep your voice down.\nIt lasts 2 turns."
    assert each(match, "drinks") == [0, 0, 0, 0]


def test_a_rule_stays_on_the_resting_screen_for_its_turns_and_its_lifting_is_announced():
    match = dealt(WHISPER)
    banners = [banner(flip(match)) for _ in range(3)]
    assert banners == ["Rule: Whisper", "Rule: Whisper", "Cards left: 7"]
    assert told(match) == "Blank\nRule over: Whisper"


def test_the_referee_is_told_the_rule_and_its_lifting():
    match = flip(dealt(WHISPER), 2)
    rule = {"card": "whisper", "text": "Keep your voice down.", "turns": 1}
    assert report(match)["state"]["rule"] == rule
    assert [event["event"] for event in report(flip(match))["events"]] == ["card", "lifted"]


def test_the_rule_can_be_read_again_with_the_time_that_it_has_left():
    [page] = scene_of(flip(dealt(WHISPER), 2)).spots[1].then.beats
    assert (page.headline, page.text) == ("Whisper", "Keep your voice down.\nIt lasts 1 more turn.")


def test_a_new_rule_replaces_the_old_one_and_says_so():
    match = flip(dealt(FLATTER, WHISPER), 2)
    assert told(match).endswith("The old rule is over.")
    assert (banner(match), match.state.rule.turns_left) == ("Rule: Whisper", 2)


def test_breaking_a_rule_costs_its_drinks():
    match = flip(dealt(WHISPER))
    match.act("breach", "Cy")
    assert (each(match, "drinks"), asked(match)) == ([0, 0, 2, 0], ("turn", "Bo"))


def test_a_breach_in_the_middle_of_the_rules_last_turn_still_counts():
    match = flip(dealt(WHISPER, BLANK, VOTE), 3)
    match.act("breach", "Di")
    match.answer("nobody")
    assert (each(match, "drinks"), banner(match)) == ([0, 0, 0, 2], "Cards left: 9")
    assert each(Match(match.game, match.setup, match.log), "drinks") == [0, 0, 0, 2]


@pytest.mark.parametrize(
    ("card", "turns", "why"),
    [(WHISPER, 0, "no rule"), (WHISPER, 3, "no rule"), (WHISPER._replace(drinks=0), 1, "nothing")],
)
def test_there_is_no_breach_without_a_rule_that_costs_something(card, turns, why):
    with pytest.raises(Refused, match=why):
        flip(dealt(card), turns).act("breach", "Cy")


def test_a_rule_lifts_when_someone_whom_it_names_leaves_and_for_nobody_else():
    match = flip(dealt(FLATTER))
    named = banner(match).split()[-1]
    match.act("leave", "Ada")
    assert banner(match) == f"Rule: Praise {named}"
    match.act("leave", named)
    assert (match.state.rule, f"Rule over: Praise {named}" in told(match)) == (None, True)


@pytest.mark.parametrize("words", ["No talking of work", "NO SWEARING", "居酒屋", "Не шуметь"])
def test_the_resting_screen_never_cuts_a_title_short(words):
    titles = [f"{words} {words * 9}"[:length] for length in range(1, 30)]
    banners = [banner(flip(dealt(Card("rule", title, turns=1)))) for title in titles]
    assert max(map(SMALL.width, banners)) <= WIDTH
    assert f"Rule: {words}" in banners
    assert banners[-1] == "A rule is on. Press ► to read."
