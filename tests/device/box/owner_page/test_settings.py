"""The form of settings, and that the page, the menu and the file say the same."""

import json
import random

import pytest

from device.box.owner_page.setting_words import offered
from device.engine.options import Option, whole
from device.files.backups import memory_card
from device.files.settings import sections
from device.files.settings.example import example
from device.files.settings.limits import CAP, WORD
from device.files.settings.reading import read_settings
from device.language import Phrase
from tests.support.box import OWN_CODE


def in_file(bar, key):
    return read_settings(bar.settle().home.settings).value(key)


def test_every_setting_on_offer_has_a_label_and_an_explanation_to_translate():
    options = {key: o for name in sections.names() for key, o in offered(name).items()}
    assert {"venue.name", "idle.dim", "tally.extras", "deal.highest_limit"} <= options.keys()
    assert not {"venue.owner_code", "pins.a", "sound.buzzer", "matrix.port"} & options.keys()
    words = {key: (o.form_label or o.label, o.note) for key, o in options.items()}
    assert [key for key in words if not all(isinstance(w, Phrase) for w in words[key])] == []


def test_a_new_setting_appears_with_no_more_code(bars, monkeypatch):
    section = sections.section
    new = Option("laps", 2, whole(1, 9), "Times round the table.")
    monkeypatch.setattr(
        sections,
        "section",
        lambda n: section(n)._replace(options=[new]) if n == "ring" else section(n),
    )
    bar = bars()
    owner = bar.open("settings").tap("Ring of Fire", "Each game's settings")
    assert owner.find("laps")["note"] == "Times round the table."
    assert "from 1 to 9" in owner.set("laps", "10").fault
    owner.set("laps", "7")
    assert "[ring]\nlaps = 7" in bar.file


def test_the_name_shows_on_the_box_at_once_and_goes_into_the_file(bars):
    bar = bars(example())
    bar.open("settings").set("The bar's name", "  The   Crown ")
    assert "The Crown" in bar.box.text
    assert bar.file.startswith(example().replace('# name = ""', 'name = "The Crown"', 1))


def test_the_language_changes_on_the_page_and_on_the_box(bars):
    bar = bars()
    owner = bar.open("settings").set("Language", "Deutsch")
    assert (owner.page["language"], "Weiter" in bar.box.text) == ("de", True)


@pytest.mark.parametrize(
    ("label", "typed", "cause"),
    [
        ("Evening cap", "", '"Evening cap" must be a whole number from 0 to 99, not "".'),
        ("Evening cap", "100", "from 0 to 99"),
        ("Evening cap", "-1", "from 0 to 99"),
        ("Evening cap", "3.5", "whole number"),
        ("Dim after", "4", "from 5 to 86400"),
        ("The bar's name", "x" * 41, "longer than 40 characters"),
        ("The bar's name", "a\x07", "control character"),
    ],
)
def test_a_bad_value_is_refused_with_its_cause_and_changes_nothing(bars, label, typed, cause):
    bar = bars("venue.evening_cap = 3\n")
    assert cause in bar.open("settings").set(label, typed).fault
    assert (bar.value(CAP), bar.file) == (3, "venue.evening_cap = 3\n")


@pytest.mark.parametrize(
    ("label", "value", "key", "said"),
    [
        ("Evening cap", "0", CAP, "from 3 to off"),
        ("Evening cap", "30", CAP, "from 3 to 30"),
        ("Count in", "shots", WORD, "from points to shots"),
        ("Waterfall", True, "deal.allow_waterfall", "from off to on"),
        ("Ring of Fire", True, "venue.games", "Ring of Fire: from off to on"),
    ],
)
def test_a_limit_is_loosened_only_after_a_question(bars, label, value, key, said):
    bar = bars("[venue]\nevening_cap = 3\nword = point\ngames = quiz\n[deal]\nallow_waterfall = no")
    before, owner = bar.value(key), bar.open("settings")
    assert said in owner.set(label, value).page["ask"]["text"]
    owner.answer("Cancel")
    assert bar.value(key) == before
    owner.set(label, value).answer("Change it")
    assert bar.restart().value(key) != before


def test_the_last_game_cannot_be_switched_off_which_would_offer_them_all(bars):
    bar = bars("venue.games = ring")
    assert "At least one" in bar.open("settings").tap("Ring of Fire").fault


def test_a_table_that_is_setting_up_gets_a_new_limit_and_loses_a_game_that_is_off(bars):
    bar = bars()
    owner = bar.open("settings")
    bar.box.set_up("ring")
    owner.tap("Ring of Fire")
    assert bar.box.screen == "games"
    owner.tap("Deal or No Drink", "Games on offer")
    assert "Deal" not in bar.box.press("down", "down").text
    owner.tap("Deal or No Drink", "Games on offer").answer("Change it")
    bar.box.choose("Deal").press("a")
    owner.set("Deal: top", "2")
    assert bar.box.choose("Start").read_on().match.setup.options["max_shots"] == 2


def test_a_games_value_obeys_the_owners_cap_as_in_the_file(bars):
    bar = bars("[deal]\nmax_shots = 9\n")
    owner = bar.open("settings").set("Deal: top", "4")
    assert "more than" in owner.go("settings", "deal").set("Out at", "6").fault
    assert (owner.find("Out at")["value"], in_file(bar, "deal.max_shots")) == ("4", 4)
    assert bar.restart().told == ""


def test_a_change_in_the_menu_reaches_the_page_and_the_file_but_a_code_does_not(bars):
    bar = bars(example())
    owner = bar.open("settings")
    bar.box.owners_menu().choose("Limits").set("Evening cap", "8 each")
    assert (owner.refresh().find("Evening cap")["value"], in_file(bar, CAP)) == ("8", 8)
    assert json.dumps(OWN_CODE) not in bar.file


def test_the_file_may_be_edited_back_to_what_it_said_before(bars):
    bar = bars("venue.evening_cap = 12\n")
    bar.open("settings").set("Evening cap", "3")
    assert bar.edit(bar.file.replace("= 3", "= 12")).value(CAP) == 12


def test_an_older_copy_of_the_file_undoes_no_change_and_is_brought_up_to_date(bars):
    bar = bars(example())
    owner = bar.open("settings").set("Evening cap", "12")
    older = bar.file
    owner.set("Evening cap", "3")
    for copy in (older, example()):
        bar.edit(copy.replace('# name = ""', 'name = "Ox"', 1))
        assert (bar.value(CAP), in_file(bar, CAP), bar.value("venue.name")) == (3, 3, "Ox")


def test_an_edit_while_the_box_runs_shows_on_the_page(bars):
    bar = bars()
    owner = bar.open("settings")
    bar.home.settings.write_text("[venue]\nname = Ox\n[pins]\na = 4")
    bar.settle()
    assert owner.refresh().find("The bar's name")["value"] == "Ox"
    assert bar.preferences.settings.hardware.pins.a == 17


def test_a_change_that_a_power_cut_kept_from_the_file_goes_in_at_the_next_start(bars):
    bar = bars("venue.evening_cap = 12\n")
    bar.preferences.change(CAP, 8)
    bar.box.box.settings_file.catch_up()
    bar.preferences.change(CAP, 3)
    bar.box.box.settings_file._job.result()
    bar.box.close()
    assert read_settings(bar.home.settings).value(CAP) == 8
    bar.box = None
    assert (bar.restart().value(CAP), in_file(bar, CAP)) == (3, 3)


def test_a_file_that_cannot_be_written_is_named_until_it_can(bars, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    bar = bars("venue.evening_cap = 12\n")
    with monkeypatch.context() as patch:
        patch.setattr(memory_card, "replace_files", full)
        bar.open("settings").set("Evening cap", "3")
        assert "card is full" in bar.settle().restart().told
        assert "is not in the settings file" in bar.open("settings").text
    assert (bar.value(CAP), in_file(bar, CAP)) == (3, 12)
    bar.owner.tap("Try again")
    assert (in_file(bar, CAP), "is not in" in bar.owner.refresh().text) == (3, False)


def test_a_box_with_no_file_is_given_none(bars):
    bar = bars(None)
    bar.open("settings").set("Evening cap", "3")
    assert (bar.settle().restart().value(CAP), bar.home.settings.exists()) == (3, False)


def test_the_files_faults_are_shown_without_what_was_typed(bars):
    lines = 'name = "Ox" owner_code = left\nleft, up, left\nleft_up_left = 1\nevning_cap = 3'
    bar = bars(f"[venue]\nword = left left\n{lines}\n[network]\npassword = left")
    bar.preferences.change("venue.owner_code", OWN_CODE)
    owner = bar.open("settings")
    assert "Line 2: word has a value" in owner.text
    assert "left" not in json.dumps([m["page"] for m in owner.messages if "page" in m])
    owner.set("Evening cap", "8").answer("Change it")
    assert bar.settle().restart().value(CAP) == 8


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_done_the_box_and_its_file_say_what_was_last_chosen(bars, seed):
    luck, bar, story = random.Random(seed), bars(example()), []
    values = {CAP: [0, 3, 12], WORD: ["point", "sip"], "sound.volume": [0, 1, 3]}
    chosen = {}
    for _ in range(20):
        key = luck.choice([*values])
        value, name = luck.choice(values[key]), key.partition(".")[2]
        story.append((step := luck.choice(["box", "box", "edit", "restart"]), key, value))
        if step == "box":
            bar.preferences.change(key, value)
        elif step == "edit":
            lines = bar.file.split("\n")
            at = [line.lstrip("# ").startswith(f"{name} =") for line in lines].index(True)
            bar.edit("\n".join([*lines[:at], f"{name} = {value}", *lines[at + 1 :]]))
        else:
            bar.restart()
        chosen |= {key: value} if step != "restart" else {}
        assert {key: bar.value(key) for key in chosen} == chosen, story
    assert {key: in_file(bar, key) for key in chosen} == chosen, story


def test_a_chosen_deck_that_is_gone_gives_way_to_the_built_in_one(bars):
    bar = bars(None)
    bar.box.store.shelf("decks").put("Greens", [])
    owner = bar.open("settings", "cards").set("Deck", "Greens")
    assert bar.value("cards.deck") == "Greens"
    bar.box.store.shelf("decks").remove("Greens")
    assert owner.refresh().find("Deck")["chosen"] == 0
    assert bar.box.start("cards").match.setup.options["deck"] == ""
