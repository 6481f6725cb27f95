"""The Host section, with a stand-in for a quiz night."""

import pytest

from tests.support.box import OWN_CODE
from tests.support.owners_page import open_the_page
from tests.support.teams import TEAMS, list_the_stand_in


@pytest.fixture
def lit():
    return False


@pytest.fixture
def host(monkeypatch, party):
    list_the_stand_in(monkeypatch)
    return open_the_page(party).go("host")


def begin(host, count=3):
    host.tap("Host it")
    phones = [host.party.phone(name) for name in TEAMS[:count]]
    host.refresh().tap("Start")
    return phones


def points(box):
    return {team.name: team.points for team in box.match.state.seated}


def test_a_box_with_no_night_has_no_host_section(owner):
    assert "host" not in [section["key"] for section in owner.page["sections"]]


def test_a_night_is_hosted_to_its_end_with_no_press_at_the_box(host, box):
    phones = begin(host, 12)
    for answer in "tap", "type", "tap":
        host.play("Question")
        getattr(phones[11], answer)("Paris")
        host.play("Close the question").play("Go on").play("Go on")
    assert host.game["title"] == f"{TEAMS[11]} wins!"
    assert [team["figure"] for team in host.game["standings"]] == ["3"] + ["0"] * 11
    assert "Host it" in host.play("Finish").text
    assert box.screen == "games"


def test_phones_wait_from_when_the_host_picks_a_night_until_the_host_lets_it_go(host, party):
    phone = host.tap("Host it").party.phone("The Quizzly Bears")
    assert (phone.page["title"], phone.choices) == ("Waiting for the host", [])
    host.tap("Pick another")
    assert phone.choices


def test_a_picked_night_stays_picked_when_the_box_catches_up(host, party, box):
    box.set_up("teams").owners_menu()
    host.refresh().tap("Pick another").tap("Host it")
    box.press("b")
    assert box.screen == "games"
    assert party.phone("Owls").page["title"] == "Waiting for the host"


def test_the_host_sees_who_has_answered_and_can_close_while_answers_come_in(host, box):
    phones = begin(host)
    host.play("Question")
    tap = {"do": host.game["number"], "value": {"tap": host.game["choices"][0]["id"]}}
    phones[1].tap("Paris")
    assert f"Waiting for {TEAMS[0]}, {TEAMS[2]}" in host.text
    assert host.request(tap).fault is None
    assert list(points(box).values()) == [0, 1, 0]


def test_a_tap_to_close_that_comes_after_the_last_answer_skips_nothing(host):
    [phone] = begin(host, 1)
    host.play("Question")
    tap = {"do": host.game["number"], "value": {"tap": host.game["choices"][0]["id"]}}
    phone.tap("Paris")
    assert host.request(tap).fault and "reveal" in host.game


def test_the_answer_is_sent_only_once_asked_for_and_only_for_that_question(host, party):
    begin(host, 1)
    host.play("Question").play("Close").play("Go on").play("Go on").play("Question")
    tv = party.tv()
    assert "Paris" not in str(host.page)
    assert "Answer: Paris" in host.tap("Show me the answer").text
    assert "Paris" not in tv.text
    assert "Answer: Paris" not in host.play("Close").play("Go on").play("Go on").text


def test_the_answer_is_not_offered_while_it_is_being_told(host):
    begin(host, 1)
    assert "Show me the answer" in host.play("Question").text
    assert "Show me the answer" not in host.play("Close").text


def test_the_tv_names_the_bar_while_the_teams_join(host, party):
    host.go("settings").set("The bar's name", "The Red Lion")
    host.go("host").tap("Host it")
    assert party.tv().page["caption"] == "The Red Lion"


def test_undo_takes_back_a_questions_answers_and_asks_it_again(host, box):
    [phone] = begin(host, 1)
    host.play("Question")
    phone.tap("Paris")
    assert host.find("Undo")["confirm"] and host.tap("Undo").fault is None
    assert points(box) == {TEAMS[0]: 0} and phone.choices


def test_a_team_is_removed_and_comes_back_if_the_host_agrees(host, box):
    phones = begin(host)
    host.tap("Teams").tap("Remove", within=TEAMS[1]).answer("Remove")
    assert list(points(box)) == [TEAMS[0], TEAMS[2]]
    assert ["taken out" in phone.text for phone in phones] == [False, True, False]
    phones[1].tap("Join this game")
    host.tap("Agree")
    assert "taken out" not in phones[1].text
    assert list(points(box)) == TEAMS[:3]


def test_a_rude_name_goes_from_every_page_at_once_even_in_mid_question(host, party):
    phones, tv = begin(host), party.tv()
    host.play("Question")
    phones[0].tap("Lyon")
    host.tap("Teams").tap("Remove", within=TEAMS[1]).answer("Remove it and hide")
    assert TEAMS[1] not in tv.text + host.text + phones[0].text
    assert phones[1].page["kind"] == "door"
    assert "reveal" in phones[2].tap("Paris").page


def test_teams_with_no_phone_are_added_and_named_on_the_page(host, party, box):
    host.tap("Host it")
    party.phone("Owls"), party.phone("Newts")
    host.refresh().tap("Remove", within="Newts").set("Teams", "1")
    assert "has a phone already" in host.set("Team name", "owls").fault
    assert "20 letters" in host.set("Team name", "Pen and Paper Society").fault
    host.set("Team name", "Pen and Paper").tap("Start")
    assert list(points(box)) == ["Pen and Paper", "Owls"]


def test_last_weeks_teams_are_not_in_this_weeks_night(host, party, box):
    host.tap("Host it")
    party.phone("Last week").drop()
    party.restart()
    box.press("b")
    host = open_the_page(party).go("host").tap("Host it")
    party.phone("This week")
    host.refresh().tap("Start")
    assert list(points(box)) == ["This week"]


def test_a_game_at_the_box_is_ended_only_after_a_warning(host, box):
    box.start("deal")
    assert "ends the game" in host.refresh().find("Host it")["confirm"]


def test_after_a_power_cut_the_host_carries_on_at_the_same_question(host, party, box):
    phones = begin(host)
    host.play("Question")
    phones[0].tap("Paris")
    party.restart()
    host.connect()
    box.press(*OWN_CODE, "a")
    assert f"Waiting for {TEAMS[1]}, {TEAMS[2]}" in host.text


def test_the_host_sees_a_game_that_guests_began_and_can_end_it(host, box):
    box.start("deal")
    assert "Deal or No Drink" in host.refresh().text
    host.tap("End game")
    assert (box.box.saves.has_open_match, "Deal or No Drink" in host.text) == (False, False)


def test_ending_a_night_warns_that_it_will_not_count(host):
    begin(host, 1)
    assert "will not count toward the season" in host.find("End game")["confirm"]
