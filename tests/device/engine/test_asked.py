"""The memory of what was asked: its order, its bounds, and when a venue's item comes round."""

from device.engine import codec
from device.engine.asked import MOST_ENTRIES, MOST_ITEMS, AskedBefore


def play(asked, game, drawn, marks=(), name="ours"):
    earlier = [n for n in asked.used(game).get(name, ()) if n not in drawn]
    asked.note(game, {name: [*earlier, *drawn]}, marks)


def test_each_list_of_each_game_has_its_own_history():
    asked = AskedBefore()
    play(asked, "quiz", [4, 2])
    play(asked, "quiz", [7], name="numbers")
    play(asked, "potato", [4])
    play(asked, "quiz", [1, 4])
    assert asked.used("quiz") == {"ours": [2, 1, 4], "numbers": [7]}
    assert asked.used("potato") == {"ours": [4]}


def test_an_item_waits_until_the_game_has_come_round_to_its_entries_of_that_time():
    asked = AskedBefore()
    play(asked, "quiz", [0, 1], marks=[100])
    play(asked, "quiz", [2, 3], marks=[200])
    assert asked.too_recent("quiz") == {100, 200}
    play(asked, "quiz", [0, 1])
    assert asked.too_recent("quiz") == {200}
    play(asked, "quiz", [2], marks=[100])
    assert asked.too_recent("quiz") == {100}


def test_a_game_that_starts_its_list_again_is_given_just_what_it_returned():
    asked = AskedBefore()
    play(asked, "snap", [0, 1, 2], marks=[100])
    asked.note("snap", {"ours": [1]}, [])
    assert (asked.used("snap"), asked.too_recent("snap")) == ({"ours": [1]}, set())


def test_in_a_game_with_no_list_an_item_waits_for_the_next_table():
    asked = AskedBefore()
    asked.note("snap", None, [100])
    assert asked.too_recent("snap") == {100}
    asked.before_this_table = asked.matches
    assert asked.too_recent("snap") == set()


def test_it_is_bounded_and_forgets_the_oldest_first():
    asked = AskedBefore(matches=90_000)
    for match in range(60):
        marks = range(2**32 - 100 * (match + 1), 2**32 - 100 * match)
        play(asked, "quiz", range(900, 1000), marks, name=f"list {match}")
    assert [*asked.used("quiz")] == [f"list {n}" for n in range(60 - MOST_ENTRIES // 100, 60)]
    assert sorted(asked.items) == [*range(2**32 - 6000, 2**32 - 6000 + MOST_ITEMS)]
    assert len(codec.to_json(codec.dump(asked))) < 110_000


def test_two_memories_join_by_the_later_time_of_asking():
    backup, box = AskedBefore(), AskedBefore()
    for asked in (backup, box):
        play(asked, "quiz", [0, 1], marks=[100, 200])
    play(backup, "quiz", [5], marks=[300])
    play(box, "potato", [9])
    play(box, "quiz", [0], marks=[100])
    box.add(backup)
    assert (box.used("quiz"), [*box.items]) == ({"ours": [1, 5, 0]}, [200, 300, 100])
    assert codec.load(AskedBefore, codec.from_json(codec.to_json(codec.dump(box)))) == box
