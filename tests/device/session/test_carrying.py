"""One press serves both a result and the question after it."""

import pytest

from device.box import text
from device.box.drawing.font import SMALL
from device.box.screens.carried_news import PageWithAMove
from device.games.deal import text as deal
from tests.device.box import guests
from tests.device.box.guests import dealing
from tests.fit.faults import faults_of
from tests.support.box import NO_MATRIX
from tests.support.party import Party

NAMES = ("Ada", "Bo", "Cy")


@pytest.fixture
def lit():
    return False


def steps(box):
    return box.match.log.count_steps()


def labels(phone):
    return [choice["label"] for choice in phone.choices]


@pytest.fixture
def ring(box):
    """On a page that hands out a drink, with the next card to be turned."""
    box.seat(*NAMES).start("ring", 3)
    while not (isinstance(box.box.showing.screen, PageWithAMove) and " sip" in box.page):
        assert box.press("a").screen != "over"
    return box


def deal_of(switch_on, tile, **more):
    return switch_on(settings=dealing(tile, alts=0, **more)).seat(*NAMES).start("deal", 3)


def by_phone(switch_on, tile, names=NAMES):
    party = Party(switch_on(settings=dealing(tile, alts=0)))
    phones = [party.phone(name) for name in NAMES]
    phones[0].tap("Deal", "Start")
    for phone, name in zip(phones, NAMES, strict=True):
        if name not in names:
            phone.drop()
    return party, *phones


def test_a_page_names_the_next_players_only_move_and_its_press_makes_it(ring):
    before = steps(ring)
    assert f"{ring.match.state.current.name}: Turn it" in ring.text
    assert steps(ring.press("a")) == before + 1


def test_an_arrow_puts_the_page_away_and_makes_no_move(ring):
    before, turn = steps(ring), f"{ring.match.state.current.name}'s turn"
    assert (steps(ring.press("down")), turn in ring.page, ring.news) == (before, True, "")


def test_in_a_lull_the_counts_come_back_and_the_drink_stays(ring):
    counts = " ".join(f"{p.name} {p.drinks}" for p in ring.match.state.seated)
    assert counts not in ring.page
    ring.wait(30)
    assert (counts in ring.page, " sip" in ring.page, "Turn it" in ring.text) == (True, True, True)


def test_undoing_that_move_does_not_hand_out_the_drink_again(ring):
    before = steps(ring)
    guests.undo(ring.press("a"))
    assert (steps(ring), ring.screen, ring.news) == (before, "turn", "")


def test_a_power_cut_brings_the_same_page_back_as_a_repeat(ring):
    page, before = ring.page, steps(ring)
    ring.restart().choose(text.CARRY_ON)
    assert (ring.page, ring.remark, steps(ring)) == (page, text.TOLD_AGAIN, before)


def test_a_drink_stays_above_the_next_players_cursor_until_they_press(switch_on):
    box = deal_of(switch_on, "take1").press("a").wait(30)
    assert (box.screen, "Ada: 1 sip" in box.news, "Bo ◄" in box.page) == ("pick", True, True)
    assert "Bo: 1 sip" in box.press("a").news
    assert (box.press("right").news, "Cy's turn" in box.page) == ("", True)


def in_large_letters(box):
    return [line.text for line in box.written if line.font is not SMALL]


@pytest.mark.parametrize("tile", ["take1", "social", "safe", "immunity"])
def test_once_the_news_is_read_only_the_next_player_is_in_large_letters(switch_on, tile):
    box = deal_of(switch_on, tile).press("a").wait(30)
    assert (in_large_letters(box), box.carries_news) == (["Bo"], True)
    assert list(faults_of(box.written)) == []


def test_a_drink_is_large_at_first_and_then_stays_in_the_past_tense(switch_on):
    box = deal_of(switch_on, "take1").press("a")
    assert in_large_letters(box) == ["Ada: 1 sip"]
    assert in_large_letters(box.wait(1)) == ["Ada: 1 sip"]
    assert box.wait(30).highlighted[0] == "Ada just got 1 sip"


def test_a_long_name_leaves_the_move_whole(switch_on):
    box = switch_on(settings=dealing("safe", alts=0)).seat("Ada", "Maximilian", "Cy")
    box.start("deal", 3).press("a").wait(30)
    assert ("◄Flip lucky tile" in box.page, list(faults_of(box.written))) == (True, [])


@pytest.mark.parametrize("name", ["Bo", "Maximilian"])
@pytest.mark.parametrize("tile", ["reverse", "take1", "social", "immunity"])
def test_however_long_the_news_and_the_name_the_next_player_is_in_large_letters(
    switch_on, tile, name
):
    box = switch_on(settings=dealing(tile, alts=0)).seat("Ada", name).start("deal", 2)
    [large] = in_large_letters(box.press("a").wait(30))
    assert (large in (name, f"{name}'s turn"), box.carries_news) == (True, True)
    assert ("◄Flip" in box.page, list(faults_of(box.written))) == (True, [])


def test_under_three_lines_of_news_the_counts_give_way_to_the_name_until_an_arrow(switch_on):
    box = deal_of(switch_on, "reverse").press("a")
    counts = "Ada 0 Bo 0 Cy 0"
    assert (in_large_letters(box), counts in box.page) == (["Cy's turn"], False)
    assert box.page.startswith(box.news)
    assert counts in box.press("right").page


def test_in_a_lull_a_page_with_a_move_says_in_large_letters_whose_it_is(ring):
    [large] = in_large_letters(ring.wait(30))
    assert large.startswith(ring.match.state.current.name)


def test_a_press_that_was_meant_to_skip_the_build_up_makes_no_move(switch_on):
    box = deal_of(switch_on, "take1").tap("a")
    while box.screen != "pick":
        box.script.wait(0.05)
    before = steps(box)
    box.script.wait(0.6)
    assert steps(box.press("a")) == before


def test_beside_a_chart_there_is_no_room_so_a_drink_keeps_its_page(switch_on):
    box = deal_of(switch_on, "take1", settings=NO_MATRIX).press("a").wait(30)
    assert (box.screen, "Ada: 1 sip" in box.page) == ("news", True)


def test_no_bot_moves_before_a_persons_drink_is_acknowledged(switch_on):
    box = switch_on(settings=dealing("take1", alts=0)).seat(*NAMES).start("deal", 3, bots=[1])
    assert (box.press("a").wait(30).screen, box.match.state.players[1].drinks) == ("news", 0)


def test_the_last_news_of_a_game_keeps_its_page(switch_on):
    box = deal_of(switch_on, "social", max_shots=1).press("a").wait(30)
    assert (box.match.state.over, box.screen, "Go on" in box.text) == (True, "news", True)


def test_a_list_that_retells_the_news_takes_the_place_of_its_page(switch_on):
    box = switch_on(settings=dealing("left1")).seat(*NAMES).start("deal", 3)
    onlooker = guests.look_on(box)
    assert deal.ON_THE_LEFT(name="Ada") in box.press("a").page
    assert [page.screen for page in onlooker.pages] == ["pick", "flip", "shots"]


def test_a_drinker_acknowledges_on_their_phone_before_another_may_move(switch_on):
    _, ada, bo, cy = by_phone(switch_on, "take1")
    ada.tap("Flip")
    assert (labels(ada), labels(bo), labels(cy)) == (["Go on"], [], [])
    ada.tap("Go on")
    assert labels(bo)[0].startswith("Flip")


def test_if_the_next_player_shares_the_drink_their_move_acknowledges_it(switch_on):
    party, ada, bo, cy = by_phone(switch_on, "social")
    tv = party.tv()
    ada.tap("Flip")
    assert (labels(ada), labels(cy)) == ([], [])
    assert {page.page["title"] for page in (ada, bo, cy, tv)} == {"Everyone: 1 sip"}
    assert cy.page["alert"]
    bo.tap("Flip")
    assert [player.drinks for player in party.box.match.state.players] == [2, 2, 2]


def test_going_on_at_the_box_never_makes_the_move_of_somebody_with_a_phone(switch_on):
    party, _, bo, _ = by_phone(switch_on, "take1", names=["Bo"])
    box = party.box.press("a")
    before = steps(box)
    assert (box.screen, steps(box.press("a")), box.screen) == ("news", before, "pick")
    assert labels(bo)[0].startswith("Flip")


def test_a_tap_still_counts_if_the_box_has_just_turned_the_page_of_news(switch_on):
    party, ada, bo, _ = by_phone(switch_on, "safe")
    box = party.box
    tap = ada.message_for(ada.choices[0])
    party.phones.receive(ada.client, ada.address, tap)
    box.box.handle(None)
    assert deal.SAFE(name="Ada") in bo.text
    late, before = bo.message_for(bo.choices[0]), steps(box)
    assert (box.wait(10).screen, deal.SAFE(name="Ada") in bo.page["text"]) == ("pick", False)
    assert (bo.send(late).notice, steps(box)) == ("", before + 1)


def test_such_a_list_never_takes_the_place_of_news_about_an_act(switch_on):
    box = switch_on(settings=dealing("left1")).seat(*NAMES).start("deal", 3).press("a")
    assert (guests.join(box, "Di").screen, "Di joins" in box.page) == ("news", True)
    assert box.press("a").screen == "shots"
