"""With no matrix and no sound, the OLED tells what they would have told."""

import pytest
from PIL import Image

from device.box.drawing.canvas import Canvas
from device.box.screens.menu import Heading, Menu
from device.box.screens.rows import Row
from device.language import Extra, Viewer
from tests.support.box import POCKET, SimBox


@pytest.fixture
def pocket(tmp_path):
    box = SimBox(tmp_path / "pocket", settings=POCKET, lit=False)
    yield box
    box.close()


@pytest.mark.parametrize(
    ("game", "said"),
    [
        ("ring", "Kings so far: 0 of 4"),
        ("likely", "Cards left: 12"),
    ],
)
def test_the_resting_screen_says_what_the_lights_would_show(pocket, game, said):
    assert said in pocket.start(game).page


def test_deals_tiles_are_drawn_with_the_cursor_on_one(pocket):
    def tiles():
        return pocket.box.display.canvas.image.crop((0, 0, 35, 35)).tobytes()

    pocket.start("deal")
    seen = {tiles() for arrow in ("right", "right", "down", "down") if pocket.press(arrow)}
    assert len(seen) == 4


def test_the_map_stays_up_while_a_bot_thinks(pocket):
    maps = []
    pocket.start("deal", 2, bots=[1]).watcher = lambda box, press: (
        box.screen == "bot" and maps.append("·" in box.box.display.canvas.texts)
    )
    pocket.play_out()
    assert maps
    assert all(maps)


def test_the_end_of_a_timer_is_seen_where_it_cannot_be_heard():
    def texts(elapsed, *lacks):
        canvas = Canvas(Viewer(lacks=frozenset(lacks)))
        menu = Menu("", Heading("Hats!", seconds=30), [Row("Ida", 0)])
        menu.show_to(canvas.viewer)
        menu.draw(canvas, elapsed)
        return canvas.texts[0]

    assert [texts(seconds, Extra.BUZZER) for seconds in (29, 30, 33)] == ["Hats!", "Time!", "Hats!"]
    assert texts(30) == "Hats!"


def test_a_newcomer_is_given_no_colour_and_nothing_is_played(pocket):
    pocket.start("deal").open_menu().choose("Join or leave", "Someone joins").press("a")
    assert pocket.page.startswith("Welcome")
    assert "light" not in pocket.page
    assert pocket.script.report()["tones"] == []


def test_a_scripts_picture_has_no_matrix(pocket, box, tmp_path):
    def width(box):
        box.script._obey("shot", str(tmp_path / "shot.png"))
        with Image.open(tmp_path / "shot.png") as picture:
            return picture.width

    assert 3 * 128 < width(pocket) < width(box) - 16 * 13
