import tracemalloc
from itertools import accumulate
from random import Random

import pytest
from PIL import Image, ImageChops, ImageSequence

from hal.config import MatrixConfig
from hal.parts import BLANK_MATRIX, BLANK_OLED
from hal.sim.film import Recorder
from hal.sim.parts import SimHardware
from hal.sim.photo import COMPACT, TRUE_SIZES, photo

RED, GREEN, BLUE = (bytes(colour) * 256 for colour in [(48, 0, 0), (0, 48, 0), (0, 0, 48)])
WORDS = Random(1).randbytes(1024)
YEAR = 366 * 24 * 3600


@pytest.fixture
def sim():
    return SimHardware()


@pytest.fixture
def recorder(sim):
    return Recorder(sim, keep_frames=True)


@pytest.fixture
def film(recorder, tmp_path):
    def film(**options):
        recorder.save_film(tmp_path / "film.gif", **options)
        with Image.open(tmp_path / "film.gif") as gif:
            frames = ImageSequence.Iterator(gif)
            return [(frame.info["duration"], pixels_of(frame)) for frame in frames]

    return film


def pixels_of(frame):
    picture = frame.convert("RGB")
    picture.info.clear()  # Pillow compares this too
    return picture


def show(sim, *pictures_and_seconds):
    for picture, seconds in pictures_and_seconds:
        sim.matrix.show(picture)
        sim.buttons.wait(seconds)


def numbered(number):
    return bytes(48 * (number >> bit & 1) for bit in range(16)).ljust(768, b"\0")


def test_there_is_always_a_frame_and_the_last_starts_the_next_list(sim, recorder):
    assert recorder.take_frames() == [(0, BLANK_MATRIX)]
    show(sim, (RED, 0.25), (GREEN, 1))
    assert recorder.take_frames() == [(250, RED), (1000, GREEN)]
    sim.buttons.wait(2)
    assert recorder.take_frames() == [(2000, GREEN)]
    show(sim, (BLUE, 0))
    assert recorder.take_frames() == [(0, GREEN), (0, BLUE)]


def test_only_a_change_that_could_be_seen_is_a_new_frame(sim, recorder):
    show(sim, (RED, 1), (RED, 1), (GREEN, 0), (RED, 1))
    sim.oled.show(WORDS)
    show(sim, (GREEN, 0), (BLUE, 1))
    sim.matrix.configure(MatrixConfig(enabled=False))
    assert recorder.take_frames() == [(3000, RED), (1000, BLUE), (0, BLANK_MATRIX)]


def test_milliseconds_add_up_to_true_time_across_calls(sim, recorder):
    lengths = []
    for number in range(300):
        show(sim, (numbered(number), 1 / 30))
        if number % 4 == 3:
            lengths += [milliseconds for milliseconds, _ in recorder.take_frames()]
    assert (sum(lengths), set(lengths)) == (10_000, {0, 33, 34})


def test_a_recorder_that_is_never_asked_stops_growing(sim):
    recorder, held = Recorder(sim), []
    tracemalloc.start()
    for minute in range(4):
        show(sim, *((numbered(minute + number), 0.1) for number in range(600)))
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert held[-1] < 1.1 * held[0]
    with pytest.raises(RuntimeError, match="keep_frames"):
        recorder.take_frames()


@pytest.mark.parametrize("layout", [COMPACT, TRUE_SIZES])
def test_a_film_shows_both_displays_as_photos_and_a_sleeping_oled_dark(sim, film, layout):
    sim.oled.show(WORDS)
    show(sim, (RED, 0.5), (numbered(5), 0.25), (numbered(6), 0.25))
    sim.oled.sleep(True)
    sim.buttons.wait(2)
    assert film(true_sizes=layout is TRUE_SIZES) == [
        (500, photo(WORDS, RED, layout)),
        (250, photo(WORDS, numbered(5), layout)),
        (250, photo(WORDS, numbered(6), layout)),
        (2000, photo(BLANK_OLED, numbered(6), layout)),
    ]


def test_a_picture_with_more_colours_than_a_gif_is_still_close(sim, film):
    confetti = bytes(Random(2).choices(range(49), k=768))
    sim.oled.show(WORDS)
    show(sim, (confetti, 1))
    [(_, picture)] = film()
    errors = ImageChops.difference(picture, photo(WORDS, confetti)).getextrema()
    assert max(worst for _, worst in errors) < 32


def test_a_film_at_30_frames_a_second_keeps_every_frame_and_does_not_drift(sim, film):
    show(sim, *((numbered(number), 1 / 30) for number in range(90)))
    ends = list(accumulate(milliseconds for milliseconds, _ in film()))
    assert ends == pytest.approx([1000 * number / 30 for number in range(1, 91)], abs=5)


def test_no_frame_is_so_brief_that_a_browser_would_stretch_it(sim, film):
    random = Random(3)
    for _ in range(20):
        start = sim.clock.now()
        show(sim, (RED, 0.03))
        for number in range(6):
            show(sim, (numbered(number), random.choice([0, 0.004, 0.01, 0.02, 0.05])))
        lengths, pictures = zip(*film(), strict=True)
        assert min(lengths) >= 20
        assert sum(lengths) == pytest.approx(1000 * (sim.clock.now() - start), abs=10)
        assert pictures[-1] == photo(BLANK_OLED, numbered(5))


def test_a_film_starts_where_the_last_ended_and_leaves_the_frames_alone(sim, recorder, film):
    assert film() == [(20, photo(BLANK_OLED, BLANK_MATRIX))]
    show(sim, (RED, 1), (GREEN, 1))
    film()
    show(sim, (GREEN, 3), (BLUE, 1))
    assert recorder.take_frames() == [(1000, RED), (4000, GREEN), (1000, BLUE)]
    assert film() == [(3000, photo(BLANK_OLED, GREEN)), (1000, photo(BLANK_OLED, BLUE))]


def test_a_film_is_the_last_minute_at_most(sim, recorder, film):
    show(sim, (RED, 1), (GREEN, YEAR), (BLUE, 15))
    assert film() == [(45_000, photo(BLANK_OLED, GREEN)), (15_000, photo(BLANK_OLED, BLUE))]
    assert recorder.take_frames() == [(1000, RED), (YEAR * 1000, GREEN), (15_000, BLUE)]


def test_a_film_that_could_not_be_saved_is_not_lost(sim, recorder, film, tmp_path):
    show(sim, (RED, 1), (GREEN, 1))
    with pytest.raises(FileNotFoundError):
        recorder.save_film(tmp_path / "missing" / "film.gif")
    assert [milliseconds for milliseconds, _ in film()] == [1000, 1000]
