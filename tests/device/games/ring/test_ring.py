"""Ring of Fire: its deck, its kings, and a table that plays it by buttons."""

from collections import Counter

import pytest

from device.box.drawing import pictures
from device.box.drawing.canvas import WIDTH
from device.box.drawing.font import SMALL
from device.engine.measure import Measure
from device.engine.report import report
from device.engine.state import Player
from device.games.ring.deck import CARD_SET, KINGS, MOST_TURNS, RANKS
from device.games.ring.game import LIT
from device.games.turning import board, text
from device.games.turning.state import Turned
from tests.gallery import LONGEST
from tests.pace.model import measure
from tests.support.box import scene_of, venue
from tests.support.table import each, start
from tests.support.told import accounts, shows, told

CARDS = list(CARD_SET.cards.values())


def turns_of(match):
    """Plays to the end, yielding each card's key just after it is turned."""
    while match.prompt:
        turning = match.prompt.id == "turn"
        match.answer(match.bot_answer())
        if turning:
            yield match.state.turned[-1]


def test_the_deck_is_thirteen_ranks_in_four_suits():
    ranks, suits = zip(*(key.split("-") for key in CARD_SET.deck), strict=True)
    assert len(set(CARD_SET.deck)) == 52
    assert (set(Counter(ranks).values()), set(Counter(suits).values())) == ({4}, {13})


def test_every_card_has_its_own_face_and_every_rank_its_own_picture():
    def different(names):
        return len({pictures.picture(name).frames[-1].tobytes() for name in names})

    assert different(card.face for card in CARDS) == 52
    assert different(card.picture for card in CARDS) == 13
    assert len({words for rank in RANKS for words in rank.texts}) == 48


def test_no_card_costs_anyone_more_than_one():
    assert {card.drinks for card in CARDS} == {1}


def test_every_rule_fits_the_resting_screen_with_the_longest_names():
    players = [Player(0, name, 0) for name in (*LONGEST, "W" * 10)]
    rules = [Turned(card, p, p).reminder for card in CARDS if card.turns for p in players]
    assert max(SMALL.width(text.RULE_BANNER(rule=rule)) for rule in rules) <= WIDTH


def test_the_fourth_king_ends_it_and_any_card_can_come_up_before():
    games = [list(turns_of(start("ring", 4, seed=seed))) for seed in range(30)]
    for turned in games:
        assert len(set(turned)) == len(turned) <= MOST_TURNS
        assert sum(key.startswith("king") for key in turned) == 4
        assert turned[-1].startswith("king")
    assert {key for turned in games for key in turned} == set(CARD_SET.cards)
    assert len(set(map(len, games))) > 5


def test_each_king_lights_a_crown_and_costs_nobody_anything():
    match, headlines = start("ring", 4), []
    for key in turns_of(match):
        if CARD_SET.cards[key] in KINGS:
            headlines.append(told(match).splitlines()[0])
            lit = [getattr(layer, "tint", None) for layer in match.game.show.lights(match.state)]
            assert lit.count(LIT) == len(headlines)
            assert not any(account.servings for account in accounts(match))
    assert headlines == ["The first king", "The second king", "The third king", "The last king!"]


@pytest.mark.parametrize("seed", range(5))
def test_the_lowest_count_wins(seed):
    match = start("ring", 5, seed=seed)
    list(turns_of(match))
    counts = dict(zip(each(match, "name"), each(match, "drinks"), strict=True))
    lowest = [name for name, count in counts.items() if count == min(counts.values())]
    assert report(match)["over"] == {"winners": lowest, "ending": "closing card"}


def test_the_ring_has_a_light_for_each_card_which_goes_out_when_it_is_turned():
    match = start("ring", 4)
    for number, _ in enumerate(turns_of(match), 1):
        ring = match.game.show.lights(match.state)[:52]
        assert [len(light.cells) for light in ring] == [1] * 52
        assert sum(light.colours == [board.TURNED] for light in ring) == number


def test_someone_who_is_not_drinking_is_handed_only_points():
    match, say = start("ring", 3), Measure(not_drinking=["Bo"])
    handed = set()
    while match.prompt:
        match.answer(match.bot_answer())
        handed |= {(s.player.name, s.word) for a in accounts(match, say) for s in a.servings}
    assert handed == {("Ada", "sip"), ("Bo", "point"), ("Cy", "sip")}


def test_a_rule_is_shown_read_again_reported_and_lifted_by_buttons(switch_on):
    box = switch_on(seed=3, settings=venue(word="point"), lit=False).seat("Ada", "Bo", "Cy", "Di")
    box.start("ring")
    while not (box.match.state.rule and box.screen == "turn"):
        box.press("a")
    rule = box.match.state.card_of(box.match.state.rule)
    assert shows(box.press("right"), f"Rule: {rule.reminder}")
    assert shows(box.press("right", "a"), "It lasts 6 more turns.")
    before = box.read_on().match.state.named("Cy").drinks
    assert shows(box.press("menu").choose("Rule broken", "Cy"), "Cy: 1 point")
    assert box.match.state.named("Cy").drinks == before + 1
    while not shows(box, "Rule over:"):
        assert box.press("a").screen != "over"
    assert "Rule:" not in box.read_on().press("right").text


@pytest.mark.parametrize("players", [2, 8])
def test_at_a_tables_pace_it_takes_under_ten_minutes(players):
    assert 2 < measure("ring", seeds=1, players=players).minutes < 10


def test_the_word_to_rhyme_with_stays_on_show_while_the_clock_runs(switch_on):
    box = switch_on(lit=False).start("ring", 3)
    while "Who got stuck?" not in box.text or "rhyme" not in box.match.question.card.text:
        box.press("a")
        assert box.presses < 200
    assert 'rhyme with "' in box.text


@pytest.mark.parametrize("phones", [False, True])
@pytest.mark.sweep(taking="False")
def test_at_most_a_fifth_of_the_presses_only_go_on(phones):
    assert measure("ring", phones, seeds=10).share_going_on <= 0.2


@pytest.mark.parametrize("names_themselves", [False, True])
def test_a_losers_drink_waits_unless_they_named_themselves_on_a_row_that_said_so(names_themselves):
    match = start("ring", 4)
    while match.prompt.id != "loser":
        match.answer(match.bot_answer())
    first, *_, own, _ = scene_of(match).choices
    assert (first.note, own.note) == ("", "You get 1 sip.")
    match.choose((own if names_themselves else first).then)
    assert accounts(match)[0].must_be_read != names_themselves
