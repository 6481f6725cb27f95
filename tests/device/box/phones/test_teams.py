"""A hosted game for a room full of phones, played with a stand-in."""

from io import BytesIO

import pytest
from PIL import Image

from device.box.phones.pages import Pages
from device.errors import Refused
from device.language import Viewer
from device.session.moves import Move, Picks
from tests.fit.screens import proofread
from tests.support.box import SimBox
from tests.support.party import Party
from tests.support.teams import TEAMS, begin, gather, list_the_stand_in


@pytest.fixture
def lit():
    return False


@pytest.fixture
def game(monkeypatch):
    return list_the_stand_in(monkeypatch)


def points(box):
    return {team.name: team.points for team in box.match.state.seated}


def close(box):
    return box.wait(2).press("a", "a").wait(2)


def to_the_end(box):
    while box.screen != "over":
        box.wait(2).press("a")
    return box


def test_32_phones_join_and_a_alone_starts_with_all_of_them_in_order(game, box):
    party, _ = gather(box)
    assert "full at 32" in party.phone("One too many").notice
    box.restart()
    while box.screen != "next":
        box.choose("Same") if box.screen == "table" else box.press("a")
    assert list(points(box)) == TEAMS


def test_a_script_joins_32_phones_and_the_lid_picks_the_game(game, box):
    names = [f"T{n}" for n in range(32)]
    lines = [*(f"phone {name}" for name in names), *"aaaa", *(f"tap {name} 1" for name in names)]
    box.script.play(enumerate(lines))
    assert points(box) == dict.fromkeys(names, 1)


def test_no_phone_of_a_room_can_start_another_game_first(game, box):
    party, phones = gather(box, 9)
    assert [(phone.page["title"], phone.choices) for phone in phones] == [
        ("Waiting for the host", [])
    ] * 9
    assert [team["name"] for team in party.tv().page["standings"]] == TEAMS[:9]


def test_a_table_of_phones_waits_only_while_the_host_sets_up(game, box):
    _, [phone, *_] = gather(box, 3)
    assert phone.choices
    box.press("a")
    assert (phone.page["title"], phone.choices) == ("Waiting for the host", [])
    box.press("b")
    assert phone.choices


def test_a_name_has_20_letters_only_where_teams_may_play(box, monkeypatch):
    party = Party(box)
    assert "10 letters" in party.phone("x" * 11).notice
    list_the_stand_in(monkeypatch)
    assert "20 letters" in party.phone("x" * 21).notice
    assert party.phone("<b>x</b>, =1+1 & {co").page["me"]["name"] == "<b>x</b>, =1+1 & {co"


@pytest.mark.parametrize(
    "twin", ["ALL STARS", "AllStars", "Аll Stаrs", "AII Stars", "All Stars 🌟"]
)
def test_a_name_that_looks_like_another_teams_is_refused(game, box, twin):
    party = Party(box)
    party.phone("All Stars")
    assert party.phone(twin).notice == "All Stars has a phone already."
    assert party.phone("Ali Stars").token


def test_only_the_host_moves_the_game_on(game, box):
    _, phones = begin(box, 3)
    session = box.box.session

    def no_phone_can(answer):
        assert not any(phone.choices for phone in phones)
        with pytest.raises(Refused):
            session.submit(0, session.number, answer)

    no_phone_can(Picks((0,)))
    assert phones[0].page["caption"] == "Waiting for the host"
    box.press("a")
    for phone in phones:
        phone.tap("Paris")
    no_phone_can(Move.GO_ON)
    rows = [row["label"] for row in phones[0].tap("Menu").page["rows"]]
    assert rows == ["Rules", "Scores", "Language", "Leave this game"]


def test_the_answer_is_for_the_hosts_own_page_alone(game, box):
    begin(box, 2)
    crib = box.box.session.crib
    assert crib(Viewer(None, has_a_page=True)) == "Paris"
    assert [crib(Viewer(seat, has_a_page=True)) for seat in (0, -1)] == ["", ""]
    assert crib(box.box.viewer()) == ""


def test_one_answer_drafts_no_other_teams_page(game, box, monkeypatch):
    party, phones = begin(box)
    tv, second_tab = party.tv(), party.phone(token=phones[5].token)
    box.press("a")
    drafted, draft = [], Pages.for_a_phone
    monkeypatch.setattr(Pages, "for_a_phone", lambda s, p, *a: drafted.append(p) or draft(s, p, *a))
    phones[5].tap("Lyon")
    assert [phone.name for phone in drafted] == [TEAMS[5]]
    assert second_tab.page["sealed"] == "Lyon"
    assert [team["name"] for team in tv.page["scores"] if team["answered"]] == [TEAMS[5]]
    assert "31 to answer" in box.text


def test_answers_on_their_way_all_count_though_a_latecomer_joins(game, box, monkeypatch):
    monkeypatch.setattr(game.Next, "always", False)  # so the round opens its turn
    party, phones = gather(box, 31)
    box.press("a", "a", "a")
    on_their_way = [phone.message_for(phone.choices[0]) for phone in phones]
    late = party.phone(TEAMS[31])
    for phone, tap in zip(phones, on_their_way, strict=True):
        assert phone.send(tap).notice == ""
    late.tap("Paris")
    assert points(box) == dict.fromkeys(TEAMS, 1)


def test_answers_hold_up_neither_the_hosts_button_nor_a_script(game, box, monkeypatch):
    monkeypatch.setattr(game, "SECONDS", 5)
    _, phones = begin(box)
    box.press("a")
    for phone in phones[:31]:
        phone.tap("Paris")
    assert box.tap("a").screen == "waiting"


def test_a_press_to_close_that_comes_just_after_the_last_answer_skips_nothing(game, box):
    party, [phone] = begin(box, 1)
    box.press("a")
    party.phones.receive(phone.client, phone.address, phone.message_for(phone.choices[0]))
    box.box.handle(None)
    box.script.wait(0.8)
    box.tap("a")
    assert "reveal" in phone.page


def test_a_latecomer_interrupts_nobody_and_is_in_from_the_next_question(game, box):
    party, phones = begin(box, 12)
    box.press("a")
    phones[0].tap("Paris")
    tv, late = party.tv(), party.phone("Latecomers")
    assert (box.screen, tv.page["title"]) == ("city", "What is the capital of France?")
    assert late.page["banner"] == "You are in from the next question."
    close(box).press("a", "a", "a")
    assert late.type("Paris").page["sealed"] == "Paris"


def test_a_sleeping_phone_is_waited_for_and_is_late_only_when_the_host_closes(game, box):
    _, (awake, asleep, gone) = begin(box, 3)
    asleep.drop(), gone.drop()
    box.press("a")
    awake.tap("Paris")
    asleep.connect().tap("Paris")
    assert box.screen == "city"
    close(box)
    assert list(box.match.happenings[0].answers.values()) == ["Paris", "Paris", game.LATE]


def test_a_phone_shows_its_own_team_its_place_and_the_leaders(game, box):
    party, phones = begin(box)
    tv = party.tv()
    box.press("a")
    for n, phone in enumerate(phones):
        phone.tap("Paris" if n > 27 else "Lyon")
    assert [(line["label"], line["more"]) for line in phones[9].page["reveal"]] == [
        ("Paris", "4 teams"),
        ("Lyon", "+27 teams"),
    ]
    box.wait(2).press("a")
    assert [team["name"] for team in phones[9].page["standings"]] == [*TEAMS[28:31], TEAMS[9]]
    assert (phones[9].page["standing"], phones[9].page["me"]["letter"]) == ("Place 5 of 32", "5")
    assert [team["place"] for team in tv.page["standings"]] == [1] * 4 + [5] * 28


def test_the_lid_has_every_team_in_its_standings_and_one_press_goes_on(game, box):
    begin(box)
    close(box.press("a")).press("a")
    assert all(any(name in box.press("down").page for _ in range(7)) for name in TEAMS)
    assert box.press("a").screen == "next"


@pytest.mark.parametrize("language", ["en", "de"])
def test_32_long_names_fit_every_screen_of_the_lid(language, tmp_path):
    reader = proofread("teams", language, tmp_path)
    assert {"setup", "waiting", "news", "request", "over"} <= set(reader.pages.values())
    assert reader.faults == {}


def test_a_power_cut_in_mid_question_keeps_every_answer(game, box):
    party, phones = begin(box)
    box.press("a")
    for phone in phones[:20]:
        phone.tap("Paris")
    party.restart()
    assert [bool(phone.choices) for phone in phones] == [False] * 20 + [True] * 12
    for phone in phones[20:]:
        phone.tap("Lyon")
    assert list(points(box).values()) == [1] * 20 + [0] * 12


def test_a_team_whose_phone_has_died_goes_on_with_another_if_the_host_agrees(game, box):
    party, (dead, _) = begin(box, 2)
    assert "has a phone already" in party.phone(TEAMS[1]).notice
    dead.drop()
    spare = party.phone(TEAMS[0])
    assert (spare.token, box.screen) == (None, "request")
    box.press("a")
    assert spare.page["me"]["name"] == TEAMS[0]
    assert dead.connect().page["kind"] == "door"


def test_a_team_that_was_removed_comes_back_only_if_the_host_agrees(game, box):
    _, phones = begin(box, 3)
    box.open_menu().choose("Join or leave", "Someone leaves", TEAMS[1])
    phones[1].tap("Join this game")
    assert TEAMS[1] not in points(box)
    box.press("a")
    assert TEAMS[1] in points(box)


def test_teams_with_no_phone_join_the_phones_and_are_at_most_eight(game, box):
    gather(box, 10)
    box.press("a").choose("With no phone").dial(8).press("a").choose("Start").read_on()
    assert len(points(box)) == 18 and set(points(box)) > set(TEAMS[:10])
    assert "10 to answer" in box.press("a").text
    box.open_menu().choose("Join or leave", "Someone joins")
    assert "8 teams with no phone" in box.text


def test_with_no_phones_up_to_eight_teams_play_on_the_box(game, box):
    box.press("a", "a").dial(8)
    assert "How many teams?" in box.text and "1" in box.press("up").page.split()
    to_the_end(box.press("down", "a"))
    assert len(points(box)) == 8


def test_after_a_rooms_game_whoever_takes_a_seat_plays_an_ordinary_one(game, box):
    _, phones = begin(box)
    to_the_end(box).open_menu().choose("Another game")
    for phone in phones[30], phones[11]:
        phone.tap("Take a seat")
    phones[11].tap("Deal or No Drink", "Start")
    assert [player.name for player in box.match.state.seated] == [TEAMS[30], TEAMS[11]]


def test_after_a_rooms_game_the_lid_alone_starts_an_ordinary_one(game, box):
    begin(box)
    to_the_end(box).open_menu().choose("Another game", "Deal").dial(3).press("a").choose("Start")
    assert len(box.read_on().match.state.seated) == 3


def test_the_next_hosted_game_has_every_phone_but_those_that_left(game, box):
    _, phones = begin(box)
    phones[3].tap("Menu", "Leave this game")
    to_the_end(box).wait(2).press("a").choose("Teams", "Start")
    assert list(points(box)) == TEAMS[:3] + TEAMS[4:]


def test_a_questions_picture_is_shown_whole_under_a_name_that_tells_nothing(
    game, tmp_path, monkeypatch
):
    (tmp_path / "packs").mkdir()
    Image.new("RGB", (900, 600), "red").save(tmp_path / "packs" / "paris.png")
    monkeypatch.setattr(game, "PICTURE", "own/paris.png")
    box = SimBox(tmp_path / "data", packs=tmp_path / "packs", lit=False)
    party, [phone] = begin(box, 1)
    tv = party.tv()
    box.press("a")
    assert "paris.png" not in str([phone.page, tv.page]) and phone.page["photo"] == tv.page["photo"]
    assert Image.open(BytesIO(party.phones.picture(tv.page["photo"], None))).size == (900, 600)
    assert party.phones.picture("photo/paris.png", None) is None
    box.close()


def test_typing_mistakes_behind_one_address_do_not_shut_out_the_rest_of_the_room(game, box):
    party, _ = gather(box, 10)
    for _ in range(12):
        assert "not this table's code" in party.phone().join("Typos", code="AAAAA").notice
    assert party.phone("Typos").token
    for _ in range(4):
        party.phone().join("Guesser", code="AAAAA")
    assert "Too many" in party.phone("Guesser").notice
