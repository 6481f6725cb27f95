import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device import games
from device.engine.game import Cover
from device.engine.options import Option, whole
from device.files.settings import sections
from device.files.settings.model import Idle, Network, Settings, Venue
from device.files.settings.pins import BUS_PINS
from device.games.deal.tiles import STANDARD_MIX
from hal.config import HardwareConfig, Pins

FAULTS = {
    "[sound]\nvolume = 4": "sound.volume must be a whole number from 0 to 3, not 4",
    "[sound]\nvolume = true": "sound.volume must be a whole number from 0 to 3, not true",
    '[sound]\nvolume = "7"': 'sound.volume must be a whole number from 0 to 3, not "7"',
    "[display]\nflip = maybe": 'display.flip must be true or false, not "maybe"',
    "[idle]\nsleep = 15 min": 'idle.sleep must be a whole number from 5 to 86400, not "15 min"',
    "[idle]\nsleep = 10.000": "idle.sleep must be a whole number",
    "[venue]\nname = false": "venue.name: must be text, not false",
    '[venue]\nowner_code = ["up", "up", "x", "down"]': "venue.owner_code must be one of up, down",
    "[display]\naddress = 0x78": "display.address must be 0x3C or 0x3D, not 120",
    '[venue]\ngames = ["chess"]': "venue.games must be one of deal, dungeon",
    '[venue]\nowner_code = ["up", "up"]': "venue.owner_code must be a list of 3 to 8",
    '[venue]\nowner_code = ["up", "a", "b"]': "venue.owner_code must be one of up, down",
    '[venue]\nname = "a\\u0007"': "venue.name: the text holds a control character",
    "[venue]\nname.first = 1": "venue.name takes one value",
    "[idle]\nsleep = 0": "idle.sleep must be a whole number from 5",
    '[matrix]\nprotocol = "adalight"': 'matrix.protocol cannot be "adalight" until port is set',
    "[sound]\nvolum = 1": "sound.volum is unknown: the nearest is volume",
    "[matrix]\ncolor-order = 1": "matrix.color-order is unknown: the nearest is colour_order",
    "[deal]\nmax shot = 1": "deal.max shot is unknown: the nearest is max_shots",
    "[deal.tiles]\nsave = 1": "deal.tiles.save is unknown: the nearest is safe",
    "[deal.tiles]\nalts = 1": "deal.tiles.alts belongs under [deal]",
    "[pins]\nvolume = 1": "pins.volume belongs under [sound]",
    "\nvolum = 1": "volum is unknown: the nearest is volume under [sound]",
    "\nsound = 1": "sound is a heading",
    "\n[sond]\nvolume = 1\nbuzzer = 2": "there is no section [sond]; the nearest is [sound]",
    "[deal.tiles]\nsafe = 9\nskip = 1": "deal.tiles must add up to between 8 and 25, not 31",
    '[deal.tiles]\nsafe = "x"': "deal.tiles.safe must be a whole number",
    "[deal]\ntiles = 3": "deal.tiles must give a count for each",
    "[pins]\nup = 17": "pins.up cannot use pin 17, which pins.a has",
    "[pins]\nup = 3": "pins.up cannot use pin 3, which belongs to the I2C bus",
    "[pins]\nreset = 10": "pins.reset cannot use pin 10, which belongs to the SPI bus",
    "[pins]\nup = 40": "pins.up must be a whole number from 4 to 27, not 40",
}


@pytest.mark.parametrize("source", FAULTS)
def test_a_bad_setting_is_named_with_its_line_and_keeps_its_default(read, source):
    found = read(source + "\n[idle]\ndim = 60")
    [problem] = found.problems
    assert str(problem).startswith(f"line 2: {FAULTS[source]}")
    assert found._replace(problems=()) == Settings(idle=Idle(dim=60))


def test_every_field_of_the_records_is_a_key_in_the_file():
    records = {**HardwareConfig()._asdict(), "venue": Venue(), "idle": Idle()}
    records["network"] = Network()
    keys = {name: {o.key for o in section.options} for name, section in sections.BOX.items()}
    assert (keys.pop("hardware"), records.pop("preset")) == ({"preset"}, "reference")
    assert keys == {name: set(record._fields) for name, record in records.items()}


def test_a_setting_given_twice_keeps_the_first_and_names_both_lines(read):
    found = read("[sound]\nvolume = 1\n[SOUND]\nVolume = 2")
    assert found.hardware.sound.volume == 1
    assert [p.brief for p in found.problems] == ["line 4: volume is already set on line 2"]


def test_one_bad_count_costs_only_that_tile(read):
    found = read("[deal.tiles]\nsafe = 3\nskip = -1\ntake1 = many\nrule = 0")
    assert found.games == {"deal": {"tiles": STANDARD_MIX | {"safe": 3, "rule": 0}}}
    assert [problem.line for problem in found.problems] == [3, 4]


def test_a_default_that_the_owner_has_forbidden_is_dropped_and_the_ban_stays(read):
    found = read("[deal]\nmax_shots = 0\nallow_unlimited = false")
    assert found.games == {"deal": {"allow_unlimited": False}}
    assert str(*found.problems) == (
        "line 2: deal.max_shots may not be 0 while allow_unlimited is false"
    )
    assert read("[deal]\nmax_shots = 0").games == {"deal": {"max_shots": 0}}


def test_a_new_game_gets_a_section_and_a_bug_in_its_options_stops_nothing(read, monkeypatch):
    options = [Option("legs", 3, whole(1, 9), ""), Option("board", 1, lambda value: 1 / 0, "")]
    monkeypatch.setattr(games, "GAMES", ("darts",))
    monkeypatch.setattr(games, "cover", {"darts": Cover("Darts", options=options)}.get)
    found = read("[darts]\nboard = 2\nlegs = 5")
    assert found.games == {"darts": {"legs": 5}}
    assert str(*found.problems) == "line 2: darts.board cannot be checked (division by zero)"


def test_two_parts_may_swap_pins(read):
    assert read("[pins]\nup = 6\ndown = 5") == Settings(HardwareConfig(Pins(up=6, down=5)))


def test_of_two_parts_moved_to_one_pin_the_later_goes_back(read):
    assert read("[pins]\nb = 4\nup = 4").hardware.pins == Pins(b=4)


def test_going_back_to_a_default_pin_moves_whatever_took_it(read):
    found = read("[pins]\nup = 6\ndown = 17")
    assert (found.hardware.pins, [p.line for p in found.problems]) == (Pins(), [2, 3])


def test_the_dc_and_reset_pins_are_free_unless_the_display_is_on_spi(read):
    assert read("[pins]\na = 24\nb = 25").hardware.pins == Pins(a=24, b=25)
    assert read('[pins]\na = 24\nb = 25\n[display]\nbus = "spi"').hardware.pins == Pins()


def test_whatever_the_file_says_no_two_parts_share_a_pin(read):
    numbers = st.sampled_from([*Pins(), 2, 4, 8, 13, 99])

    @settings(derandomize=True, max_examples=200, deadline=None, database=None)
    @given(st.dictionaries(st.sampled_from(Pins._fields), numbers))
    def check(wanted):
        lines = [f"{part} = {number}" for part, number in wanted.items()]
        found = read("\n".join(["[display]", 'bus = "spi"', "[pins]", *lines]))
        pins = found.hardware.pins
        fitted = [pin for pin in pins if pin is not None]
        assert len({*fitted, *BUS_PINS}) == len(fitted) + len(BUS_PINS)
        refused = {f"pins.{part}" for part in wanted if getattr(pins, part) != wanted[part]}
        assert refused == {problem.key for problem in found.problems}

    check()
