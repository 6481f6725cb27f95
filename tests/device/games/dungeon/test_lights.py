"""The dungeon on the matrix and on the OLED's chart."""

import pytest

from device.box.matrix.compositor import paint
from device.games.dungeon.board import CAMPS, CELLS, CROWD, GLINT, chart, close_up, overview
from device.lights import SEAT_COLOURS, position
from tests.device.games.dungeon.party import party, paths
from tests.support.table import NAMES, play
from tests.support.told import messages

CARDS = {"A1": "path", "A2": "wall", "A3": "crone", "A4": "thief", "A5": "king", "A6": "portal"}


def film(lights, cells):
    """The colours of these cells, tick by tick for four seconds."""
    frames = [paint(lights, tick) for tick in range(16)]
    return [frame.getpixel(position(at)) for frame in frames for at in cells]


def seen(match, cells):
    return film(overview(match.state), cells)


def test_in_the_close_up_every_tile_is_distinct_without_its_colour():
    shapes = set()
    for card in [*CARDS.values(), None]:
        match = party(board={"C6": card} if card else {}, at={"Ada": "C5"})
        colours = film(close_up(match.state, CELLS["C5"]), range(16 * 16))
        shapes.add(tuple(map(any, colours)))
    assert len(shapes) == len(CARDS) + 1


def test_in_the_overview_a_face_down_card_is_unlike_any_that_is_face_up():
    match = party(board=CARDS)
    assert seen(match, CELLS["A7"]) not in [seen(match, CELLS[square]) for square in CARDS]


def test_a_token_is_brighter_than_a_portal_and_far_brighter_than_any_other_tile():
    match, token = party(board=CARDS), min(map(max, SEAT_COLOURS))
    brightest = {square: max(map(max, seen(match, CELLS[square]))) for square in [*CARDS, "A7"]}
    assert token > brightest.pop("A6")
    assert token >= 2 * max(brightest.values())


def test_all_eight_tokens_show_on_one_square_or_outside():
    crowd = party(8, paths("C5"), at=dict.fromkeys(NAMES, "C5"))
    assert set(seen(crowd, CELLS["C5"])) == set(SEAT_COLOURS)
    assert set(seen(party(8), [at for camp in CAMPS for at in camp])) >= set(SEAT_COLOURS)


@pytest.mark.parametrize("crowd", range(1, 9))
def test_in_the_close_up_nobody_hides_another_and_up_to_four_show_at_once(crowd):
    match = party(8, paths("C5"), at=dict.fromkeys(NAMES[:crowd], "C5"))
    layers, colours = close_up(match.state, CELLS["C6"]), set(SEAT_COLOURS[:crowd])
    frames = [set(dict(map(reversed, paint(layers, tick).getcolors()))) for tick in range(8)]
    assert colours <= set.union(*frames)
    assert all(len(colours & frame) >= min(crowd, 4) for frame in frames)


def test_on_the_chart_a_shared_square_is_not_passed_off_as_one_players():
    match = party(board=paths("A1", "A2"), at={"Ada": "A1", "Bo": "A1", "Cy": "A2"})
    assert chart(match.state)[0][:2] == [CROWD, "C"]


def test_only_a_treasure_holder_glints():
    match = party(board=paths("A1"), at={"Ada": "A1", "Bo": "C5"}, holding={"Bo": ["C5"]})
    assert {GLINT, SEAT_COLOURS[1]} <= set(seen(match, CELLS["C5"]))
    assert set(seen(match, CELLS["A1"])) == {SEAT_COLOURS[0]}


def test_a_run_is_animated_along_its_route():
    match = play(party(board=paths("B2", "B3", "C3", "C4"), at={"Ada": "B2"}), "run:C4")
    walk = [frame for message in messages(match) for frame in message.walk]
    bright = [
        [square for square, cells in CELLS.items() if SEAT_COLOURS[0] in film(frame, cells)]
        for frame in walk
    ]
    assert bright == [["B2"], ["B3"], ["C3"], ["C4"]]


def test_the_chart_shows_cards_players_and_dropped_treasure():
    match = party(4, CARDS | paths("E10"), at={"Bo": "E10"}, holding={"Di": ["A9"]})
    match.act("leave", "Di")
    rows = [[symbol.removeprefix("symbols/") for symbol in row] for row in chart(match.state)]
    assert rows[0] == [*CARDS.values(), "face-down", "face-down", "treasure", "face-down"]
    assert rows[1:] == [["face-down"] * 10] * 3 + [["face-down"] * 9 + ["B"]]
