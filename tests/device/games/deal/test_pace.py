"""Deal or No Drink takes few presses, and its cursor starts where it does no harm."""

from device.box import text as box_text
from device.games.deal import text
from tests.device.box import guests
from tests.device.box.guests import dealing


def flipped(box):
    return [number for number, tile in enumerate(box.match.state.tiles, 1) if tile]


def test_a_alone_flips_a_tile_a_press_from_all_over_the_board(switch_on):
    box = switch_on(settings=dealing("safe"), lit=False).start("deal").press(*"aaaa")
    assert len(flipped(box)) == 4
    assert flipped(box) != [1, 2, 3, 4]


def test_with_real_tiles_none_is_called_lucky(box):
    assert text.PICK(number=1) in box.start("deal", Cards=box_text.REAL).page


def test_the_cursor_starts_on_the_dodge_only_if_the_drink_would_put_you_out(switch_on):
    starts = [
        switch_on(settings=dealing("take1", max_shots=limit)).start("deal").press("a").highlighted
        for limit in (1, 2)
    ]
    assert starts == [[text.DODGE(count=1)], [text.TAKE]]


def test_after_undoing_a_flip_the_cursor_is_on_that_tile(switch_on):
    box = switch_on(settings=dealing("safe"), lit=False).start("deal").answer(9)
    assert flipped(guests.undo(box)) == []
    assert text.PICK(number=9) in box.page
    assert flipped(box.press("a")) == [9]
