"""Who is let in to the owner's page, for how long, and what the box shows meanwhile."""

from contextlib import closing

import pytest
import zxingcpp
from PIL import Image, ImageOps

from device.box.drawing.pictures import in_one_bit
from device.box.owner.code_lock import FREE_TRIES
from device.box.owner_page import gate
from tests.support.box import BARE, OWN_CODE, SimBox
from tests.support.owners_files import QUESTIONS, BoxWithFolders
from tests.support.owners_page import Owner, open_the_page
from tests.support.party import Party


def show_a_code(box):
    return box.owners_menu().choose("Owner's page").box.one_time_code


def has_the_sign(box):
    padlock = ImageOps.invert(in_one_bit("symbols/padlock")).tobytes()
    screen = box.box.display.canvas.image
    return any(screen.crop((x, 56, x + 9, 63)).tobytes() == padlock for x in range(120))


def test_a_box_with_no_server_offers_no_page(box):
    with pytest.raises(AssertionError, match='no "Owner\'s page"'):
        box.owners_menu().row("Owner's page")


def test_the_qr_code_holds_the_address_and_the_code_that_is_written_beside_it(party, box):
    code = show_a_code(box)
    picture = box.box.display.canvas.image.convert("L").resize((512, 256), Image.Resampling.NEAREST)
    [found] = zxingcpp.read_barcodes(picture)
    assert found.text == f"HTTP://192.168.100.200:8765/OWNER/{code}"
    assert f":8765/owner {code[:4]} {code[4:]}" in box.text


def test_a_code_works_once_in_any_case_and_spacing(party, box):
    code = show_a_code(box)
    assert Owner(party).connect().send({"code": f" {code[:4].lower()}-{code[4:]}"}).is_in
    second = Owner(party).connect(code)
    assert not second.is_in
    assert "Each code works once" in second.notice


@pytest.mark.parametrize("leave", ["a", "b", "wait"])
def test_a_code_is_good_only_while_it_is_on_the_screen(party, box, leave):
    code = show_a_code(box)
    assert box.wait(gate.CODE_SECONDS - 5).screen == "owners page"
    box.wait(6) if leave == "wait" else box.press(leave)
    assert box.screen != "owners page"
    assert not Owner(party).connect(code).is_in


def test_with_no_code_on_the_screen_no_text_is_one(party):
    assert not Owner(party).connect().send({"code": ""}).is_in


def test_using_the_code_leaves_the_owners_menu(owner, box):
    assert not box.box.navigator.is_private
    assert box.screen not in ("owner", "menu")


def test_each_wrong_guess_past_the_third_doubles_the_wait_of_that_address_alone(party, box):
    code, guesser = show_a_code(box), Owner(party, "10.0.0.9").connect()
    for _ in range(FREE_TRIES):
        guesser.send({"code": "BBBBBBBB"})
    for seconds in (5, 10, 20):
        assert not guesser.send({"code": code}).is_in
        assert guesser.notice == f"Too many wrong codes. Wait {seconds} seconds."
        box.wait(seconds + 0.01)
        guesser.send({"code": "BBBBBBBB"})
    assert Owner(party).connect(code).is_in


def test_a_code_that_many_addresses_have_guessed_at_is_withdrawn(party, box):
    code = show_a_code(box)
    for number in range(gate.GUESSES_AT_ONE_CODE):
        Owner(party, f"10.0.0.{number}").connect("BBBBBBBB").drop()
    assert not Owner(party).connect(code).is_in


def test_the_token_lets_the_same_address_back_in_and_no_other(party, owner):
    assert not Owner(party, "10.0.0.9", owner.token).connect().is_in
    assert owner.drop().connect().is_in


def test_a_new_code_shuts_out_the_browser_before(party, owner):
    assert open_the_page(party, address="10.0.0.9").is_in
    assert (owner.is_in, owner.notice) == (False, "The page was opened somewhere else.")
    assert not owner.connect().is_in


def test_the_page_closes_when_it_has_been_unused_and_a_reload_is_no_use(owner, box):
    box.wait(gate.UNUSED_SECONDS - 60)
    owner.go("files")
    box.wait(gate.UNUSED_SECONDS - 60)
    assert owner.drop().connect().is_in
    assert has_the_sign(box)
    box.wait(61)
    assert (owner.is_in, owner.notice) == (False, "The page's time was up, so it closed itself.")
    assert not has_the_sign(box)
    assert not owner.connect().is_in


def test_a_quiz_nights_break_does_not_close_the_page(tmp_path):
    with closing(BoxWithFolders(tmp_path)) as box:
        owner = open_the_page(Party(box)).go("files").upload("Friday.csv", QUESTIONS)
        owner.go("host").tap("Host it").tap("Start")
        box.wait(gate.UNUSED_SECONDS_OF_A_HOST - 60)
        assert owner.is_in and has_the_sign(box)
        box.wait(61)
        assert not owner.is_in


def test_a_box_with_four_buttons_can_close_the_page_too(tmp_path):
    with closing(SimBox(tmp_path, settings=BARE, lit=False)) as box:
        owner = open_the_page(Party(box))
        assert has_the_sign(box)
        box.open_menu().press("a")
        assert not owner.is_in


def test_however_much_it_is_used_the_page_closes_in_the_end(owner, box, monkeypatch):
    monkeypatch.setattr(gate, "LONGEST_SECONDS", 100)
    for _ in range(2):
        assert owner.go("files").is_in
        box.wait(51)
    assert not owner.is_in


def test_the_box_does_not_go_dark_while_the_page_is_open(owner, box):
    box.box.preferences.change("idle.sleep", 60)
    assert box.wait(400).screen == "dim"
    assert has_the_sign(box)


def test_a_game_runs_under_the_sign_and_menu_then_a_closes_the_page(party, box):
    box.start("deal")
    question, owner = box.screen, open_the_page(party)
    assert box.screen == question
    seen = []
    box.watcher = lambda box, press: seen.append(has_the_sign(box))
    box.answer(box.match.bot_answer())
    assert all(seen)
    assert len(seen) > 2
    question = box.screen
    box.press("menu", "a")
    assert (owner.is_in, owner.notice) == (False, "The page was closed at the box.")
    assert (box.screen, has_the_sign(box)) == (question, False)


def test_the_sign_hides_no_part_of_a_code_to_scan(owner, box):
    box.open_menu().choose("Phones")
    assert has_the_sign(box)
    assert "Owner's page" not in box.text


def test_the_page_can_close_itself(owner, box):
    assert not owner.send({"leave": True}).connect().is_in
    assert not has_the_sign(box)


def test_after_a_power_cut_the_owners_arrows_let_the_same_browser_carry_on(party, owner, box):
    owner.go("files", "somewhere")
    party.restart()
    assert not has_the_sign(box)
    place = owner.page["place"]
    assert not owner.connect().is_in
    assert "enter the owner's arrows" in owner.page["door"]
    box.press("up", "a", "a")
    assert not owner.is_in
    box.press(*OWN_CODE, "a")
    assert owner.is_in
    assert owner.page["place"] == place
    assert has_the_sign(box)


@pytest.mark.parametrize("why", ["declined", "closed before", "too late", "another address"])
def test_otherwise_a_token_from_before_a_power_cut_does_not_even_disturb_the_box(
    party, owner, box, why
):
    token = owner.token
    if why == "closed before":
        owner.send({"leave": True})
    party.restart()
    if why == "declined":
        owner.connect()
        box.press("b")
    box.wait(gate.COMING_BACK_SECONDS if why == "too late" else 0)
    again = Owner(party, "10.0.0.9" if why == "another address" else owner.address, token).connect()
    assert (again.is_in, again.token) == (False, None)
    assert box.screen != "open again"
