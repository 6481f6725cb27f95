from contextlib import closing
from random import Random

import pytest

from hal.config import DisplayConfig, MatrixConfig, SoundConfig
from hal.gestures import REPEAT_AFTER
from hal.parts import BLANK_MATRIX, BLANK_OLED, Button
from hal.sim.photo import screen_colours
from tests.support.box import FOUR_BUTTONS, PLAIN, POCKET
from tests.support.browser import BoxPage, chromium
from tests.support.served import ServedBox

OLED = Random(1).randbytes(1024)
MATRIX = bytes(Random(2).choices(range(49), k=768))
KEYS = {
    "up": ["ArrowUp"],
    "down": ["ArrowDown"],
    "left": ["ArrowLeft"],
    "right": ["ArrowRight"],
    "a": ["a", "Shift+A", "Enter", "Space"],
    "b": ["b", "Backspace", "Escape"],
    "menu": ["m"],
}
# Notes what the real Web Audio nodes are told, and lets them go on with it.
EAR = """
    window.tones = [];
    const {start, stop} = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
        tones.push(this.heard = {hertz: this.frequency.value, start: at});
        this.addEventListener("ended", () => { this.heard.ended = true; });
        start.call(this, at);
    };
    OscillatorNode.prototype.stop = function (at) { this.heard.stop = at; stop.call(this, at); };
    const {connect} = AudioNode.prototype;
    GainNode.prototype.connect = function (to) { window.output = this; connect.call(this, to); };
"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def tabs(browser):
    with browser.new_context(viewport={"width": 640, "height": 400}, has_touch=True) as context:
        context.add_init_script(EAR)
        yield context


@pytest.fixture
def tab(tabs, box):
    tab = BoxPage(tabs, box.url)
    yield tab
    assert tab.errors == []


def presses(box, count):
    return [getattr(box.hardware.buttons.wait(10), "button", None) for _ in range(count)]


def tones(tab, count):
    tab.until(lambda: tab.page.evaluate("tones.length") >= count)
    return tab.page.evaluate("tones")


def test_the_page_shows_the_owners_code_as_it_changes(tab, box):
    shown = tab.page.locator("#languages kbd").all_text_contents
    box.show_code(lambda: PLAIN.venue.owner_code)
    tab.until(lambda: shown() == [*"↑↑↓↓"])
    box.show_code(lambda: ("left", "right", "up"))
    tab.until(lambda: shown() == [*"←→↑"])


def test_the_page_shows_the_very_pixels_and_follows_the_settings(tab, box):
    oled, matrix = box.hardware.oled, box.hardware.matrix
    oled.show(OLED)
    matrix.show(MATRIX)
    tab.until(lambda: (tab.oled(), tab.matrix()) == (OLED, screen_colours(MATRIX)))
    oled.sleep(True)
    matrix.configure(MatrixConfig(enabled=False))
    tab.until(lambda: (tab.oled(), tab.matrix()) == (BLANK_OLED, screen_colours(BLANK_MATRIX)))
    oled.configure(DisplayConfig(contrast=0, flip=True))
    oled.sleep(False)
    matrix.configure(MatrixConfig(brightness=25))
    tab.until(lambda: (tab.oled(), tab.matrix()) == (OLED, screen_colours(MATRIX, 25)))
    assert tab.page.evaluate("getComputedStyle(oled).opacity") == "0.35"


def test_pictures_that_come_faster_than_the_screen_are_skipped_for_the_latest(tab):
    drawings = tab.page.evaluate(
        """async () => {
            const { draw } = await import("/sim/displays.js");
            let drawings = 0;
            const context = matrix.getContext("2d");
            const put = context.putImageData.bind(context);
            context.putImageData = (...image) => { drawings++; put(...image); };
            for (let level = 1; level <= 100; level++) {
                const colours = String.fromCharCode(level).repeat(768);
                const oled = btoa("\\0".repeat(1024));
                draw({ oled, words: [], matrix: btoa(colours), contrast: 255 });
            }
            await new Promise(requestAnimationFrame);
            return drawings;
        }"""
    )
    assert drawings <= 2
    assert tab.matrix() == bytes([100]) * 768


def test_every_button_takes_mouse_touch_and_keys(tab, box):
    for button in Button:
        tab.press(button)
        assert presses(box, 1) == [button]
        place = tab.button(button).bounding_box()
        tab.page.touchscreen.tap(place["x"] + place["width"] / 2, place["y"] + place["height"] / 2)
        assert presses(box, 1) == [button]
        for key in KEYS[button]:
            tab.page.keyboard.press(key)
            assert presses(box, 1) == [button]
    tab.page.keyboard.press("Control+a")
    assert box.hardware.buttons.wait(0.1) is None


def test_a_focused_button_takes_enter_and_a_screen_readers_click(tab, box):
    tab.button("menu").focus()
    tab.page.keyboard.press("Enter")
    tab.page.keyboard.press("Space")
    tab.button("b").evaluate("button => button.click()")
    assert presses(box, 3) == ["menu", "menu", "b"]
    assert box.hardware.buttons.wait(0.1) is None


def test_a_burst_of_clicks_arrives_whole_and_in_order(tab, box):
    burst = Random(3).choices(["a", "b", "menu"], k=30)
    tab.page.evaluate("ids => ids.forEach((id) => document.getElementById(id).click())", burst)
    assert presses(box, 30) == burst
    assert box.hardware.buttons.wait(0.1) is None


def test_a_key_kept_down_is_one_press_and_then_a_hold(tab, box):
    for _ in range(3):
        tab.page.keyboard.down("m")
    assert [box.hardware.buttons.wait(10).held for _ in range(2)] == [False, True]


@pytest.mark.parametrize(
    "leave",
    [
        pytest.param(lambda page: page.mouse.move(1, 1), id="pointer leaves"),
        pytest.param(lambda page: page.evaluate("dispatchEvent(new Event('blur'))"), id="blur"),
        pytest.param(lambda page: page.close(), id="tab closes"),
    ],
)
@pytest.mark.sweep
def test_no_button_is_left_stuck_down(tab, box, leave):
    tab.hover("down")
    tab.page.mouse.down()
    assert presses(box, 1) == ["down"]
    leave(tab.page)
    assert any(box.hardware.buttons.wait(REPEAT_AFTER + 0.1) is None for _ in range(30))


def test_tones_queue_with_their_rests_follow_the_volume_and_stop(tab, box):
    buzzer = box.hardware.buzzer
    tab.press("a")
    buzzer.play([(440, 60_000), (0, 250)])
    buzzer.play([(880, 100)])
    low, high = tones(tab, 2)
    assert (low["hertz"], high["hertz"]) == (440, 880)
    assert [time - low["start"] for time in (low["stop"], high["start"], high["stop"])] == (
        pytest.approx([60, 60.25, 60.35])
    )
    loud = tab.page.evaluate("output.gain.value")
    buzzer.configure(SoundConfig(volume=1))
    tab.until(lambda: 0 < tab.page.evaluate("output.gain.value") < loud)
    buzzer.stop()
    buzzer.play([(660, 10)])
    assert tones(tab, 3)[2]["start"] < low["stop"]
    tab.until(lambda: all(tone.get("ended") for tone in tones(tab, 3)))


def test_a_reload_keeps_the_picture_and_replays_no_tone(tab, box):
    tab.press("a")
    box.hardware.oled.show(OLED)
    box.hardware.buzzer.play([(440, 60_000)])
    tones(tab, 1)
    tab.page.reload()
    tab.until(lambda: tab.oled() == OLED)
    tab.press("b")
    box.hardware.buzzer.play([(880, 10)])
    assert [tone["hertz"] for tone in tones(tab, 1)] == [880]
    assert presses(box, 2) == ["a", "b"]


def test_the_page_says_when_the_box_is_gone_and_finds_it_again(tab, box):
    status = tab.page.get_by_role("status")
    assert status.inner_text() == ""
    box.close()
    tab.until(lambda: "Disconnected" in status.inner_text())
    tab.press("b")
    with closing(ServedBox(box.server.port)) as again:
        again.hardware.oled.show(OLED)
        tab.until(lambda: tab.oled() == OLED)
        assert status.inner_text() == ""
        tab.press("a")
        assert presses(again, 1) == ["a"]


def test_seven_tabs_show_one_box_and_only_the_last_touched_sounds(tab, tabs, box):
    box.hardware.oled.show(OLED)
    others = [BoxPage(tabs, box.url) for _ in range(6)]
    assert all(other.oled() == OLED for other in others)
    others[0].press("a")
    others[-1].press("b")
    assert presses(box, 2) == ["a", "b"]
    tab.page.close()
    box.hardware.oled.show(OLED[::-1])
    for other in others:
        other.until(lambda other=other: other.oled() == OLED[::-1])
    box.hardware.buzzer.play([(440, 10)])
    tones(others[-1], 1)
    assert others[0].page.evaluate("tones") == []


def test_the_page_fits_a_phone_and_loads_only_from_the_box(browser, box):
    with browser.new_context(is_mobile=True, has_touch=True) as phone:
        asked = []
        phone.on("request", lambda request: asked.append(request.url))
        tab = BoxPage(phone, box.url)
        for width, height in (320, 600), (390, 664), (667, 340), (844, 390):
            tab.page.set_viewport_size({"width": width, "height": height})
            tab.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => drawn()))")
            for part in tab.page.evaluate(
                """[...document.querySelectorAll("main, canvas, main button:not([hidden])")]
                   .map((part) => part.getBoundingClientRect().toJSON())"""
            ):
                assert 0 <= part["left"] <= part["right"] - 44 <= width - 44
                assert 0 <= part["top"] <= part["bottom"] - 44 <= height - 44
            scrolled = "[document.body.scrollWidth, document.body.scrollHeight]"
            assert tab.page.evaluate(scrolled) == [width, height]
        assert asked
        assert all(url.startswith(box.url) for url in asked)
        assert tab.errors == []


def test_the_page_shows_only_the_parts_that_the_settings_give_the_box(box, tab):
    def shown():
        """In one look, since the page may change between two."""
        visible = tab.page.locator("main button:visible, #matrix:visible")
        return set(visible.evaluate_all("parts => parts.map(part => part.id)"))

    assert shown() == {*Button, "matrix"}
    box.look_like(FOUR_BUTTONS.hardware)
    tab.until(lambda: shown() == {"up", "down", "a", "b", "matrix"})
    box.look_like(POCKET.hardware)
    tab.until(lambda: shown() == {*Button, "second-a"})
    tab.press("joystick press")
    assert tab.until(lambda: box.hardware.buttons.wait(0)).button is Button.A
