"""Trading Card Dungeon on the box, by buttons alone."""

from collections import Counter
from statistics import median

import pytest

from device.engine.luck import Luck
from device.games.cards.builtin import BUILTIN
from device.games.cards.card import MANA
from device.games.cards.game import GAME
from device.games.cards.screens import text
from hal.parts import ARROWS
from tests.support.box import NO_MATRIX
from tests.support.told import OWN_CARDS, OWN_DICE, shows, teach_everything

REAL = OWN_CARDS | OWN_DICE
TABLES = {
    "solo": {"players": 1},
    "rivals": {"players": 3},
    "partners": {"players": 2, "Play_as": "partners"},
}
DECK = [entry["card"].removesuffix(":flying") for entry in BUILTIN for _ in range(entry["count"])]


def at_the_table(match):
    """Honest dice, cards as common as the built-in deck's, and the bot's choices."""
    prompt, luck = match.prompt, Luck("table", match.state.turns, match.asked)
    if not prompt.chance:
        return match.bot_answer()
    if prompt.id == "roll":
        return sum(luck.dice(prompt.facts["dice"]))
    kind = {"character": "creature", "mana": "land"}.get(prompt.facts.get("for"), "")
    return luck.choice(prompt.options or [card for card in DECK if card.startswith(kind)])


def won(box):
    state = box.match.state
    winners = [state.players[winner] for winner in state.winners]
    assert box.screen == "over"
    assert all(set(hero.mana) == set(MANA) for hero in winners)
    return len(winners) == (len(state.players) if state.cooperative else 1)


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.sweep(taking="solo")
def test_a_game_is_won_within_the_press_budgets(box, table):
    teach_everything(box, GAME).start("cards", **TABLES[table])
    presses = Counter()
    while box.screen != "over":
        turn, before = box.match.state.turns, box.presses
        box.answer(box.match.bot_answer())
        presses[turn] += box.presses - before
    assert won(box)
    assert median(presses.values()) <= 3
    assert max(presses.values()) <= 8


def test_the_first_turn_comes_within_nine_presses_of_power_on(box):
    box.start("cards")
    assert (box.screen, box.presses <= 9) == ("turn", True)


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.sweep(taking="solo")
def test_a_game_is_won_with_real_cards_and_dice(box, table):
    assert won(box.start("cards", **TABLES[table], **REAL).play_out(at_the_table))


@pytest.mark.parametrize("prop", REAL)
@pytest.mark.sweep(taking="Cards")
def test_cards_and_dice_can_each_be_real_without_the_other(box, prop):
    assert won(box.start("cards", 1, **{prop: REAL[prop]}).play_out(at_the_table))


@pytest.mark.parametrize("mode", ["rivals", "partners"])
@pytest.mark.sweep(taking="partners")
def test_a_game_is_won_with_bots_in_every_seat_but_one(box, mode):
    assert won(box.start("cards", 4, bots=[1, 2, 3], Play_as=mode).play_out())


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.sweep(taking="solo")
def test_a_game_is_won_without_a_matrix(switch_on, table, pictures_drawn):
    box = switch_on(settings=NO_MATRIX).start("cards", **TABLES[table])
    assert pictures_drawn(box).count("symbols/face-down") == 25
    assert won(box.play_out())


@pytest.mark.parametrize("rows", [{}, REAL])
@pytest.mark.sweep(taking="rows0")
def test_pressing_only_a_ends_the_game(box, rows):
    box.start("cards", 1, **rows)
    while box.screen != "over":
        assert box.press("a").presses < 1500


def test_a_real_land_is_entered_in_at_most_two_presses(switch_on):
    entered = set()
    for arrows in [[], *([arrow] for arrow in ARROWS)]:
        box = switch_on().start("cards", 1, **REAL)
        while box.screen != "card":
            box.press("a")
        for mana in box.press(*arrows, "a").match.state.players[0].mana:
            assert shows(box, text.KINDS[mana])
            entered.add(mana)
    assert entered == set(MANA)


def test_a_mistaken_card_is_undone_with_b(box):
    box.start("cards", 1, **REAL)
    while box.screen != "card":
        box.press("a")
    box.give("land:forest").press("b")
    assert (box.screen, box.match.state.face_up) == ("card", {})
