import hashlib
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.files.decks import folder as reading
from device.files.decks import limits
from device.files.decks.dropped import read_if_changed
from device.files.decks.importing import import_deck
from device.files.decks.ledger import Ledger
from device.files.decks.lookup import CardLookup
from device.store.store import Store
from tests.device.files.decks.samples import DECKS, POOL, cockatrice, scryfall, scryfall_lines
from tests.support.box import SimBox

READY = "Pub is ready: 60 cards."
BY_HAND = [{"count": 60, "name": "Rat", "card": "creature:1/1"}]


class Bar:
    """A decks folder and a data folder, and an owner who changes them between starts."""

    def __init__(self, root, store):
        self.folder, self.store, self.shelf = root / "decks", store, store.shelf("decks")
        self.folder.mkdir()

    def drop(self, name, content):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def delete(self, name):
        (self.folder / name).unlink()

    def start(self):
        ledger = Ledger(self.store)
        return ledger.follow(read_if_changed(self.folder, ledger.memory()))

    def decks(self):
        """Each deck's name, with the count of its first card to tell it by."""
        return {name: self.shelf.get(name)[0]["count"] for name in self.shelf.names()}

    def as_first_release(self, *decks, database=None):
        def sha256(data):
            return hashlib.sha256(data).hexdigest()

        beside = sha256(database.read_bytes()) if database else ""
        kept = {path.name: sha256((sha256(path.read_bytes()) + beside).encode()) for path in decks}
        self.store.keep("dropped", kept)


@pytest.fixture
def bar(tmp_path):
    with Store.open(tmp_path / "data") as store:
        yield Bar(tmp_path, store)


def test_a_database_is_recognised_by_content_and_used(bar, imported):
    bar.drop("Pub.json", DECKS["mtgo.txt"])
    bar.drop("download.txt", scryfall_lines())
    assert bar.start() == [READY]
    assert bar.shelf.get("Pub") == imported(DECKS["mtgo.txt"]).cards


def test_several_databases_add_up(bar):
    bar.drop("Pub.txt", DECKS["mtgo.txt"] + "Deck\n3 Typo")
    bar.drop("a", scryfall(POOL[:3]))
    bar.drop("b", cockatrice(POOL[3:]))
    assert bar.start() == ["Pub is ready: 60 cards, 3 unknown left out."]


def test_the_owner_is_told_that_a_deck_was_drawn_from_a_collection(bar):
    bar.drop("Pub.txt", "6000 Forest")
    assert bar.start() == ["Pub is ready: 60 cards drawn from a collection of 6,000."]


def test_all_the_decks_share_one_pass_through_a_database(bar, monkeypatch):
    passes, read = [], CardLookup.read
    monkeypatch.setattr(CardLookup, "read", lambda *args: passes.append(read(*args)))
    for name, text in DECKS.items():
        bar.drop(name, text)
    bar.drop("cards", scryfall())
    assert (len(bar.start()), len(bar.decks()), len(passes)) == (len(DECKS), len(DECKS), 1)


def test_what_laptops_leave_behind_is_skipped(bar):
    for name in "._Pub.txt", ".DS_Store", "Thumbs.db", "desktop.ini", "README.TXT", "~$Pub.csv":
        bar.drop(name, "4 Forest")
    (bar.folder / "old").mkdir()
    bar.drop("old/Pub.txt", "4 Forest")
    assert (bar.start(), bar.decks()) == ([], {})


def test_a_file_is_told_of_again_only_when_its_content_changes(bar):
    path = bar.drop("Pub", "4 Forest")
    bar.drop("note", "no deck")
    assert len(bar.start()) == 2
    os.utime(path, (0, 0))
    assert bar.start() == []
    os.utime(bar.drop("Pub", "5 Forest"), (0, 0))
    assert (bar.start(), bar.decks()) == ([READY], {"Pub": 5})


@pytest.mark.parametrize("deck_limit", [limits.DECK_FILE, 200], ids=["small", "large"])
def test_a_deck_is_tried_again_when_a_database_arrives_or_is_mended(bar, monkeypatch, deck_limit):
    monkeypatch.setattr(limits, "DECK_FILE", deck_limit)
    bar.drop("Pub", DECKS["mtgo.txt"])
    assert bar.start()[0].startswith("Pub: needs a card database in the same folder. Download")
    bar.drop("cards", scryfall()[:-9])
    assert bar.start()[0].endswith("cards: the file is cut off. Copy or download it again.")
    bar.drop("cards", scryfall())
    assert (bar.start(), bar.start()) == ([READY], [])


def test_a_database_that_goes_or_comes_back_is_no_news(bar):
    bar.drop("Pub", DECKS["mtgo.txt"])
    bar.drop("cards", scryfall())
    bar.start()
    bar.delete("cards")
    assert (bar.start(), bar.decks()) == ([], {"Pub": 4})
    bar.drop("cards", scryfall())
    assert (bar.start(), bar.decks()) == ([], {"Pub": 4})


def test_deleting_a_file_removes_its_deck(bar):
    bar.drop("Pub.txt", "4 Forest")
    bar.start()
    bar.delete("Pub.txt")
    assert bar.start() == ['The deck "Pub" is removed, because Pub.txt is no longer in the folder.']
    assert (bar.decks(), bar.start()) == ({}, [])


def test_renaming_a_file_renames_its_deck_without_the_database(bar):
    path = bar.drop("Pub.txt", DECKS["mtgo.txt"])
    bar.drop("cards", scryfall())
    bar.start()
    bar.delete("cards")
    path.rename(bar.folder / "Inn.txt")
    assert (bar.start(), bar.decks()) == (['The deck "Pub" is now called "Inn".'], {"Inn": 4})


def test_a_new_name_inside_a_file_leaves_no_deck_of_the_old_name(bar):
    bar.drop("a.txt", "Name: Inn\n4 Forest")
    bar.start()
    bar.drop("a.txt", "Name: Pub\n4 Forest")
    assert (bar.start(), bar.decks()) == ([READY], {"Pub": 4})


def test_a_deck_that_the_store_has_lost_returns(bar):
    bar.drop("Pub.txt", "4 Forest")
    bar.start()
    bar.shelf.remove("Pub")
    assert (bar.start(), bar.decks()) == ([READY], {"Pub": 4})


@pytest.mark.parametrize("kept", [{}, 7, {"Pub.txt": 7}, {"Pub.txt": {"digest": 1}}])
def test_a_deck_whose_record_is_lost_or_damaged_is_not_doubled(bar, kept):
    bar.drop("Pub.txt", "4 Forest")
    bar.start()
    bar.store.keep("dropped_files", kept)
    assert (bar.start(), bar.decks()) == ([READY], {"Pub": 4})


def test_two_files_of_one_name_give_two_decks_and_the_first_keeps_the_name(bar):
    bar.drop("deck.txt", "5 Forest")
    bar.start()
    bar.drop("deck.csv", "count,name\n6,Forest")
    assert bar.start() == [
        "deck.csv is ready: 60 cards. "
        'The deck in deck.csv is called "deck.csv", because another is called "deck".'
    ]
    assert bar.decks() == {"deck": 5, "deck.csv": 6}
    bar.delete("deck.txt")
    assert (bar.start(), bar.decks()) == (
        ['The deck "deck.csv" is now called "deck".'],
        {"deck": 6},
    )


def test_a_file_that_goes_bad_leaves_its_deck_as_it_was(bar):
    bar.drop("Pub.txt", "4 Forest")
    bar.start()
    bar.drop("Pub.txt", "4.5 Forest")
    assert bar.start() == [
        'Pub.txt: line 1: "4.5" is not a count of "Forest". Write a whole number, such as 4. '
        'The deck "Pub" stays as it was.'
    ]
    assert (bar.start(), bar.decks()) == ([], {"Pub": 4})


def test_a_missing_or_unreadable_folder_deletes_nothing(bar, monkeypatch):
    def fail(_):
        raise OSError(5, "Input/output error")

    bar.drop("Pub.txt", "4 Forest")
    bar.start()
    away = bar.folder.rename(bar.folder.with_name("away"))
    assert (bar.start(), bar.decks()) == ([], {"Pub": 4})
    away.rename(bar.folder)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "iterdir", fail)
        assert (bar.start(), bar.decks()) == ([], {"Pub": 4})
    assert bar.start() == []


@pytest.mark.parametrize("same_cards", [False, True])
@pytest.mark.parametrize("dropped_first", [False, True])
def test_a_deck_from_deck_import_is_not_the_folder_s_to_replace_or_delete(
    bar, same_cards, dropped_first
):
    path = bar.drop("Pub.txt", "4 Forest")
    cards = import_deck(path).cards if same_cards else BY_HAND
    if dropped_first:
        bar.start()
    Ledger(bar.store).put_imported("PUB", cards)
    bar.start()
    bar.drop("Pub.txt", "5 Forest")
    bar.start()
    assert (bar.shelf.get("Pub"), bar.decks()["Pub.txt"]) == (cards, 5)
    bar.delete("Pub.txt")
    bar.start()
    assert (bar.shelf.names(), bar.shelf.get("Pub")) == (["PUB"], cards)


def test_the_first_release_s_decks_become_the_folder_s_without_a_word(bar):
    deck, database = bar.drop("Pub.txt", DECKS["mtgo.txt"]), bar.drop("cards", scryfall())
    bar.shelf.put("Pub", import_deck(deck, database).cards)
    bar.shelf.put("Rats", BY_HAND)
    bar.as_first_release(deck, bar.drop("note", "no deck"), database=database)
    assert (bar.start(), bar.decks()) == ([], {"Pub": 4, "Rats": 60})
    bar.delete("Pub.txt")
    assert (len(bar.start()), bar.decks()) == (1, {"Rats": 60})


def test_a_file_changed_since_the_first_release_replaces_its_deck(bar):
    deck = bar.drop("Pub.txt", "4 Forest")
    bar.shelf.put("Pub", import_deck(deck).cards)
    bar.as_first_release(deck)
    bar.drop("Pub.txt", "5 Forest")
    assert (bar.start(), bar.decks()) == ([READY], {"Pub": 5})


@pytest.mark.parametrize("text", ["4 Forest", "4 Bog Hound"], ids=["other cards", "no database"])
def test_a_first_release_s_deck_that_may_not_be_the_file_s_is_never_deleted(bar, text):
    bar.shelf.put("Pub", BY_HAND)
    bar.as_first_release(bar.drop("Pub.txt", text))
    assert not any("database" in sentence for sentence in bar.start())
    bar.delete("Pub.txt")
    bar.start()
    assert bar.decks() == {"Pub": 60}


def test_after_any_changes_the_shelf_holds_each_file_s_deck_and_the_imported_one(tmp_path_factory):
    files = st.sampled_from(["a.txt", "a.csv", "A.dck", "a.txt.txt", "b.txt"])
    counts = st.integers(4, 7)
    changes = st.tuples(st.sampled_from(["drop", "drop", "delete", "lose"]), files, counts)

    @settings(derandomize=True, max_examples=60, deadline=None, database=None)
    @given(st.lists(st.lists(changes, max_size=4), max_size=5))
    def check(visits):
        root, in_folder = tmp_path_factory.mktemp("bar"), {}
        with Store.open(root / "data") as store:
            bar = Bar(root, store)
            Ledger(store).put_imported("b", BY_HAND)
            for visit in visits:
                for change, file, count in visit:
                    if change == "drop":
                        bar.drop(file, f"{count} Forest")
                        in_folder[file] = count
                    elif change == "delete" and in_folder.pop(file, None):
                        bar.delete(file)
                    elif change == "lose":
                        bar.shelf.remove("a")
                bar.start()
                assert sorted(bar.decks().values()) == [*sorted(in_folder.values()), 60]
                assert bar.start() == []

    check()


def test_decks_that_are_too_many_for_one_start_come_at_the_next(bar, monkeypatch):
    monkeypatch.setattr("device.files.decks.limits.AT_ONCE", 1)
    bar.drop("Pub", DECKS["own.csv"])
    bar.drop("Snug", DECKS["own.csv"])
    assert bar.start() == [READY, "Snug: waits for the next start, since so much is new at once."]
    assert bar.start() == [READY.replace("Pub", "Snug")]


def test_people_s_text_is_bounded_and_our_sentences_are_whole(bar):
    bar.drop("a" * 99, "count,name\n" + "y" * 99 + "," + "x" * 99)
    bar.drop("Pub", DECKS["own.csv"])
    assert bar.start() == [
        READY,
        f'{"a" * 37}...: line 2: "{"y" * 55}..." is not a count of "{"x" * 55}...". '
        "Write a whole number, such as 4.",
    ]


def test_even_a_bug_in_the_importer_is_only_a_message(bar, monkeypatch):
    monkeypatch.setattr(reading, "playable", lambda *args: 1 / 0)
    bar.drop("Pub", "4 Forest")
    assert bar.start() == ["Pub: could not be imported."]


def test_the_loop_never_waits_for_a_deck_and_is_woken_to_store_it(tmp_path, monkeypatch):
    go, wakes, read = threading.Event(), threading.Semaphore(0), reading.read_deck
    monkeypatch.setattr(reading, "read_deck", lambda *given: go.wait(30) and read(*given))
    box = SimBox(tmp_path / "data")
    bar = Bar(tmp_path, box.store)
    bar.drop("Pub", "4 Forest")
    monkeypatch.setattr(box.box.inbox, "_wake", wakes.release)
    box.box.decks.start_reading(bar.folder)
    box.box.handle(None)
    go.set()
    assert wakes.acquire(timeout=30)
    assert bar.decks() == {}
    box.box.handle(None)
    assert READY in box.text
    assert bar.decks() == {"Pub": 4}


@pytest.mark.parametrize("file", ["README.txt", "Pub.txt"])
def test_with_nothing_to_do_the_importer_is_not_loaded(bar, tmp_path, file):
    bar.drop(file, "4 Forest")
    bar.start()
    script = (
        "import pathlib, sys; from device.files.decks.dropped import read_if_changed;"
        "from device.files.decks.ledger import Ledger;"
        "from device.store.store import Store; root = pathlib.Path(sys.argv[1]);"
        "ledger = Ledger(Store.open(root / 'data'));"
        "ledger.follow(read_if_changed(root / 'decks', ledger.memory())); print(*sys.modules)"
    )
    command = [sys.executable, "-c", script, tmp_path]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert "device.files.decks.ledger" in loaded
    assert not {"device.files.decks.folder", "device.games", "csv"} & set(loaded)
