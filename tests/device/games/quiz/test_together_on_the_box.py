"""Everybody answers at once: on the box alone, with phones, and with only some."""

import shutil
from pathlib import Path

import pytest

from device.engine.items import Item
from device.games.quiz import round_text, text
from device.games.quizzing import text as quizzing_text
from device.games.quizzing.wording import in_english
from device.language import Viewer
from device.lights import SEAT_COLOURS
from tests.pace.model import measure
from tests.support.box import BARE, PLAIN, POCKET, SimBox
from tests.support.dealt import box_with
from tests.support.party import Party
from tests.support.table import NAMES, each
from tests.support.told import shows, teach_everything

RELEASED = Path(__file__).parents[3] / "frozen" / "2.0.0" / "quiz.db"


@pytest.fixture
def lit():
    return False


def taught(box):
    teach_everything(box, box.match.game).box.session.context.keep_evening()
    return box


@pytest.fixture
def alone(box):
    """At the first question, with no phone."""
    box.seat(*NAMES[:3]).start("quiz", 3)
    return taught(box).press("a")


def with_phones(box, phones=3, players=3):
    """At the first question."""
    party = Party(box)
    joined = [party.phone(name) for name in NAMES[:phones]]
    box.seat(*NAMES[:players])
    joined[0].tap("Pub quiz", "Start")
    taught(box)
    joined[0].tap("Ask us")
    return party, *joined


def wording(box):
    return in_english(box.match.question.entry)


def test_the_box_counts_to_three_before_it_shows_the_answer_and_its_way(alone):
    (question, answers), screens = wording(alone), []
    assert all(shows(alone, words) for words in (question, *answers))
    alone.watcher = lambda box, press: screens.append(box.screen)
    alone.press("a")
    assert [*dict.fromkeys(screens)][-2:] == ["count", "right"]
    assert shows(alone, f"Answer: {answers[0]}")


def test_a_question_takes_one_press_a_player_and_three_more(alone):
    alone.press("a", "a", "down", "down", "a")
    assert shows(alone, "Bo, Cy: 1 sip")
    assert alone.press("a").screen == "commit"
    assert (each(alone.match, "stars"), each(alone.match, "drinks")) == ([1, 0, 0], [0, 1, 1])


def test_the_scores_have_a_screen_of_their_own_before_each_set(alone):
    for _ in range(4):
        alone.answer("ok").answer("Ada, Bo, Cy")
    assert all(shows(alone, words) for words in ("Question 5 of 12", "Ada 9 Bo 9 Cy 9"))


def test_whoever_folded_their_arms_is_ticked_off_the_drink(alone):
    alone.press("a", "a", "down", "down", "a").choose(round_text.SOMEBODY_PASSED)
    assert each(alone.press("down", "a", "a").match, "drinks") == [0, 1, 0]
    assert (alone.wait(20).screen, shows(alone, "Bo: 1 sip")) == ("news", True)


def test_a_lone_drinker_is_let_off_with_no_list_to_tick(alone):
    alone.press("a", "a", "a", "down", "a").choose(round_text.SILENT)
    assert (alone.screen, each(alone.match, "drinks")) == ("commit", [0, 0, 0])


def test_a_slip_in_the_ticks_can_be_undone(alone):
    alone.press("a", "a", "down", "down", "a", "b")
    assert alone.press("a", "a", "a", "a").match.state.players[2].stars == 1


def test_on_the_box_alone_there_is_no_clock_and_a_power_cut_keeps_the_question(alone):
    question = wording(alone).question
    assert shows(alone.wait(100).restart().press("a"), question)


@pytest.mark.parametrize("settings", [PLAIN, BARE], ids=["whole", "bare"])
def test_pressing_only_a_finds_one_winner_and_hands_out_nothing(switch_on, settings):
    box = switch_on(settings=settings).start("quiz", 4, Who_answers=text.EVERYBODY)
    for _ in range(100):
        if box.screen != "over":
            box.press("a")
    assert (len(box.match.state.winners), each(box.match, "drinks")) == (1, [0] * 4)


def test_a_lesson_does_not_part_the_first_question_from_its_answers(box):
    box.start("quiz", 3).press("a")
    assert shows(box, text.LESSONS["point"].text)
    question, answers = wording(box.press("a"))
    assert all(shows(box, words) for words in (question, *answers))


def test_an_open_question_is_said_on_three_and_its_answer_comes_only_then(box):
    box_with(box, "quiz", [Item("question", "Our cat?", "Biscuit")]).press("a")
    assert (shows(box, "Our cat?"), "Biscuit" in box.text) == (True, False)
    assert shows(box.press("a"), "Answer: Biscuit")


def test_what_each_wrote_is_shown_for_judging_and_a_long_answer_is_read_first(switch_on, tmp_path):
    answer = " ".join(f"word{n}" for n in range(30))
    (packs := tmp_path / "packs").mkdir()
    (packs / "motto.csv").write_text(f"kind,text,answer\nquestion,Our motto?,{answer}\n")
    box, read = switch_on(packs=packs).read_on(), []
    _, ada, bo, cy = with_phones(box)
    ada.type("Cheers"), bo.type("Mind the step"), cy.tap("No idea")
    while box.screen == "aside":
        read += box.page.split()
        box.press("a")
    assert {*answer.split()} <= {*read}
    assert (shows(box, "Wrote: Cheers"), "Wrote: Mind the step" in cy.text) == (True, True)
    assert shows(box.press("down"), "Wrote: Mind the step")


def test_the_reveal_shows_who_chose_what_on_the_lid_the_matrix_and_the_pages(box):
    party, ada, bo, cy = with_phones(box)
    tv, (right, wrong, *_) = party.tv(), wording(box).answers
    ada.tap(right), bo.tap(wrong)
    assert "Answer:" not in box.text + tv.text + cy.text
    cy.tap("No idea")
    assert all(shows(box, line) for line in (f"{right}: Ada", f"{wrong}: Bo", "Bo: 1 sip"))
    assert all(f"{wrong} B Bo" in page.text and "+1 star: Ada" in page.text for page in (tv, cy))
    frames = box.box.session.view(Viewer()).page.messages[0].suspense.frames
    colours = [{light.colours[0] for light in frame.layers} for frame in frames]
    shown = [[SEAT_COLOURS[seat] in frame for seat in range(3)] for frame in colours]
    assert shown[:4] == [[True, False, False], *[[True, True, False]] * 2, [True, False, False]]


def test_left_alone_with_phones_it_settles_one_question_and_hands_out_nothing(box):
    with_phones(box)
    state = box.wait(600).match.state
    assert (state.settled, [player.drinks for player in state.players]) == (1, [0, 0, 0])


def test_no_phone_can_bring_out_the_answer_before_the_others_have_pointed(box):
    _, ada, bo = with_phones(box, phones=2)
    right = wording(box).answers[0]
    ada.tap(right), bo.tap("No idea")
    assert (box.screen, ada.choices, bo.choices) == ("commit", [], [])
    assert "Answer:" not in box.text + ada.text
    box.press("a", "a", "a")
    assert shows(box, f"{right}: Ada, Cy")


def test_a_question_that_was_on_show_is_replaced_after_a_power_cut(box):
    party, ada, *_ = with_phones(box)
    seen = wording(box).question
    party.restart()
    assert (text.REPLACED in ada.text, wording(box).question != seen) == (True, True)


def test_a_power_cut_during_a_reveal_costs_no_question(box):
    party, *phones = with_phones(box)
    for phone in phones:
        phone.tap("No idea")
    coming = wording(box).question
    party.restart()
    assert coming in phones[0].tap("Go on").text


def test_undoing_a_round_is_a_peek_and_brings_another_question(box):
    _, ada, bo, cy = with_phones(box)
    seen, (right, wrong, *_) = wording(box)
    ada.tap(right), bo.tap(wrong), cy.tap(wrong)
    box.wait(2).press("b").choose("Yes, undo")
    assert (text.REPLACED in box.text, box.match.log.peeks) == (True, 1)
    assert (wording(box).question != seen, each(box.match, "drinks")) == (True, [0, 0, 0])


def test_a_number_is_typed_on_the_number_pad_and_a_slip_can_be_mended(box):
    _, ada, bo, cy = with_phones(box)
    for _ in range(3):
        ada.tap("No idea"), bo.tap("No idea"), cy.tap("No idea").tap("Go on")
    assert ada.type("a lot").notice == quizzing_text.NOT_A_NUMBER
    ada.type("９ ０００ ０００"), bo.type("8,000,000"), cy.tap("No idea")
    assert (each(box.match, "stars"), "9,000,000 A Ada" in cy.text) == ([0, 3, 0], True)


def test_the_table_picks_a_topic_on_the_lid(box):
    box.start("quiz", 3, Topic="Science and space")
    assert box.match.setup.options["topic"] == "science"


def test_the_pocket_build_takes_turns_unless_there_are_phones_or_the_owner_says_so(tmp_path):
    owners = POCKET._replace(games={"quiz": {"answering": "together"}})
    plain, owned, phoned = (
        SimBox(tmp_path / str(n), settings=each) for n, each in enumerate((POCKET, owners, POCKET))
    )
    plain.start("quiz"), owned.start("quiz"), with_phones(phoned)
    assert [box.match.state.in_turns for box in (plain, owned, phoned)] == [True, False, False]
    plain.close(), owned.close(), phoned.close()


def test_a_released_save_plays_on_in_turns_from_any_of_its_steps(tmp_path):
    shutil.copy(RELEASED, tmp_path / "tavernbox.db")
    box, prompts = SimBox(tmp_path).press("a"), []
    while box.match.begun:
        box.match.undo()
        assert (box.match.restarted, box.match.round) == (False, None)
        prompts.append(box.match.prompt.id)
    assert prompts == ["question", "turn"] * 2 + ["judge", "aloud", "turn"]
    while prompt := box.match.prompt:
        box.match.answer("pass" if "pass" in prompt.options else "ok")
    assert each(box.match, "asked") == [6] * 4
    box.close()


@pytest.mark.parametrize("phones", [False, True])
def test_at_a_table_of_six_it_takes_under_ten_minutes_and_no_phone_waits_half_of_one(phones):
    pace = measure("quiz", phones, seeds=1)
    assert (pace.longest_game < 10, pace.hurried) == (True, [])
    assert pace.longest_wait <= 30 or not phones


def test_pages_name_who_is_still_to_point(box):
    _, ada, bo = with_phones(box, phones=2)
    ada.tap("No idea"), bo.tap("No idea")
    assert "On three, point: Cy" in ada.text
    assert shows(box, wording(box).question)


@pytest.mark.parametrize(("choice", "drinks"), [("Wrong", 1), ("No answer", 0)])
def test_the_one_with_no_phone_is_asked_about_by_name_in_one_press(box, choice, drinks):
    _, ada, bo = with_phones(box, phones=2)
    right = wording(box).answers[0]
    ada.tap(right), bo.tap(right)
    assert shows(box.press("a", "down", "a"), "Cy: wrong, or no answer?")
    assert each(box.choose(choice).match, "drinks") == [0, 0, drinks]


def test_when_everybody_answers_no_screen_says_that_it_is_one_players_turn(box):
    party = Party(box)
    ada, bo, tv = party.phone("Ada"), party.phone("Bo"), party.tv()
    ada.tap("Pub quiz", "Start")
    assert (shows(box, "Everybody answers"), shows(box, "'s turn")) == (True, False)
    assert {each.page["title"] for each in (ada, bo, tv)} == {"Everybody answers"}
    assert ["Waiting for Ada" in each.text for each in (ada, bo, tv)] == [False, True, True]
