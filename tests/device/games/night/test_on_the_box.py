"""A quiz night from its file to its end, by the buttons and by phones."""

import pytest

from device.box import season_text
from device.games.night import text
from tests.support.nights import EXAMPLES, TITLE, put_the_example
from tests.support.owners_page import open_the_page
from tests.support.packs import put
from tests.support.teams import TEAMS, gather

KAHOOT = (
    "Question - max 120 characters,Answer 1,Answer 2,Time limit (sec),Correct answer(s)\n"
    "Up or down?,Up,Down,20,2\nIn or out?,In,Out,5,1\n"
)


@pytest.fixture
def lit():
    return False


def until(box, screen):
    for _ in range(200):
        if box.screen == screen:
            return box
        box.press("a")
    raise AssertionError(f"no {screen}: {box.text}")


def begin(box, teams=3, title=TITLE):
    until(box, "games").choose(title)
    if box.screen == "players":
        box.dial(teams).press("a")
    return box.choose("Start").read_on()


def offered(box):
    return [title for title, _, _ in box.box.phones.table.lobby.offers()]


def dealt_to_the_quiz(box):
    setting_up = box.box.phones.table.lobby.setting_up("quiz")
    return setting_up.begin().match.setup.options.get("items", [])


def test_a_night_comes_last_in_the_list_and_feeds_no_other_game(switch_on, tmp_path):
    box = until(switch_on(packs=put_the_example(tmp_path / "packs")), "games")
    assert (offered(box)[-1], dealt_to_the_quiz(box)) == (TITLE, [])


def test_the_examples_change_nothing_for_whoever_presses_only_a(switch_on):
    plain, new = switch_on(), switch_on(packs=EXAMPLES)
    for _ in range(8):
        assert new.press("a").text == plain.press("a").text
    assert (offered(new), len(new.box.packs.possible_nights)) == (offered(plain), 2)


def test_the_owner_makes_a_night_of_a_kahoot_sheet_which_keeps_its_clocks(switch_on, tmp_path):
    box = until(switch_on(packs=put(tmp_path / "packs", "Week 1.csv", KAHOOT).parent), "games")
    assert "Week 1" not in offered(box)
    box.owners_menu().choose(season_text.QUIZ_NIGHTS, season_text.WHICH_PACKS, "Week 1").restart()
    _, phones = gather(box, 2)
    begin(box, title="Week 1").tap("a").wait(0.1)
    assert (phones[0].page["title"], phones[0].page["clock"]["seconds"]) == ("Up or down?", 20)
    assert dealt_to_the_quiz(box) == []


def test_the_host_is_told_of_each_row_that_is_left_out_whenever_the_night_begins(
    switch_on, tmp_path
):
    sheet = "round,question,answer,picture\n1,A?,a,\n,B?,,\n,C?,c,gone.png\n,D?,,"
    box = until(switch_on(packs=put(tmp_path / "packs", "Friday.csv", sheet).parent), "games")
    begin(box.restart())
    said = "Left out of the quiz: line 3, line 5. Asked without its picture: line 4."
    assert (box.screen, said in box.text) == ("gaps", True)


def test_neither_an_undo_nor_a_power_cut_replaces_a_question(switch_on, tmp_path):
    box = switch_on(packs=put_the_example(tmp_path / "packs"))
    party, phones = gather(box, 2)
    begin(box).press("a")
    put_first = phones[0].page["title"], phones[0].choices
    phones[0].tap("Venus")
    party.restart()
    box.wait(2)
    if box.screen == "resume":
        box.press("a")
    phones[1].tap("Mercury")
    assert [team.points for team in box.match.state.seated] == [0, 1]
    box.wait(5).press("b").choose("Yes, undo")
    assert (phones[0].page["title"], phones[0].choices) == put_first
    assert [team.points for team in box.match.state.seated] == [0, 0]


def test_eight_teams_with_no_phone_take_a_press_each_and_three_more(switch_on, tmp_path):
    box = begin(switch_on(packs=put_the_example(tmp_path / "packs")), teams=8)
    until(until(box, "right"), "host")  # the first question has a lesson
    before = box.presses
    assert box.press("a").screen == "confer"
    until(box.wait(15), "host")
    assert (box.presses - before, box.match.state.asked) == (8 + 3, 2)


def test_a_table_with_no_tv_sees_a_questions_picture_on_the_matrix(switch_on, tmp_path):
    box = begin(switch_on(lit=True, packs=put_the_example(tmp_path / "packs")), teams=1)
    while "Whose flag" not in box.text:
        box.press("a")
    for screen in ("confer", "commit"):
        frame = until(box, screen).sim.matrix.frame
        red, green, blue = frame[3 * (16 * 5 + 11) :][:3]
        assert red < green < blue


def test_the_host_overrules_and_corrects_by_the_buttons(switch_on, tmp_path):
    box = switch_on(packs=put(tmp_path / "packs", "Friday.csv", "round,q,a\n1,Cat?,Biscuit").parent)
    _, phones = gather(box, 3)
    begin(box).press("a")
    for phone, typed in zip(phones, ["Biskit", "Rex", "biskit"], strict=True):
        phone.type(typed)
    box.read_on().choose(text.OVERRULE, "Wrong: Biskit")
    box.choose(text.CORRECT, "The Mighty").press("right", "down", "a")
    assert [team.points for team in box.match.state.seated] == [1, 4, 1]


def test_no_page_has_an_answer_or_a_later_question_before_its_time(switch_on, tmp_path):
    sheet = "round,question,answer\n1,First?,Secret1x\n1,Second?,Secret2x"
    box = switch_on(packs=put(tmp_path / "packs", "Friday.csv", sheet).parent)
    party, phones = gather(box, 2)
    tv = party.tv()
    begin(box).press("a")
    phones[0].type("Guess")
    sent = str([browser.messages for browser in (phones[1], tv)])
    assert [each in sent for each in ("First?", "Secret", "Second?", "Guess")] == [
        True,
        *[False] * 3,
    ]


def typed_by_three(switch_on, tmp_path, *answers):
    sheet = "round,question,answer\n1,Cat?,Biscuit\n2,Dog?,Rex"
    box = switch_on(packs=put(tmp_path / "packs", "Friday.csv", sheet).parent)
    party, phones = gather(box, 3)
    tv = party.tv()
    begin(box).press("a")
    for phone, typed in zip(phones, answers, strict=True):
        phone.type(typed)
    return box, party, phones, tv


def test_wrong_words_are_sent_only_to_their_own_team_and_the_host(switch_on, tmp_path):
    _, party, phones, tv = typed_by_three(switch_on, tmp_path, "Rude1x", "Rude2x", "Biscuit")
    assert [(line["label"], len(line["players"])) for line in tv.page["reveal"]] == [
        ("Biscuit", 1),
        ("Something else", 2),
    ]
    host = open_the_page(party).go("host")
    assert [line["label"] for line in host.game["reveal"]] == ["Biscuit", "Rude1x", "Rude2x"]
    assert "Show me the answer" in host.play("Go on").text
    assert "Show me the answer" not in host.play(text.OVERRULE).text
    sent = [str(browser.messages) for browser in (*phones, tv)]
    assert ["Rude1x" in each for each in sent] == [True, False, False, False]
    assert ["Rude2x" in each for each in sent] == [False, True, False, False]


def test_the_host_reads_the_wrong_words_and_accepts_one_before_the_standings(switch_on, tmp_path):
    box, _, _, tv = typed_by_three(switch_on, tmp_path, "Rude1x", "Biskit", "Biscuit")
    box.read_on()
    assert "standings" not in tv.page
    box.choose("Accept: Biskit").wait(9).choose(text.STANDINGS).wait(9)
    assert [team["figure"] for team in tv.page["standings"]] == ["1", "1", "0"]


@pytest.mark.parametrize("is_stopped", [False, True])
def test_after_a_night_no_team_can_start_a_drinking_game_for_the_others(
    switch_on, tmp_path, is_stopped
):
    box, party, phones, _ = typed_by_three(switch_on, tmp_path, *["Biscuit"] * 3)
    if is_stopped:
        open_the_page(party).go("host").tap("End game")
    else:
        box.read_on().choose(text.END_EARLY, text.END_IT)
        until(box, "games")
    assert "Legal age only" in phones[0].text
    phones[1].tap("Join: I am not drinking")
    phones[0].tap("Take a seat", "Ring of Fire", "Start")
    evening = box.box.saves.evening
    seated = [(p.name, evening.find(p.name).drinking) for p in box.match.state.seated]
    assert seated == [(TEAMS[1], False), (TEAMS[0], True)]


def test_a_question_that_is_asked_again_does_not_show_its_answer(switch_on, tmp_path):
    box, _, phones, tv = typed_by_three(switch_on, tmp_path, "Rex", "Tom", "Felix")
    box.wait(5).press("b").choose("Yes, undo")
    assert "field" in phones[0].page
    assert "Biscuit" not in str([phones[0].page, tv.page])
