"""Whatever is damaged, the box starts, keeps it aside, says so, and goes on to new games."""

import random
from functools import cache, partial

import pytest

from device.box import text
from device.games import GAMES
from tests.device.box import damage
from tests.device.box.guests import seeds

OF_THE_BOX = ("evening", "owner", "counters", "decks")
OF_A_MATCH = ("terms", "snapshot", "step", "notes")
TEXT_OR_NUMBER = {"value", "chance", "choices"}
"""Under these keys either is right, so only the rules can tell that one has been swapped."""


@pytest.fixture(scope="module")
def folder_of(tmp_path_factory):
    return cache(lambda game: damage.make_folder(tmp_path_factory.mktemp(game), game))


def survives(folder, copy, game, harm):
    """Returns whether the box said that something was damaged."""
    box = damage.read_a_copy(folder, copy, harm)
    told = damage.was_told(box)
    damage.play_save_and_resume(damage.new_table(box), game).close()
    return told


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep
def test_any_page_may_be_damaged(folder_of, tmp_path, game):
    folder, copy = folder_of(game), tmp_path / "copy"
    for page in damage.pages(folder):
        assert survives(folder, copy, game, partial(damage.spoil_page, number=page)), page
        assert damage.MARK.encode() in damage.kept_aside(copy), page


@pytest.mark.parametrize("seed", seeds(1))
@pytest.mark.parametrize(
    ("game", "kind"),
    [
        *((GAMES[0], kind) for kind in OF_THE_BOX),
        *((g, kind) for g in GAMES for kind in OF_A_MATCH),
    ],
)
@pytest.mark.sweep(one_in=8)
def test_any_stored_value_may_have_the_wrong_type(folder_of, tmp_path, game, kind, seed):
    folder, copy = folder_of(game), tmp_path / "copy"
    for value in damage.stored_values(folder)[kind]:
        # One seed and the next try both wrong types.
        wrongs = value.wrong_types()
        wrong = wrongs[(seed + random.Random(str(value.path)).randrange(2)) % len(wrongs)]
        either = TEXT_OR_NUMBER & set(value.path) or value.path == ("options", "score")
        if isinstance(wrong, str | int) and either:
            survives(folder, copy, game, partial(value.spoil, wrong=wrong))
        else:
            assert survives(folder, copy, game, partial(value.spoil, wrong=wrong)), (value, wrong)
            assert damage.kept_aside(copy), (value, wrong)
            assert isinstance(wrong, str | int) or damage.MARK.encode() in damage.kept_aside(copy)


@pytest.mark.parametrize("column", ["entry", "snapshot"])
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep(one_in=8)
def test_an_older_step_may_be_damaged_and_is_found_when_undo_reaches_it(
    folder_of, tmp_path, game, column
):
    folder, copy = folder_of(game), tmp_path / "copy"
    in_the_match = f"match = (SELECT max(id) FROM matches) AND {column} IS NOT NULL"
    for value in damage.values(folder, "steps", column, in_the_match):
        if value.path in (("notes", "untold"), ("state", "players", 0, "seat")):
            assert survives(folder, copy, game, partial(value.spoil, wrong=damage.MARK)), value
            assert damage.MARK.encode() in damage.kept_aside(copy), value


def test_whole_games_follow_each_kind_of_damage(folder_of, tmp_path):
    """tests/endurance/damage.py plays a hundred."""
    folder = folder_of(GAMES[0])
    for kind, harm in damage.one_of_each_kind(folder).items():
        box = damage.read_a_copy(folder, tmp_path / "copy", harm)
        assert damage.was_told(box), kind
        damage.play_whole_games(damage.new_table(box), 2)
        box.close()


def test_an_undamaged_folder_raises_no_alarm(folder_of, tmp_path):
    for game in GAMES:
        assert not survives(folder_of(game), tmp_path / "copy", game, lambda folder: None)
        assert not damage.kept_aside(tmp_path / "copy")


@pytest.mark.parametrize("kind", ["terms", "the page of shelves", "owner", "counters"])
def test_damage_elsewhere_costs_nobody_their_count(folder_of, tmp_path, kind):
    folder = folder_of("deal")
    totals = []
    for harm in (lambda folder: None, damage.one_of_each_kind(folder)[kind]):
        box = damage.start_a_copy(folder, tmp_path / "copy", harm)
        while box.screen != "table":
            box.choose(text.NEW_GAME) if box.screen == "resume" else box.press("a")
        totals.append(box.choose(text.SAME_TABLE).evening.earlier)
        box.close()
    assert totals[0] == totals[1] != {"Ada": 2}
