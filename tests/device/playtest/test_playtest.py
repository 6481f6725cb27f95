import json
import os
import pty
import subprocess

import pytest
from PIL import Image

from device.games import GAMES, load
from device.games.deal.tiles import TILES
from tests.support.command import TAVERNBOX, one_message, tavernbox


@pytest.fixture(autouse=True)
def no_settings_of_the_user(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))


def playtest(*arguments):
    return json.loads(tavernbox("playtest", *arguments, "--json").stdout)


@pytest.mark.parametrize("game", [id for id in GAMES if load(id).bot])
@pytest.mark.sweep
def test_every_game_finishes_with_the_same_figures_on_any_number_of_cores(game):
    one, two = (
        playtest(game, "--players", load(game).seats[-1], "--games", 20, "--jobs", jobs)
        for jobs in (1, 2)
    )
    assert one == two
    assert one["finished"] == sum(one["endings"].values()) == 20


@pytest.mark.parametrize("game", ["dungeon", "cards"])
@pytest.mark.sweep
def test_a_bot_among_random_players_wins_twice_its_share(game):
    summary = playtest(game, "--players", 3, "--games", 30, "--rivals", "random")
    assert summary["bot"]["win_rate"] >= 2 / 3


def test_a_settings_file_changes_the_figures(tmp_path):
    settings = tmp_path / "settings.toml"
    others = "\n".join(f"{tile} = 0" for tile in TILES if tile != "social")
    settings.write_text(f"[deal]\nmax_shots = 3\n[deal.tiles]\nsocial = 12\n{others}")
    summary = playtest("deal", "--games", 10, "--config", settings)
    assert (summary["median_turns"], summary["drinks_per_player"]) == (3, 3)
    assert summary["endings"] == {"nobody left": 10}


def test_the_table_gives_each_seats_rate_with_its_error_and_a_chart_is_drawn(tmp_path):
    seat = playtest("deal", "--games", 100)["seats"][0]
    assert seat["error"] == round((seat["win_rate"] * (1 - seat["win_rate"]) / 100) ** 0.5, 4)
    table = tavernbox("playtest", "deal", "--games", 100, "--chart", tmp_path / "chart.png").stdout
    assert f"{100 * seat['win_rate']:.1f}% ± {100 * seat['error']:.1f}" in table
    assert len(Image.open(tmp_path / "chart.png").getcolors(10_000)) > 3


def test_a_terminal_gets_a_progress_bar():
    ours, theirs = pty.openpty()
    command = [*TAVERNBOX, "playtest", "deal", "--games", "10"]
    subprocess.run(command, stderr=theirs, stdout=subprocess.DEVNULL, check=True)
    os.close(theirs)
    with os.fdopen(ours, "rb", buffering=0) as terminal:
        assert b"#] 10/10" in terminal.read(4096)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["tally"], "no bots"),
        (["deal", "--players", "9"], "2 to 8 players, not 9"),
        (["deal", "--players", "-3"], "2 to 8 players, not -3"),
        (["deal", "--games", "0"], "--games"),
        (["deal", "--option", "alts"], "KEY=VALUE"),
        (["cards", "--option", "deck=Nope"], 'no deck named "Nope"'),
    ],
)
def test_a_bad_request_gets_one_message(arguments, cause):
    assert cause in one_message(tavernbox("playtest", *arguments))
