"""No single action destroys the only copy of anything, and the copies do not pile up."""

import os
import random
import shutil
from itertools import count

import pytest

from device.errors import Refused
from device.files.backups import layout
from device.files.backups.archive import unpack
from device.store.store import Store
from tests.device.box.damage import full_disk
from tests.device.files.backups import venue
from tests.device.files.backups.test_on_the_box import command
from tests.device.files.backups.test_restoring import before_step
from tests.device.files.backups.venue import HARMS, files_of, owner_picks, play, read, running
from tests.support.homes import FILES, backup_of, new_home, pack, zipped

QUIZ = "question,answer\n{},Yes\n"


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)


def decks_of(home):
    with Store.open(home.data) as store:
        shelf = store.shelf("decks")
        return {name: str(shelf.get(name)) for name in shelf.names()}


def restorable(home):
    """Every backup that the owner's menu lists."""
    return [unpack(path) for path in (*home.folder.rglob("*.zip"), *home.replaced().values())]


class Owner:
    """Does things at random, and remembers what must not be lost."""

    def __init__(self, folder, seed):
        self.rng, self.numbers = random.Random(seed), count()
        self.home, other = new_home(folder / "crown", FILES), new_home(folder / "anchor", FILES)
        (other.folder / "packs/own 0.csv").write_text(QUIZ.format("Theirs"))
        other.settings.write_text("[pins]\na = 4\n")
        venue.import_deck(other, "Deck 0", "Stoat")
        (self.home.folder / "anchor.zip").write_bytes(pack(backup_of(other)))
        self.made = {text.encode() for text in FILES.values()}
        self.cards, self.saved_cards = set(), set()
        self.last_saved = self.last_good = None
        self.most_saved = 12
        play(self.home)
        self.save()
        (self.home.folder / "old.zip").write_bytes(pack(backup_of(self.home)))

    def write_a_pack(self):
        path = self.home.folder / f"packs/own {self.rng.randrange(2)}.csv"
        if path.exists():
            self.made.discard(path.read_bytes())  # writing over it is the owner's own doing
        path.write_text(QUIZ.format(f"Number {next(self.numbers)}"))
        self.made.add(path.read_bytes())

    def import_a_deck(self):
        free = next(f"Deck {n}" for n in count() if f"Deck {n}" not in decks_of(self.home))
        venue.import_deck(self.home, free, card := f"Owl{next(self.numbers)}x")
        self.cards.add(card)

    def play(self):
        play(self.home, cut=True)

    def save(self):
        assert "Saved" in owner_picks(self.home, "Save to card", cut=True)
        self.most_saved = 12
        self.last_saved = unpack(self.home.folder / layout.SAVED_BACKUP)
        self.saved_cards |= {card for card in self.cards if card in str(self.last_saved.rows)}

    def restore(self):
        assert "Restored" in owner_picks(self.home, "Restore a backup", "old", "Restore it")

    def clone(self):
        assert "Restored" in owner_picks(self.home, "Restore a backup", "anchor", "Copy its")

    def undo(self):
        if self.home.replaced():
            newest = [*self.home.replaced().values()][-1]
            assert command(self.home, "restore", newest) == 0

    def damage(self):
        venue.harm(self.home, self.rng.choice(sorted(HARMS)))
        self.cards &= self.saved_cards  # what was never saved is the disk's to lose
        self.last_good = self.last_saved
        with running(self.home) as box:
            assert "damaged" in read(box)

    def cut_a_restore(self):
        self._cut(lambda: command(self.home, "restore", self.home.folder / "anchor.zip", "--clone"))

    def cut_a_save(self):
        self._cut(lambda: owner_picks(self.home, "Save to card"))
        self.most_saved += 2  # until the next whole save prunes them
        self.last_saved = unpack(self.home.folder / layout.SAVED_BACKUP)

    def _cut(self, action):
        step = self.rng.randrange(25)
        if (child := os.fork()) == 0:
            try:
                before_step(step, pytest.MonkeyPatch(), lambda: os._exit(9))
                action()
            finally:
                os._exit(0)
        os.waitpid(child, 0)
        with running(self.home) as box:
            read(box)

    def check(self):
        home = self.home
        visible = {data for path, data in files_of(home).items() if home.folder in path.parents}
        assert self.made <= visible
        backups = restorable(home)
        decks = str([decks_of(home), [backup.rows["shelves"] for backup in backups]])
        assert [card for card in self.cards if card not in decks] == []
        assert self.last_saved in backups and self.last_good in (None, *backups)
        assert (
            len([*home.folder.glob("saved/[!.]*")]) <= self.most_saved and len(home.replaced()) <= 5
        )
        assert len([*home.data.glob("damaged-*.db")]) <= 5


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.sweep
def test_whatever_happens_the_owners_files_and_the_last_good_backup_remain(tmp_path, seed):
    owner = Owner(tmp_path, seed)
    deeds = "write_a_pack import_a_deck play restore clone undo damage cut_a_restore cut_a_save"
    for deed in owner.rng.choices([*deeds.split(), "save", "save", "save"], k=40):
        print(deed)
        getattr(owner, deed)()
        owner.check()


def test_the_save_from_before_damage_and_its_report_outlast_any_number_of_later_ones(crown):
    for _ in range(2):
        owner_picks(crown, "Save to card")
    good = [(crown.folder / n).read_bytes() for n in (layout.SAVED_BACKUP, layout.SAVED_REPORT)]
    for _ in range(2):
        venue.harm(crown, "first page")
        for _ in range(6):
            play(crown)
            owner_picks(crown, "Save to card")
    saved = [path.read_bytes() for path in crown.folder.glob("saved/*")]
    assert len(saved) == 12 and set(good) <= set(saved)
    owner_picks(crown, "Restore a backup", "Earlier backup 2", "Restore it")
    assert "Greens" in decks_of(crown)


def test_a_report_whose_backup_was_taken_away_is_not_written_over(crown):
    owner_picks(crown, "Save to card")
    report = (crown.folder / layout.SAVED_REPORT).read_bytes()
    (crown.folder / layout.SAVED_BACKUP).unlink()
    venue.harm(crown, "deleted")
    owner_picks(crown, "Save to card")
    assert report in files_of(crown).values()


def test_restoring_and_undoing_for_ever_adds_no_more_files_or_decks(crown, anchor):
    venue.import_deck(anchor, "Greens", "Stoat")
    (anchor.folder / "crown.zip").write_bytes(pack(backup_of(crown)))
    sizes = []
    for _ in range(9):
        for _ in range(2):
            assert command(anchor, "restore", anchor.folder / "crown.zip", "--clone") == 0
        for _ in range(3):
            assert command(anchor, "restore", [*anchor.replaced().values()][-1]) == 0
        sizes.append((len(files_of(anchor)), len(decks_of(anchor))))
    assert len(set(sizes[1:])) == 1


def test_a_restore_leaves_what_the_backup_lacks_and_names_what_it_replaces(crown):
    owner_picks(crown, "Save to card")
    (crown.folder / "packs/new.csv").write_text(QUIZ.format("New"))
    (crown.folder / "packs/friday.csv").write_text(QUIZ.format("Edited"))
    venue.import_deck(crown, "Greens", "Stoat")
    venue.import_deck(crown, "Blues", "Heron")
    with running(crown) as box:
        box.box.preferences.switch_pack("new", False)
    said = owner_picks(crown, "Restore a backup", "tavernbox-backup", "Restore it")
    assert "friday.csv" in said and "Greens 2" in said and "new.csv" not in said
    assert (crown.folder / "packs/friday.csv").read_text() == FILES["packs/friday.csv"]
    assert [path.read_text() for path in crown.folder.glob("replaced/*")] == [QUIZ.format("Edited")]
    decks = decks_of(crown)
    assert (decks["Greens"], "Stoat" in decks["Greens 2"], "Heron" in decks["Blues"]) == (
        "[]",
        1,
        1,
    )
    with running(crown) as box:
        assert box.box.preferences.pack_switches == {"new": False}
    assert (crown.folder / "packs/new.csv").exists()


def test_a_deck_from_a_file_goes_on_following_that_file_after_a_clone(crown, anchor):
    (anchor.folder / "decks").mkdir()
    file = anchor.folder / "decks/Greens.csv"
    file.write_text("count,name,kind,attack,defence\n9,Stoat,creature,2,1\n")
    venue.import_deck(crown, "Greens", "Heron")
    (anchor.folder / "crown.zip").write_bytes(pack(backup_of(crown)))
    owner_picks(anchor, "Restore a backup", "crown", "Copy its")
    assert ["Stoat" in deck for deck in decks_of(anchor).values()] == [False, True]
    file.unlink()
    with running(anchor):
        assert ["Heron" in deck for deck in decks_of(anchor).values()] == [True]


def test_undoing_a_clone_leaves_the_games_files_and_decks_that_came_since(crown, anchor, capsys):
    (anchor.folder / "crown.zip").write_bytes(pack(backup_of(crown)))
    owner_picks(anchor, "Restore a backup", "crown", "Copy its")
    play(anchor, "Ottoline")
    for name in ("own", "friday"):
        (anchor.folder / f"packs/{name}.csv").write_text(QUIZ.format("Edited"))
    venue.import_deck(anchor, "Blues", "Heron")
    owner_picks(anchor, "Restore a backup", "Undo the last", "Restore it")
    assert (venue.games_in(anchor, capsys), [*decks_of(anchor)]) == (1, ["Blues"])
    packs = {path.name: path.read_text() for path in anchor.folder.glob("packs/*")}
    assert packs == dict.fromkeys(["own.csv", "friday.csv"], QUIZ.format("Edited"))
    with running(anchor) as box:
        read(box)
        assert "Ottoline" in box.text and not box.box.preferences.settings.venue.name


def test_games_that_a_restore_wound_back_are_still_in_the_menu_after_many_more(crown, capsys):
    owner_picks(crown, "Save to card")
    play(crown)
    for _ in range(7):
        assert command(crown, "restore", crown.folder / layout.SAVED_BACKUP) == 0
    owner_picks(crown, "Restore a backup", "Before restore 1", "Restore it")
    assert venue.games_in(crown, capsys) == 2


@pytest.mark.parametrize("options", [[], ["--clone"]])
def test_a_restore_always_leaves_a_record_of_the_owners_changes(anchor, tmp_path, options):
    bare = new_home(tmp_path / "bare")
    (tmp_path / "b.zip").write_bytes(pack(backup_of(bare)._replace(box=anchor.box)))
    assert command(anchor, "restore", tmp_path / "b.zip", *options) == 0
    assert "sound.volume" not in dict(backup_of(anchor).rows["kept"])["owner"]


def test_a_restore_does_not_write_over_a_file_too_large_to_keep(crown, anchor):
    (anchor.folder / "crown.zip").write_bytes(pack(backup_of(crown)))
    with (anchor.folder / "packs/friday.csv").open("wb") as file:
        file.truncate(layout.LARGEST_FILE + 1)
    assert command(anchor, "restore", anchor.folder / "crown.zip") == 1
    assert (anchor.folder / "packs/friday.csv").stat().st_size > layout.LARGEST_FILE


@pytest.mark.parametrize("use", ["a game", "the menu", "damage", "a save and a lost folder"])
def test_a_box_in_use_offers_no_restore_without_the_code(crown, tmp_path, use):
    home = new_home(tmp_path / "new", {"settings.toml": "[venue]\nevening_cap = 3\n"})
    with running(home) as box:
        if use == "the menu":
            box.box.preferences.change("venue.evening_cap", 2)
    if use == "a game":
        play(home)
    elif use == "damage":
        venue.harm(home, "deleted")
    elif use == "a save and a lost folder":
        owner_picks(home, "Save to card")
        shutil.rmtree(home.data)
    (home.folder / "crown.zip").write_bytes(pack(backup_of(crown)))
    with running(home) as box:
        assert "owner's menu" in read(box) and box.screen != "restore"


def test_a_box_that_was_only_switched_on_still_offers_a_restore(crown, tmp_path):
    settings = '[venue]\nevening_cap = 3\nowner_code = ["up", "down", "up", "down", "up"]\n'
    home = new_home(tmp_path / "new", {"settings.toml": settings})
    with running(home):
        (home.folder / "crown.zip").write_bytes(pack(backup_of(crown)))
    with running(home) as box:
        assert box.screen == "restore"


@pytest.mark.parametrize("kind", [*HARMS, "a deck's text", "a mistyped folder"])
def test_the_command_leaves_a_good_backup_alone_if_the_saves_are_damaged(crown, tmp_path, kind):
    file = tmp_path / "good.zip"
    assert command(crown, "backup", file) == 0
    good = file.read_bytes()
    if kind in HARMS:
        venue.harm(crown, kind)
    elif kind == "a deck's text":
        with Store.open(crown.data) as store:
            store.db.write("UPDATE shelves SET contents = '[)' WHERE shelf = 'decks'")
    else:
        crown = crown._replace(data=crown.data.with_name("dada"))
    before = files_of(crown)
    for words in (["report"], ["deck", "list"]):
        command(crown, *words)
    assert command(crown, "backup", file) == command(crown, "backup", tmp_path / "new.zip") == 1
    assert (file.read_bytes(), files_of(crown)) == (good, before)
    assert not (tmp_path / "new.zip").exists()


def test_once_damage_is_told_the_command_keeps_the_good_backup_beside_the_new(crown, tmp_path):
    file = tmp_path / "good.zip"
    command(crown, "backup", file)
    play(crown)
    assert command(crown, "backup", file) == 0
    good = file.read_bytes()
    venue.harm(crown, "emptied")
    venue.import_deck(crown, "Blues", "Heron")
    assert command(crown, "backup", file) == 1
    play(crown)
    assert command(crown, "backup", file) == command(crown, "backup", file) == 0
    assert {p.name: p.read_bytes() == good for p in tmp_path.glob("*.zip")} == {
        "good.zip": False,
        "good-earlier-1.zip": True,
    }


@pytest.mark.parametrize("cut", [False, True])
def test_the_commands_that_only_read_write_nothing_in_the_data_folder(crown, tmp_path, cut, capsys):
    play(crown, cut=cut)
    before = files_of(crown)
    assert command(crown, "backup", tmp_path / "b.zip") == 0
    with full_disk():
        assert venue.games_in(crown, capsys) == 2
    assert files_of(crown) == before
    assert unpack(tmp_path / "b.zip").rows == backup_of(crown).rows


@pytest.mark.parametrize("method", [0, 8])
def test_a_backup_may_lie_in_another_zip_which_is_never_written_over(crown, tmp_path, method):
    made, file = backup_of(crown), tmp_path / "mail.zip"
    file.write_bytes(zipped({"saved/tavernbox-backup.zip": pack(made), "cat.jpg": b"x"}, method))
    assert unpack(file) == made
    assert command(crown, "backup", file) == 1
    file.write_bytes(zipped({"tavernbox-backup.zip": pack(made)[:900]}, method))
    with pytest.raises(Refused, match="cut short"):
        unpack(file)


def test_a_backup_among_the_packs_is_not_put_in_the_next(crown):
    for _ in range(2):
        assert command(crown, "backup", crown.folder / "packs/b.zip") == 0
    assert unpack(crown.folder / "packs/b.zip").files.keys() == FILES.keys()
