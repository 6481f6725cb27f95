"""The box says what the table needs to know, and asks nothing that needs no asking."""

from device.box import text
from device.engine.scenes import Squares
from device.games.cards.screens import news
from device.games.cards.screens import text as cards
from device.games.cards.screens.lessons import LESSONS
from device.games.dungeon import text as dungeon
from device.games.dungeon.options import TILES
from tests.device.box.guests import (
    from_the_menu,
    look_on,
    pages_that_wait,
    real_cards,
    real_dungeon,
)
from tests.support.box import scene_of

LANDS = ("plains", "island", "swamp", "mountain", "forest")


def first_pages(box, game):
    box.set_up(game).set("Cards", text.REAL).choose(text.START)
    return pages_that_wait(box)


def test_a_bot_crone_keeps_the_answer_back_until_both_have_guessed(box):
    real_dungeon(box, bots=[1]).answer("step:A1").answer("crone").choose(dungeon.SHOW_ANSWER)
    assert dungeon.BOTH_GUESS(name="Ada", second="Cy") in box.text


def test_nobody_is_asked_to_guess_second_when_only_bots_could(box):
    onlooker = look_on(real_dungeon(box, bots=[1, 2]).answer("step:A1").answer("crone"))
    box.choose(dungeon.SHOW_ANSWER)
    assert (box.screen, dungeon.GUESS_FIRST in onlooker.text) == ("aside", False)


def test_with_real_cards_the_dungeon_says_which_mix_it_expects(box):
    assert dungeon.OUR_MIX(**TILES) in first_pages(box, "dungeon")


def test_a_real_card_is_taken_even_if_our_deck_has_no_more_and_the_list_keeps_its_order(box):
    real_dungeon(box)
    squares, lists = [f"{row}{column}" for row in "AE" for column in range(1, 11)], set()
    for square in squares[: TILES["wall"] + 1]:
        lists.add(box.answer(f"step:{square}").page.replace(square, ""))
        box.answer("wall").answer("no")
    assert list(box.match.state.board.values()) == ["wall"] * (TILES["wall"] + 1)
    assert len(lists) == 1
    assert box.restart().press("a").screen == "turn"


def test_real_trading_cards_come_with_what_to_take_out_and_what_is_needed(box):
    assert news.WHICH_CARDS in first_pages(box, "cards")


def test_the_warning_of_death_stays_beside_the_odds_with_items(box):
    real_cards(box, life=1).answer("try:E3").answer("instant:+2/+2").answer("cross")
    box.answer("try:D3").answer("creature:3/3")
    assert (box.screen, cards.LOSE_AND_DIE in box.text) == ("fight", True)


def test_a_fight_shows_the_life_at_stake(box):
    real_cards(box, life=3).answer("try:E3").answer("creature:3/3")
    assert cards.RISK in box.text


def collect_the_lands(box):
    for column, land in enumerate(LANDS, 1):
        box.answer(f"try:E{column}").answer(f"land:{land}").answer("cross")
    return box


def test_with_all_five_lands_nobody_is_sent_to_a_shrine_that_is_not_there(box):
    assert cards.FIND_A_SHRINE in collect_the_lands(real_cards(box)).text


def test_reaching_a_shrine_with_the_last_move_says_why_there_is_no_exit_yet(box):
    real_cards(box, life=2).answer("try:E1").answer("land:plains").answer("shrine").answer("end")
    for column, land in enumerate(LANDS[1:], 2):
        box.answer(f"try:E{column}").answer(f"land:{land}").answer("cross")
    assert cards.GO_TO_A_SHRINE in box.text
    onlooker = look_on(box)
    box.give("go:E1")
    assert news.EXIT_NEXT_TURN in onlooker.text


def test_the_last_missing_lands_are_named(box):
    onlooker = look_on(real_cards(box))
    for column, land in enumerate(LANDS[:3], 1):
        box.answer(f"try:E{column}").answer(f"land:{land}").answer("cross")
    assert "Mountain, Forest" in onlooker.text


def test_partners_see_spare_lands_and_are_told_to_meet(box):
    real_cards(box, 2, Play_as="partners")
    ada, bo = box.match.state.players
    ada.mana, bo.mana = [*LANDS, "forest"], [*LANDS[:-1]]
    assert cards.GET_FROM(name="Ada", land="Forest") in box.answer("end").text
    assert cards.SPARES(lands="Forest") in from_the_menu(box, text.SCORES, "Ada").text


def test_a_partner_who_helps_in_a_fight_is_named(box):
    real_cards(box, 2, Play_as="partners").match.state.players[1].at = "south"
    assert cards.HELPS(name="Bo") in box.answer("try:E3").answer("creature:3/3").text


def test_an_imported_land_keeps_its_name(box):
    deck = [{"count": 30, "name": "Snowy Woods", "card": "land:forest"}]
    box.store.shelf("decks").put("Snow", deck)
    onlooker = look_on(box.start("cards", 1, Deck="Snow"))
    box.press(*["a"] * 25)
    assert "Snowy Woods" in onlooker.text


def test_the_die_that_chose_the_pit_is_not_shown_with_the_roll_that_frees(switch_on):
    """The page is the same as with real dice, which the box has no faces for."""
    with_no_die = real_cards(switch_on()).answer("try:E3").answer("land:forest").answer("trap")
    assert LESSONS["pit"].title in with_no_die.give(1).text
    for seed in range(60):
        box = switch_on(seed=seed).seat("Ada").start("cards", 1, Cards=text.REAL)
        box.answer("creature:3/2")
        if LESSONS["pit"].title in box.answer("try:E3").answer("land:forest").give("trap").text:
            break
    assert box.sim.oled.frame == with_no_die.sim.oled.frame


def test_no_question_is_asked_that_has_only_one_sensible_answer(box):
    onlooker = look_on(box)
    assert real_cards(box).screen == "turn"
    box.answer("try:E3").answer("land:forest").answer("cross")
    box.answer("try:D3").answer("artifact:+0/+2").answer("cross")
    box.answer("try:C3").answer("creature:1/1").answer("attack")
    assert box.screen == "roll"
    assert not {"keep", "items"} & {page.screen for page in onlooker.pages}
    assert cards.ROLLS["first"] not in onlooker.text


def test_a_turn_on_a_shared_square_opens_on_the_board(box):
    real_dungeon(box).answer("step:A1").answer("path").answer("step:A1").answer("no")
    box.answer("step:A5").answer("path")
    assert "battle:Bo" in box.match.prompt.options
    assert isinstance(scene_of(box.match), Squares)


def test_a_table_that_is_too_large_for_a_game_is_told_how_many_it_takes(box):
    box.set_up("deal", 5).press("b").choose("Trading Card Dungeon")
    assert (box.screen, "This game takes 4 at most." in box.page) == ("players", True)
