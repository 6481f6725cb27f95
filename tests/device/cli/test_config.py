import io
import json
import re
import tomllib
from argparse import Namespace
from pathlib import Path

import pytest

from device import games
from device.cli.config import config
from device.errors import Refused
from device.files.settings import sections

REFERENCE = Path(__file__).parents[3] / "docs/owner/settings.md"


@pytest.fixture
def check(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def check(text):
        Path("bar.toml").write_text(text, "utf-8")
        status = config(Namespace(file=Path("bar.toml"), example=False))
        return status, *capsys.readouterr()

    return check


@pytest.fixture
def example(capsys):
    assert config(Namespace(file=None, example=True)) == 0
    return capsys.readouterr().out


def test_a_good_file_prints_every_setting_in_force(check):
    status, out, err = check('[venue]\nname = "Юля"\n[deal]\nalts = 2\n[deal.tiles]\nsafe = 1')
    shown = json.loads(out)
    assert (status, err) == (0, "")
    of_the_box = {"hardware", "pins", "display", "matrix", "sound", "venue", "idle", "network"}
    assert set(shown) == {*of_the_box, *games.GAMES}
    assert (shown["venue"]["name"], shown["pins"]["up"]) == ("Юля", 5)
    deal = shown["deal"]
    assert (deal["alts"], deal["max_shots"]) == (2, 5)
    assert (deal["tiles"]["safe"], deal["tiles"]["take1"]) == (1, 3)


def test_every_fault_goes_to_stderr_in_the_order_of_the_file(check):
    assert check("[pins]\nup = 6\n[sound]\nvolum = 1") == (
        1,
        "",
        "bar.toml: line 2: pins.up cannot use pin 6, which pins.down has\n"
        "bar.toml: line 4: sound.volum is unknown: the nearest is volume\n",
    )


def test_the_json_is_utf8_in_any_locale(tmp_path, monkeypatch):
    (tmp_path / "bar.toml").write_text('venue.name = "Zoë"', "utf-8")
    terminal = io.TextIOWrapper(io.BytesIO(), "ascii")
    monkeypatch.setattr("sys.stdout", terminal)
    assert config(Namespace(file=tmp_path / "bar.toml", example=False)) == 0
    assert json.loads(terminal.buffer.getvalue())["venue"]["name"] == "Zoë"


def test_a_missing_file_fails_the_check(tmp_path, capsys):
    assert config(Namespace(file=tmp_path / "gone.toml", example=False)) == 1
    assert capsys.readouterr() == ("", f"{tmp_path}/gone.toml: there is no such file\n")


def test_the_check_needs_a_file():
    with pytest.raises(Refused, match="name the settings file"):
        config(Namespace(file=None, example=False))


def test_the_example_passes_as_it_is_and_changes_nothing(check, example):
    assert check(example) == check("")


def test_the_example_uncommented_is_plain_toml_with_the_defaults(check, example):
    uncommented = re.sub(r"(?m)^#", "", example)
    assert check(uncommented) == check("")
    defaults, shown = json.loads(check("")[1]), tomllib.loads(uncommented)
    assert shown == {name: {key: defaults[name][key] for key in shown[name]} for name in shown}
    assert all(shown[name] == defaults[name] for name in sections.BOX)


def test_the_example_starts_with_the_build_and_the_bars_name_and_has_no_built_in_lists(example):
    assert re.findall(r"(?m)^# (\w+) = ", example)[:2] == ["preset", "name"]
    assert not re.search(r"activities|categories|questions =|\.tiles", example)
    assert len(example.splitlines()) < 165


def test_the_reference_lists_every_key_under_its_section():
    reference = REFERENCE.read_text("utf-8").partition("\n## The games")[0]
    parts = re.split(r"(?m)^### `\[(\w+)\]`.*", reference)
    by_section = dict(zip(parts[1::2], parts[2::2], strict=True))
    for name in sections.BOX:
        listed = re.findall(r"(?m)^\| `(\w+)`", by_section[name])
        assert listed == [option.key for option in sections.BOX[name].options]


def test_the_example_spells_out_the_words_that_a_choice_takes(example):
    assert 'Write "competitive" or "cooperative".' in example.replace("\n## ", " ")


def test_the_sample_in_the_reference_passes(check):
    [sample] = re.findall(r"(?s)```toml\n(.*?)```", REFERENCE.read_text("utf-8"))
    status, out, _ = check(sample)
    assert (status, json.loads(out)["deal"]["tiles"]["safe"]) == (0, 4)
