"""The box asks what it never asked, and then the oldest, whatever happens between the matches."""

import shutil
from pathlib import Path

import pytest

from device import games
from device.box import text
from device.engine.items import items_of
from device.files.backups.restoring import restore
from device.games.potato.categories import CATEGORIES
from device.store import keys
from device.store.store import Store
from tests.device.box import guests
from tests.support.box import PLAIN, SimBox
from tests.support.homes import backup_of, new_home
from tests.support.packs import as_csv, put, question_rows

RELEASED = Path(__file__).parent / "saves" / "asked-in-2.0.0.db"
"""Written by 2.0.0, after a hot potato with two of our categories and all of a pack but House 2."""


def start(box, game):
    """From power-on, where it takes a new table, or from the list of games."""
    if box.screen == "resume":
        box.choose(text.NEW_GAME)
    if box.read_on().screen == "notice":
        box.press("a")
    if box.screen == "table":
        box.choose(text.NEW_TABLE).read_on()
    if box.choose(games.cover(game).title).screen == "players":
        box.dial(6).press("a")
    return box.choose(text.START).read_on()


def new_table(box):
    return guests.from_the_menu(box, text.NEW_TABLE, text.NEW_TABLE).read_on()


def questions_of_a_quiz(box):
    """Each once, however many players it was put to in its turn."""
    by_turn = {}

    def answer(match):
        if question := match.prompt.facts.get("question"):
            by_turn[match.state.turns] = question
        return match.bot_answer()

    box.play_out(answer)
    return [*by_turn.values()]


def first_category(box):
    return start(box, "potato").answer("ok").match.prompt.facts["category"]


def remembered(box):
    return [CATEGORIES[n] for n in box.match.setup.options["used"]["ours"]]


def test_five_nights_of_two_quizzes_repeat_no_question(switch_on, tmp_path):
    put(tmp_path / "packs", "house.csv", as_csv(question_rows(12)))
    box, asked = switch_on(packs=tmp_path / "packs"), []
    for _ in range(5):
        asked += questions_of_a_quiz(start(box, "quiz"))
        asked += questions_of_a_quiz(box.press("a"))
        box.restart()
    assert len(set(asked)) == len(asked) >= 100
    assert sum(question.startswith("What comes after") for question in asked) == 12


LEAVINGS = {
    "ended from the menu": guests.end_game,
    "followed by a new table": lambda box: new_table(guests.end_game(box)),
    "cut off": lambda box: box.restart(),
    "abandoned": lambda box: box.wait(PLAIN.idle.abandoned + 1).press("a"),
}


@pytest.mark.parametrize("leave", LEAVINGS.values(), ids=LEAVINGS)
def test_a_match_that_was_left_in_mid_turn_counts(box, leave):
    category = first_category(box)
    assert remembered(start(leave(box), "potato")) == [category]


@pytest.mark.parametrize("game", [g for g in games.GAMES if g in ("likely", "punchline")])
def test_the_next_table_is_told_what_the_last_one_had(box, game):
    match = start(box, game).match
    while not any((had := match.game.used(match.state)).values()):
        box.press("a")
    assert start(box.restart(), game).match.setup.options["used"] == had


def test_a_turn_neither_reads_nor_writes_the_memory(box):
    first_category(box)
    start(guests.end_game(box), "potato")
    statements = []
    box.store.db._db.set_trace_callback(statements.append)
    box.answer("ok").answer(box.match.prompt.options[0])
    assert statements
    assert not [each for each in statements if f"'{keys.ASKED}'" in each]


def test_the_venues_items_come_round_in_their_turn(switch_on, tmp_path, monkeypatch):
    monkeypatch.setattr("device.games.potato.state.CATEGORIES", CATEGORIES[:3])
    put(tmp_path / "packs", "categories.txt", "Our regulars\nOur ales\n")
    box = switch_on(packs=tmp_path / "packs")
    said = [first_category(box.restart()) for _ in range(11)]
    assert {*said[:2]} == {"Our regulars", "Our ales"}
    assert {*said[2:5]} == {*CATEGORIES[:3]}
    assert said[5:] == [said[2], *said[:2], *said[3:5], said[2]]


@pytest.mark.parametrize("game", ["deal", "dungeon"])
def test_the_short_lists_of_the_main_games_go_round_in_order(switch_on, game):
    words = ["One?", "Two?", "Three?", "Four?"]
    crones = dict.fromkeys(["path", "wall", "thief", "king"], 0) | {"crone": 48}
    crones |= {"treasure": 1, "portal": 1}
    options = guests.dealing("categories", activities=words, categories=words).games
    options["dungeon"] = {"questions": [f"{w} | Yes" for w in words], "tiles": crones}
    box = switch_on(settings=PLAIN._replace(games=options))
    fields = ("question",) if game == "dungeon" else ("category", "activity")
    said = {field: [] for field in fields}
    for _ in range(8):
        match = start(box.restart(), game).match
        for field in fields:
            while field not in match.prompt.facts:
                options = match.prompt.options
                box.answer("activity" if "activity" in options else options[0])
            said[field].append(match.prompt.facts[field])
    for drawn in said.values():
        assert (len({*drawn[:4]}), drawn[4:]) == (4, drawn[:4])


def test_what_a_released_evening_had_asked_is_carried_over(tmp_path):
    put(tmp_path / "packs", "categories.txt", "".join(f"House {n}\n" for n in range(4)))
    shutil.copy(RELEASED, tmp_path / "tavernbox.db")
    box = SimBox(tmp_path, packs=tmp_path / "packs", lit=False).restart()
    assert remembered(start(box, "potato")) == ["Names for a dog", "Things that are loud"]
    assert [item.text for item in items_of(box.match.state.options, "category")] == ["House 2"]
    box.close()


@pytest.mark.parametrize(("history", "kept"), [(True, {0, 1}), (False, {1})], ids=["own", "clone"])
def test_a_restore_adds_the_backups_memory_unless_it_makes_a_clone(tmp_path, history, kept):
    homes, said = [new_home(tmp_path / name) for name in "ab"], []
    for seed, home in enumerate(homes):
        box = SimBox(home.data, seed=seed, lit=False)
        said.append(first_category(box))
        guests.end_game(box).close()
    with Store.open(homes[1].data, exclusive=True) as store:
        restore(homes[1], store, backup_of(homes[0]), history=history, wiring=False)
    box = SimBox(homes[1].data, lit=False)
    assert sorted(remembered(start(box, "potato"))) == sorted(said[n] for n in kept)
    box.close()
