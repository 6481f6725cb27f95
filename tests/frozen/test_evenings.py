"""A bar's box as each release left it in mid-evening: its card, and its whole data folder."""

import shutil
from contextlib import closing

from device.files.backups.layout import Home
from device.files.settings.reading import read_settings
from device.store.files import NAME
from tests.frozen.test_frozen import expected, frozen, within
from tests.support.command import tavernbox
from tests.support.homes import new_home
from tests.support.stored_bar import OWNERS_CHANGES, StoredBar

EACH_MOMENT = f"evening/*/{NAME}"
THE_LAST_MOMENT = f"evening/night/{NAME}"


def copy_of(database, folder):
    """The box, its phones' tokens, and what it knew then."""
    data = database.parent
    home = Home(shutil.copytree(data, folder / "data"), folder / "card" / "settings.toml")
    shutil.copytree(data.parent / "card", home.folder)
    evening = expected(data.parent)["evening"]
    return home, evening["tokens"], evening["moments"][data.name]


def carrying_on(home, tokens):
    bar = StoredBar(home, tokens)
    return closing(bar.play_until(lambda: bar.box.match))


@frozen(EACH_MOMENT)
def test_the_box_knows_all_that_it_knew_and_the_same_phones_play_to_the_end(path, tmp_path):
    home, tokens, then = copy_of(path, tmp_path)
    with carrying_on(home, tokens) as bar:
        assert not bar.box.store.db.rescues and not bar.box.match.restarted
        assert any(then["secrets"].values())
        assert within(then, bar.knows()) == then
        assert {phone.page["kind"] for phone in bar.play_out().phones.values()} == {"result"}


@frozen(THE_LAST_MOMENT)
def test_a_night_that_was_under_way_keeps_its_open_answers_and_joins_the_season(path, tmp_path):
    home, tokens, then = copy_of(path, tmp_path)
    with carrying_on(home, tokens) as bar:
        now = bar.play_out().knows()
    first, second = now["quiz nights"]
    assert within(then["quiz nights"][0], first) == then["quiz nights"][0]
    assert (first["date"], second["finished"]) == ("2027-01-31", True)
    was_open = then["match"]["state"]["asked"]
    given = zip(second["teams"], second["answers"], strict=True)
    said = {team["name"]: [answers[was_open][1]] for team, answers in given}
    sealed = {name: answer for name, answer in then["secrets"].items() if answer}
    assert (len(sealed), within(sealed, said)) == (2, sealed)
    assert [line["nights"] for line in now["season"][1]] == [2] * len(tokens)


@frozen(THE_LAST_MOMENT)
def test_the_spare_copies_alone_keep_the_owners_code_and_everybodys_count(path, tmp_path):
    home, _, then = copy_of(path, tmp_path)
    (home.data / NAME).unlink()
    home.settings.unlink()
    with closing(StoredBar(home, {})) as bar:
        people = {p.name: [p.drinking, p.drinks, p.wins] for p in bar.box.box.saves.evening.people}
        assert within(then["people"], people) == then["people"]
        assert list(bar.value("venue.owner_code")) == then["settings"]["venue.owner_code"]
        assert bar.value("venue.evening_cap") == then["settings"]["venue.evening_cap"]


@frozen("evening/card/settings.toml")
def test_a_settings_file_that_the_box_wrote_has_its_changes_and_its_revision(path):
    settings = read_settings(path)
    then = expected(path.parents[1])["evening"]["moments"]["night"]
    assert (settings.problems, settings.revision) == ((), 1)
    assert (settings.network.mode, settings.network.country) == ("hotspot", "GB")
    for key in set(OWNERS_CHANGES) - {"venue.owner_code"}:
        assert settings.value(key) == then["settings"][key]


@frozen("evening/backup.zip")
def test_its_backup_brings_a_new_card_all_but_the_wifi_passwords(path, tmp_path):
    home, evening = new_home(tmp_path, {"settings.toml": ""}), expected(path.parent)["evening"]
    assert (
        tavernbox("restore", path, "--data", home.data, "--config", home.settings).returncode == 0
    )
    then = evening["moments"]["night"]
    hotspot, _ = then.pop("network")
    with carrying_on(home, evening["tokens"]) as bar:
        assert within(then, bar.knows()) == then
        assert (bar.network.mode, bar.network.venue()) == ("hotspot", None)
        assert bar.network.wish().password != hotspot["password"]
        bar.play_out()
