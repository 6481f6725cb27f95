import re
import shutil
import socket
import subprocess
from collections import deque
from contextlib import contextmanager
from itertools import groupby
from urllib.request import urlopen

import pytest
from PIL import Image, ImageChops, ImageSequence

from device.box import text
from hal.parts import Button
from tests.support.browser import BoxPage, chromium
from tests.support.command import TAVERNBOX, json_lines, one_message, tavernbox


def scripted(data, script, *more):
    stdin = script if isinstance(script, bytes) else script.encode()
    return tavernbox("sim", "--script", "-", "--data", data, "--seed", 7, *more, stdin=stdin)


def test_a_script_gets_a_line_at_power_on_and_one_for_each_command(tmp_path):
    lines = json_lines(scripted(tmp_path, "a\n" * 7 + f"wait 1.5\nshot {tmp_path}/a b.png\n"))
    assert len(lines) == 10
    assert all(list(line) == ["screen", "text", "tones", "game"] for line in lines)
    assert (lines[0]["game"], lines[6]["game"]["prompt"]["id"]) == (None, "pick")
    assert (len(lines[7]["tones"]) > 5, lines[8]["tones"]) == (True, [])
    assert len(Image.open(tmp_path / "a b.png").getcolors()) > 4


INTO_A_GAME = "a\n" * 7


def test_frames_adds_every_matrix_picture_with_how_long_it_showed(tmp_path, switch_on):
    script = INTO_A_GAME + "wait 2.5\nwait 0\n"
    lines = json_lines(scripted(tmp_path / "frames", script, "--frames"))
    films = [[(ms, bytes.fromhex(frame)) for ms, frame in line.pop("frames")] for line in lines]
    assert lines == json_lines(scripted(tmp_path / "plain", script))
    assert all(films)
    assert {len(frame) for film in films for _, frame in film} == {768}
    assert (sum(ms for ms, _ in films[-2]), len(films[-1])) == (2500, 1)

    twin = switch_on(seed=7).press(*["a"] * 6)
    began, shown = twin.sim.clock.time, [twin.sim.matrix.frame]
    twin.watcher = lambda box, press: shown.append(box.sim.matrix.frame)
    twin.press("a")
    flip = films[7]
    assert len(flip) > 10
    assert [frame for _, frame in flip] == [frame for frame, _ in groupby(shown)]
    assert sum(ms for ms, _ in flip) == pytest.approx(1000 * (twin.sim.clock.time - began), abs=1)


def pictures_in(path):
    with Image.open(path) as film:
        return [(f.info["duration"], f.convert("RGB")) for f in ImageSequence.Iterator(film)]


def test_a_film_runs_in_real_time_from_the_last_film_and_for_a_minute_at_most(tmp_path):
    first, second, long = (tmp_path / f"{name} film.gif" for name in ("first", "second", "long"))
    script = f"{INTO_A_GAME}film {first}\nwait 3\nfilm {second}\nwait 90\nfilm {long}\n"
    lines = json_lines(scripted(tmp_path, script, "--frames"))
    until_the_first = sum(ms for line in lines[:8] for ms, _ in line["frames"])
    lengths = [sum(ms for ms, _ in pictures_in(film)) for film in (first, second, long)]
    assert lengths == pytest.approx([until_the_first, 3000, 60_000], abs=10)


def test_a_film_shows_both_displays_as_a_shot_does(tmp_path):
    start, end, film = (tmp_path / name for name in ("start.png", "end.png", "film.gif"))
    scripted(tmp_path, f"shot {start}\nwait 1\n{INTO_A_GAME}wait 1\nshot {end}\nfilm {film}\n")
    pictures = [picture for _, picture in pictures_in(film)]
    assert len(pictures) > 15
    for picture, shot in (pictures[0], start), (pictures[-1], end):
        difference = ImageChops.difference(picture, Image.open(shot).convert("RGB"))
        # A GIF has only 256 colours.
        assert max(difference.tobytes()) < 32


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_script_as_people_save_it_reads_like_a_clean_one(tmp_path, encoding):
    clean = scripted(tmp_path / "clean", "a\ndown\nwait 2\nmenu\n")
    saved = scripted(tmp_path / "saved", "A\r\n\r\n  Down \r\nWAIT\t2\r\nMenu".encode(encoding))
    assert (saved.returncode, saved.stdout) == (0, clean.stdout)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("jump", 'unknown command "jump"'),
        ("a a", 'unknown command "a a"'),
        ("wait", "wait needs"),
        ("wait nan", "wait needs"),
        ("wait -1", "wait needs"),
        ("wait 1e99", "wait needs"),
        ("shot", "needs the name"),
        ("film", "needs the name"),
        ("film /no/such/folder/x.gif", "cannot write"),
        ("shot /no/such/folder/x.png", "cannot write"),
        pytest.param("a" * 70_000, "longer than 64 KiB", id="long"),
    ],
)
@pytest.mark.sweep
def test_a_bad_script_line_is_named(tmp_path, line, cause):
    done = scripted(tmp_path, f"a\n\n{line}\na\n")
    assert re.search(f"script line 3: .*{cause}", one_message(done))
    assert len(json_lines(done)) == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["sim", "--port", "70000"], "from 0 to 65535"),
        (["sim", "--seed", "x"], "--seed"),
        (["sim", "--frames"], "goes with --script"),
        (["sim", "--host", "my-laptop"], "not an IPv4 address"),
        (["sim", "--host", "127.0.0.2", "--script", "-"], "does not go with --script"),
        (["sim", "--loud"], "--loud"),
        (["sim", "--script", "/no/such/script"], "cannot read the script"),
        (["sim", "--config", "/no/such/settings"], "no settings file"),
        (["run"], "no Raspberry Pi; `tavernbox sim`"),
        (["selftest"], "no Raspberry Pi"),
        (["dance"], "dance"),
    ],
)
def test_a_bad_command_line_gets_one_message(tmp_path, arguments, cause):
    assert cause in one_message(tavernbox(*arguments, "--data", tmp_path))


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = tavernbox("sim", "--port", port, "--no-open", "--data", tmp_path)
    assert f"port {port} is in use" in one_message(done)


def test_an_unwritable_data_folder_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert "it is a file, not a folder" in one_message(scripted(tmp_path / "file", "a"))


@pytest.fixture
def twin(switch_on):
    """It too has a server, and so a row for phones in its menus."""
    twin = switch_on(seed=7)
    twin.box.phones.serve(lambda client, message: None, "127.0.0.1:8765")
    return twin


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@contextmanager
def serving(data):
    command = [*TAVERNBOX, "sim", "--port", "0", "--no-open", "--seed", "7", "--data", data]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http\S+", process.stdout.readline())[0]
        finally:
            process.terminate()
    assert process.returncode == 0


def test_a_new_simulator_has_the_example_packs_and_deleted_ones_stay_away(tmp_path):
    for is_new in (True, False):
        with serving(tmp_path) as url:
            urlopen(f"{url}pictures/common/logo").close()  # the game itself draws that
            assert (tmp_path / "packs" / "example-night.csv").exists() == is_new
        shutil.rmtree(tmp_path / "packs", ignore_errors=True)


class Echo:
    """Repeats in a tab what is pressed on the twin, each press once the real box will take it."""

    def __init__(self, twin):
        self._twin, self._presses = twin, deque()
        self._frame, self._guard = None, {}
        self._guard_ends, self._seconds = None, 0.0
        self._watch(twin, None)
        twin.watcher = self._watch

    def _watch(self, twin, press):
        if press:
            self._presses.append((press.button, self._frame, self._guard[press.button]))
        self._frame, showing = twin.sim.oled.frame, twin.box.showing
        # The whole of it stays due, since a tab may get through unguarded presses faster.
        if showing.guard_ends != self._guard_ends:
            self._guard_ends = showing.guard_ends
            self._seconds = max(0, showing.guard_ends - twin.sim.clock.time)
        self._guard = {each: self._seconds * (each in showing.screen.guarded) for each in Button}

    def catch_up(self, tab):
        """The guard against mashing runs from when a screen appears, however late that is."""
        while self._presses:
            button, frame, guard = self._presses.popleft()
            tab.until(lambda frame=frame: tab.oled() == frame)
            tab.page.wait_for_timeout(1000 * guard)
            tab.press(button)
        tab.until(lambda: tab.oled() == self._twin.sim.oled.frame)


def test_the_browser_shows_the_very_frames_of_the_scripted_box(tmp_path, twin, browser):
    echo = Echo(twin)
    twin.press(*["a"] * 6, "right", "down", "a", "a", "menu")
    with serving(tmp_path / "data") as url:
        tab = BoxPage(browser, url)
        echo.catch_up(tab)
        tab.page.reload()
        echo.catch_up(tab)
        assert (twin.screen, twin.match.state.turns, tab.errors) == ("menu", 1, [])


def test_a_screen_reader_is_given_what_the_oled_says(tmp_path, twin, browser):
    echo = Echo(twin)
    with serving(tmp_path / "data") as url:
        tab = BoxPage(browser, url)
        for _ in range(3):
            echo.catch_up(tab)
            said = " ".join(twin.box.display.canvas.texts)
            assert said
            tab.until(lambda said=said: tab.page.text_content("[aria-live]") == said)
            twin.press("a")


def test_names_are_typed_on_the_computers_keyboard_and_play(tmp_path, twin, browser):
    """These names hold the keys of the buttons A, B and MENU."""
    echo = Echo(twin)
    twin.set_up("deal", 2).choose(text.TYPE_NAMES)
    with serving(tmp_path / "data") as url:
        tab = BoxPage(browser, url)
        echo.catch_up(tab)
        tab.until(tab.typing)
        for name in ("Bambi", "Zoë Ma"):
            tab.page.keyboard.type(name + "x")
            tab.page.keyboard.press("Backspace")
            twin.type(name)
            assert f"{name}_" in twin.text
            echo.catch_up(tab)
            tab.page.keyboard.press("Enter")
            twin.type("\n")
            echo.catch_up(tab)
        tab.until(lambda: not tab.typing())
        twin.choose(text.START).read_on()
        echo.catch_up(tab)
        assert tab.errors == []
    resumed = json_lines(scripted(tmp_path / "data", "a\n"))[-1]["game"]
    assert [player["name"] for player in resumed["state"]["players"]] == ["Bambi", "Zoë Ma"]
