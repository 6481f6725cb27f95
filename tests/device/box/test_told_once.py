"""Nobody is given one drink twice over, by a power cut or by the menu."""

from device.box import text
from device.games.deal import text as deal
from device.games.dungeon import text as dungeon
from device.session import text as session_text
from device.session.moves import Move
from tests.device.box import guests
from tests.device.box.guests import dealing, from_the_menu
from tests.support.party import Party

ROUND = session_text.EVERYONE(drinks="1 sip")


def a_round_that_puts_cleo_out(switch_on):
    box = switch_on(settings=dealing("take1", max_shots=2, alts=0)).seat("Cleo", "Bo", "Cy")
    return box.start("deal", 3, Cards=text.REAL).answer(1).answer("take1").answer(2).give("social")


def test_a_round_that_was_acknowledged_is_not_ordered_again_after_a_power_cut(switch_on):
    box = a_round_that_puts_cleo_out(switch_on)
    assert deal.WENT_OUT(name="Cleo") in box.press("a").text
    told = guests.pages_that_wait(box.restart().choose(text.CARRY_ON))
    assert (deal.WENT_OUT(name="Cleo") in told, "sip" in told) == (True, False)


def test_a_round_that_was_on_the_screen_at_a_power_cut_is_marked_as_a_repeat(switch_on):
    box = a_round_that_puts_cleo_out(switch_on)
    assert (ROUND in box.text, box.remark) == (True, "")
    box.restart().choose(text.CARRY_ON)
    assert (ROUND in box.text, box.remark) == (True, text.TOLD_AGAIN)


def test_a_new_drink_is_no_repeat_because_a_phone_went_on_from_the_last(switch_on):
    party = Party(switch_on(settings=dealing("left1", alts=0)))
    ada, bo = party.phone("Ada"), party.phone("Bo")
    ada.tap(deal.TITLE, "Start", "Flip tile 1")
    bo.tap("Flip tile 2")
    assert ("Ada: 1 sip" in party.box.text, party.box.remark) == (True, "")


def test_calling_the_dragon_from_a_drinks_page_does_not_show_that_page_again(box):
    page = guests.real_dungeon(box).give("step:A1").page
    assert session_text.GETS(name="Ada", drinks="1 sip") in page
    told = guests.pages_that_wait(from_the_menu(box, dungeon.DRAGON, "Bo"))
    assert ("Bo: " in told, "Ada: " in told) == (True, False)


def test_an_act_skips_no_other_news_if_a_phone_went_on_while_the_menu_was_open(box):
    session = guests.real_dungeon(box).give("step:A1").press("menu").box.session
    while session.counts.notes.untold:
        session.submit(0, session.number, Move.GO_ON)
    assert "Bo: " in guests.pages_that_wait(box.choose(dungeon.DRAGON, "Bo"))
