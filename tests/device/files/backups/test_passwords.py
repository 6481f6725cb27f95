"""No way out of the box has the Wi-Fi password, and a restore does not lose it."""

import json
import logging
from pathlib import Path

import pytest

from device.cli.main import main
from device.files.backups import layout
from device.files.backups.archive import unpack
from device.files.backups.contents import Files
from device.files.backups.merging import checksum
from device.files.settings.example import example
from device.files.settings.limits import MODE
from device.files.settings.reading import settings_in
from device.language.library import OURS
from device.network.messages import Wish
from tests.device.box.network.on_the_air import CROWN, OWN, OWN_FILE, OX
from tests.device.box.owner_page.test_backups import downloaded, restore
from tests.device.files.backups.test_on_the_box import command
from tests.device.files.backups.venue import files_with, read, unzipped
from tests.device.files.settings.mistyped import GOOD, MISTYPED, SECRET, VENUE
from tests.support.command import tavernbox
from tests.support.homes import backup_of, new_home, pack, zipped

NOTED = f"""\
# Ask Sam before you change the password
[venue]
name = "The Crown #1"  # ours
evning_cap = 3
{VENUE}password = "{SECRET}"  # from the router
# password = "last year's"
# Tell guests {SECRET} if they ask
"""
STRAYS = {
    "packs/settings.toml": NOTED.encode(),
    "packs/old.txt": NOTED.encode(),
    "decks/settings.toml.txt": GOOD.encode(),
    "languages/wifi.txt": f"{SECRET}\n".encode(),
    "languages/x.csv": NOTED.encode("utf-16"),
    "packs/q.xlsx": zipped({"a/b.zip": zipped({"notes": NOTED})}),
}


def holds(data, password=SECRET):
    return any(password.encode() in each.replace(b"\0", b"") for each in unzipped(data))


def restored(box, data, *options):
    box.settle().close()
    (file := box.home.data.parent.parent / "given.zip").write_bytes(data)
    assert command(box.home, "restore", file, *options) == 0
    box.box = None
    return box.restart()


def test_a_backup_keeps_all_of_the_settings_but_the_password(tmp_path):
    home = new_home(tmp_path, {"settings.toml": NOTED.replace("\n", "\r\n")})
    wanted = NOTED.replace(f'"{SECRET}"', '""').replace(SECRET, "(left out)")
    wanted = wanted.replace('"last year\'s"', "(left out)").replace("\n", "\r\n")
    assert backup_of(home).files[layout.SETTINGS].decode() == wanted


@pytest.mark.parametrize("data", [example().encode(), f"# Café\n{VENUE}".encode("cp1252")])
def test_settings_without_a_password_go_in_byte_for_byte(tmp_path, data):
    (home := new_home(tmp_path)).settings.write_bytes(data)
    assert backup_of(home).files[layout.SETTINGS] == data


@pytest.mark.parametrize("source", MISTYPED)
def test_a_mistyped_password_stays_out_too_and_the_copy_opens_nothing(tmp_path, source):
    backup = backup_of(new_home(tmp_path, {"settings.toml": f"{source}[sound]\nvolume = 1\n"}))
    copy = settings_in(backup.files[layout.SETTINGS], OURS)
    assert not holds(pack(backup))
    assert (copy.doubts[MODE], copy.hardware.sound.volume) == ("off", 1)


@pytest.mark.parametrize(
    "data",
    [
        GOOD.encode("utf-16"),
        f'network = {{ mode = "venue", password = "{SECRET}", name = "Crown Guests" }}'.encode(),
        f"network.mode = venue\nnetwork.name = Crown Guests\nnetwork.password = {SECRET}".encode(),
    ],
)
def test_however_the_network_is_spelled_only_its_password_goes(tmp_path, data):
    (home := new_home(tmp_path)).settings.write_bytes(data)
    backup = backup_of(home)
    assert not holds(pack(backup))
    assert settings_in(backup.files[layout.SETTINGS], OURS).network[:3] == ("venue", CROWN.name, "")


@pytest.mark.parametrize("source", ["{\\rtf1 " + GOOD.replace("\n", "\\\n"), GOOD + "#" * 300_000])
def test_settings_that_cannot_be_read_are_left_out_with_their_password(tmp_path, source):
    assert not backup_of(new_home(tmp_path, {"settings.toml": source})).files


def test_a_quiz_whose_answer_happens_to_be_the_password_stays(tmp_path):
    files = {
        "settings.toml": GOOD.replace(SECRET, "liverpool"),
        "packs/quiz.csv": "question,answer\nWho won?,liverpool\nWho named Wi-Fi?,Interbrand\n",
        "packs/ours.csv": "question,answer\nOur Wi-Fi password?,liverpool\n",
    }
    assert [*backup_of(new_home(tmp_path, files)).files] == ["packs/quiz.csv", "settings.toml"]


@pytest.mark.parametrize("settings", [NOTED, f"{NOTED}{SECRET}\npasword: {SECRET}\n"])
def test_no_command_log_screen_page_or_backup_has_it(bar, settings, tmp_path, capfd, caplog):
    caplog.set_level(logging.DEBUG)
    box = bar(settings)
    for name, data in STRAYS.items():
        (box.home.folder / name).parent.mkdir(exist_ok=True)
        (box.home.folder / name).write_bytes(data)
    told = box.restart().told
    made = [downloaded(box)]
    box.owner.go("settings").go("files")
    told += json.dumps([message.get("page") for message in box.owner.messages])
    assert "Left out" in read(box.restart().box.as_the_owner("Save to card"))
    made += [(box.home.folder / layout.SAVED_BACKUP).read_bytes()]
    assert command(box.home, "backup", tmp_path / "b.zip") == 0
    assert main(["report", "--data", str(box.home.data)]) == 0
    restored(box, pack(backup_of(new_home(tmp_path / "ox", {"settings.toml": OWN_FILE}))))
    assert command(box.home, "backup", tmp_path / "c.zip") == 0
    made += [p.read_bytes() for p in (*tmp_path.glob("?.zip"), *box.home.replaced().values())]
    assert [holds(data) for data in made] == [False] * 5
    assert SECRET not in told + caplog.text + "".join(capfd.readouterr())
    assert {*files_with(box.home, SECRET)} <= {
        layout.KNOWN_NETWORKS,
        *(Path(s).name for s in STRAYS),
    }


@pytest.mark.parametrize("words", ["config check", "doctor --config", "playtest deal --config"])
def test_no_command_that_tells_of_a_faulty_file_prints_it(tmp_path, words):
    (file := tmp_path / "s.toml").write_text(f"{VENUE}password: {SECRET}\n")
    done = tavernbox(*words.split(), file)
    assert "line 5" in done.stderr
    assert SECRET not in done.stdout + done.stderr


def test_a_restore_keeps_the_password_of_the_same_network_and_no_checksum_of_it(bar):
    box = bar(NOTED)
    data = pack(backup_of(box.home))
    assert restored(box, data).file == NOTED
    box.edit(NOTED.replace("#1", "#2").replace(SECRET, "a newer one"))
    assert restored(box, data).lasting_wish.password == "a newer one"
    assert "Crown #1" in box.file
    sums = checksum(Files({"": box.home.settings.read_bytes()}).contents[""])
    assert not holds(pack(backup_of(box.home)), sums)


def test_a_password_from_the_page_outlives_a_restore(bar):
    box = bar(example())
    box.choice.join(OX)
    data = pack(backup_of(box.settle().home))
    box.choice.start_hotspot()
    assert not holds(data, OX.password)
    assert restored(box, data).lasting_wish == OX


def test_another_network_comes_without_a_password_and_an_undo_brings_the_old_one_back(bar):
    box = bar(GOOD.replace(CROWN.name, "Ox").replace(SECRET, "0xen-and-carts"))
    restored(box, pack(backup_of(bar(GOOD).home)), "--clone")
    assert box.lasting_wish == Wish("venue", CROWN.name, "", "GB")
    restored(box, box.home.replaced()[1].read_bytes())
    assert box.lasting_wish == Wish("venue", "Ox", "0xen-and-carts", "GB")


def test_a_clone_draws_its_own_hotspot_and_never_takes_the_venues_password(bar):
    first, second = bar("[network]\nmode = hotspot\ncountry = GB\n"), bar(GOOD)
    drawn, data = first.lasting_wish, pack(backup_of(first.home))
    assert not holds(data, drawn.name)
    wish = restored(second, data, "--clone").lasting_wish
    assert wish.mode == "hotspot"
    assert wish.password not in (drawn.password, SECRET)


@pytest.mark.parametrize(
    ("own", "theirs", "wish"),
    [
        (OWN_FILE, GOOD, OWN),
        (GOOD, f"{OWN_FILE}pasword\nnmae = 1\n[wifi]\nmode = 1\n[venue]\npassword = 1\n", CROWN),
        ("", GOOD, Wish()),
        (f'{VENUE}[sound]\npassword = "{SECRET}"\n', "", Wish()),
    ],
)
def test_a_restore_through_the_page_changes_no_network_setting(bar, own, theirs, wish):
    box, other = bar(own), bar("")
    other.choice.join(OX)
    backup = backup_of(other.home)
    files = Files({layout.SETTINGS: f"idle.dim = 77\n{theirs}".encode()})
    box.open("backups")
    restore(box, pack(backup._replace(files=files)), "Restore everything").restart()
    assert (box.lasting_wish, box.value("idle.dim")) == (wish, 77)


@pytest.mark.parametrize("line", [f'pasword = "{SECRET}"', f'password = "{SECRET}"\nnmae = "Ox"'])
def test_the_owners_mistake_is_still_there_to_mend_after_a_restore(bar, line):
    box = bar(f"{VENUE}{line}\n")
    restore(box, downloaded(box), "Restore it").restart()
    assert line.splitlines()[0] in box.file
    assert box.lasting_wish == Wish()


def test_the_pages_form_has_no_network_setting(bar):
    assert CROWN.name not in json.dumps(bar(GOOD).open("settings").page)


def test_a_backup_of_release_2_0_0_restores_whole_on_a_box_with_a_network(bar):
    path = Path(__file__).parents[3] / "frozen/2.0.0/backup.zip"
    box = bar(GOOD)
    box.close()
    assert command(box.home, "restore", path, "--wiring") == 0
    assert {n: (box.home.folder / n).read_bytes() for n in unpack(path).files} == {
        **unpack(path).files
    }
    box.box = None
    assert (box.restart().choice.wish(), box.choice.venue().password) == (Wish(), SECRET)
