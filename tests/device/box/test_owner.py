import itertools

import pytest

from device import __version__
from device.games import GAMES
from device.settings.reading import read_settings
from hal.orientation import orient
from hal.parts import Button
from tests.box import PLAIN


def owner(box):
    return box.press("menu").choose("Owner").press("up", "up", "down", "down", "a")


def test_the_owners_menu_needs_the_code(box):
    assert box.press("menu").choose("Owner").press("up", "down", "a").screen == "menu"
    assert __version__ in owner(box.press("b")).row("Version").text


def test_what_the_owner_sets_applies_at_once_and_outlasts_a_power_cut(box):
    owner(box).set("Volume", "1").set("Brightness", "50%")
    box.choose("Games on offer").set("Deal", "off").restart()
    assert (box.sim.buzzer.config.volume, box.sim.matrix.config.brightness) == (1, 50)
    assert "Deal" not in box.press("a").text


def test_the_last_game_cannot_be_taken_off_offer(box):
    owner(box).choose("Games on offer").press(*["a", "down"] * len(GAMES))
    assert box.box.table.settings.venue.games == [GAMES[-1]]


def test_a_later_edit_of_the_settings_file_wins_over_the_menu(box):
    owner(box).choose("Limits").set("Count in", "shots")
    box.settings = PLAIN._replace(venue=PLAIN.venue._replace(word="point"))
    box.restart()
    assert box.box.table.say.word == "point"


def test_a_table_is_not_offered_what_the_owner_forbids(box):
    owner(box).choose("Limits").set("Deal, no limit", "off").set("Waterfall", "off").restart()
    with pytest.raises(AssertionError, match="never shows"):
        box.set_up("deal").set("Out at", "never")
    assert not box.choose("Start").read_on().match.terms.options["allow_waterfall"]


def test_forgetting_names_leaves_none_on_the_disk(box):
    box.evening.rename(box.evening.seats[0], "Rumpelstiltskin")
    owner(box.start("deal").play_out()).choose("Forget all names", "Forget them")
    assert (box.screen, box.match) == ("notice", None)
    assert not [file for file in box.folder.iterdir() if b"Rumpel" in file.read_bytes()]


def test_games_and_faults_are_counted(box):
    box.sim.oled.faults = 2
    assert "Tally and dice 1" in owner(box.start("tally")).choose("Games played").text
    assert "Screen 2" in box.press("b").choose("Faults seen").text


def test_a_bad_setting_is_told_on_the_oled_and_the_rest_apply(switch_on, tmp_path):
    (tmp_path / "settings.toml").write_text('[venue]\nname = "The Ox"\nword = "pint"\n')
    box = switch_on(settings=read_settings(tmp_path / "settings.toml"))
    assert "line 3: word" in box.text
    assert "The Ox" in box.read_on().text


def test_dropped_decks_are_imported_once_told_and_offered(switch_on, tmp_path):
    decks = tmp_path / "decks"
    decks.mkdir()
    (decks / "Owls.csv").write_text("count,name,kind,attack,defence\n9,Owl,creature,2,1\n")
    (decks / "notes.txt").write_text("buy more limes")
    box, told = switch_on(decks=decks), ""
    while box.screen == "message":
        told += box.text
        box.press("a")
    assert "Owls is ready" in told
    assert "notes.txt" in told
    box.restart(decks)
    assert box.screen == "notice"
    box.start("cards", 1, Deck="Owls").store.shelf("decks").remove("Owls")
    box.restart()
    assert "Owl" in [card["name"] for card in box.press("a").match.terms.options["deck_contents"]]


class Panel:
    """A matrix as somebody mounted and wired it, and what a person sees on it."""

    def __init__(self, box, rotation, mirror, serpentine, order):
        self.sim, self.mounting, self.serpentine, self.order = (
            box.sim,
            (rotation, mirror),
            serpentine,
            order,
        )

    def sees(self):
        config, frame, seen = self.sim.matrix.config, self.sim.matrix.frame, {}
        spots = list(itertools.product(range(16), repeat=2))
        where = {orient(x, y, *self.mounting): (x, y) for x, y in spots}
        for x, y in spots:
            column, row = orient(x, y, config.rotation, config.mirror)
            if config.serpentine != self.serpentine and row % 2:
                column = 15 - column
            drawn = dict(zip("rgb", frame[3 * (16 * y + x) :], strict=False))
            lit = [self.order[n] for n, sent in enumerate(config.colour_order) if drawn[sent]]
            if lit:
                seen[where[column, row]] = lit
        return seen


@pytest.mark.parametrize(
    ("rotation", "mirror", "serpentine", "order"),
    [
        (*mounting, bool(n % 3), "".join(order))
        for n, (mounting, order) in enumerate(
            zip(
                itertools.product((0, 90, 180, 270), (False, True)),
                itertools.cycle(itertools.permutations("rgb")),
            )
        )
    ],
)
def test_the_self_test_finds_how_the_matrix_is_mounted(box, rotation, mirror, serpentine, order):
    panel = Panel(box, rotation, mirror, serpentine, order)
    owner(box).choose("Self-test").press(*Button).choose("Yes")
    for _ in range(2):
        box.choose(panel.sees()[0, 0][0].upper())
    straight = 1 in (len(set(axis)) for axis in zip(*panel.sees(), strict=True))
    box.choose("One" if straight else "Two")
    for _ in range(2):
        [(x, y)] = panel.sees()
        box.choose(f"{'Near' if y else 'Far'} {'right' if x else 'left'}")
    assert box.choose("Yes", "Yes").text.count("OK") == 4
    box.restart()
    config = box.sim.matrix.config
    found = (config.rotation, config.mirror, config.serpentine, config.colour_order)
    assert found == (rotation, mirror, serpentine, order)


def test_the_self_test_names_a_dead_button_and_does_not_wait_for_it_for_ever(box):
    box.press("menu").choose("Self-test").press(*(b for b in Button if b != "a")).wait(21)
    assert "Buttons: no A" in box.text
    assert box.press("b").screen == "menu"


def test_a_self_test_that_is_public_or_given_up_changes_no_setting(box):
    box.press("menu").choose("Self-test").press(*Button).choose("Yes")
    assert "every LED" in box.text
    box.press("b").choose("Owner").press("up", "up", "down", "down", "a")
    box.choose("Self-test").press(*Button).choose("Yes", "Blue", "Red", "Two").press("b")
    assert box.sim.matrix.config == box.box.table.settings.hardware.matrix == PLAIN.hardware.matrix


def test_a_game_just_taken_off_offer_is_gone_from_the_list_underneath(box):
    owner(box.press("a")).choose("Games on offer").set("Deal", "off").press("b", "b", "b")
    assert (box.screen, "Deal" in box.text) == ("games", False)


def test_the_owners_menu_locks_when_it_is_left_open(box):
    owner(box).wait(400)
    assert box.press("a").screen == "menu"


def test_a_cap_from_the_file_steps_to_its_neighbour(switch_on):
    box = switch_on(settings=PLAIN._replace(venue=PLAIN.venue._replace(evening_cap=7)))
    assert "8 each" in owner(box).choose("Limits").row("Evening cap").press("right").text


@pytest.mark.parametrize(
    "nonsense", [{"matrix.glow": [1, 2]}, {"sound.volume": 3}, {"venue.word": [7, "sip"]}, {"": 0}]
)
def test_nonsense_among_the_stored_values_does_not_stop_the_box(box, nonsense):
    for key in ("owner", "played", "faults", "evening"):
        box.store.keep(key, nonsense)
    box.restart()
    assert box.start("deal").box.table.settings == PLAIN
