from statistics import median

import pytest

from device.box.drawing.sound import tune
from device.games.deal import text
from device.games.deal.tiles import TILES
from device.language import listed
from tests.support.box import NO_MATRIX, PLAIN, scene_of
from tests.support.table import start
from tests.support.told import OWN_CARDS, shows


def dealing(tile, **options):
    tiles = dict.fromkeys(TILES, 0) | {tile: 12}
    return PLAIN._replace(games={"deal": {"tiles": tiles, **options}})


def presses_per_turn(box, press):
    counts = []
    while box.screen != "over":
        before = box.presses - box.arrows
        press()
        while box.screen not in ("pick", "over"):
            press()
        counts.append(box.presses - box.arrows - before)
    return counts


@pytest.mark.parametrize("settings", [PLAIN, NO_MATRIX])
def test_pressing_only_a_goes_from_power_on_to_a_winner_and_into_a_rematch(switch_on, settings):
    box = switch_on(settings=settings)
    while box.match is None:
        box.press("a")
    assert (box.screen, box.match.game.id) == ("pick", "deal")
    assert box.presses <= 6
    presses_per_turn(box, lambda: box.press("a"))
    first = box.match
    assert first.state.winners
    assert all(first.state.players[winner].name in box.text for winner in first.state.winners)
    box.press("a")
    assert (box.screen, box.match.state.turns) == ("pick", 0)
    assert box.match.setup.players == first.setup.players
    assert box.match.setup.seed != first.setup.seed


@pytest.mark.parametrize("players", [2, 4, 8])
@pytest.mark.sweep(taking="2")
def test_a_turn_takes_two_presses_typically_and_five_at_most(switch_on, players):
    counts = []
    for seed in range(8):
        box = switch_on(seed=seed).start("deal", players)
        counts += presses_per_turn(box, lambda box=box: box.press("a"))
    assert median(counts) <= 2
    assert max(counts) <= 5


def test_the_longest_turn_a_target_who_spends_an_alt_takes_five_presses(switch_on):
    box = switch_on(settings=dealing("choose2")).start("deal")
    box.press("a", "a", "down", "a", "a")
    assert box.screen == "pick"
    assert [player.alts for player in box.match.state.players] == [1, 0, 1, 1]


def test_the_arrows_move_the_cursor_over_the_grid_of_tiles(box):
    box.start("deal").press("right", "down", "down")
    assert shows(box, text.PICK(number=12))
    box.press("a")
    assert box.match.state.tiles[11] is not None


def test_the_waterfall_counts_in_times_three_seconds_and_shows_the_chain(switch_on):
    box = switch_on(settings=dealing("waterfall")).start("deal").press("a")
    box.sim.buzzer.take_played()
    moments = {}
    box.watcher = lambda box, press: moments.setdefault(box.text, box.sim.clock.time)
    box.press("a")
    chain = text.STOP_IN_ORDER(names=listed(box.match.setup.players))
    go, stop = (next(at for said, at in moments.items() if w in said) for w in (text.GO, chain))
    assert stop - go == pytest.approx(3, abs=0.01)
    tones = [*3 * tune("count"), *tune("go"), *tune("stop")]
    assert box.sim.buzzer.take_played() == [(hertz, length) for hertz, length in tones if hertz]
    assert shows(box, chain)


@pytest.mark.parametrize(("arrow", "row"), [("down", "No first names"), ("up", text.TYPE_IT)])
def test_the_ready_made_rules_and_typing_are_each_one_arrow_away(switch_on, arrow, row):
    box = switch_on(settings=dealing("rule", alts=0)).start("deal").press("a").read_on()
    assert (box.highlighted, box.press(arrow).highlighted) == ([text.SAY_IT], [row])


def test_a_typed_rule_stays_on_view_and_the_menu_enforces_it(switch_on):
    box = switch_on(settings=dealing("rule", alts=0)).start("deal").press("a")
    box.choose(text.TYPE_IT).press("a", "right", "a", "left", "up", "left", "a").read_on()
    assert (box.screen, shows(box, text.RULE_BANNER(rule="Ab"))) == ("pick", True)
    box.press("menu").choose(text.BREACH, box.match.setup.players[2]).read_on()
    assert [player.drinks for player in box.match.state.players] == [0, 0, 1, 0]


def test_the_cost_shows_before_the_choice(switch_on):
    box = switch_on(settings=dealing("take2", max_shots=2)).start("deal").press("a")
    assert shows(box, "2 sips")
    assert shows(box, text.TAKE_AND_GO_OUT)


def test_with_real_tiles_the_box_is_told_each_one_and_b_corrects_a_slip(box):
    box.start("deal", **OWN_CARDS).press("a").choose(TILES["social"].title)
    box.press("b")
    assert (box.screen, box.match.state.players[0].drinks, box.match.log.peeks) == ("tile", 0, 0)
    box.play_out(lambda match: (match.prompt.options or ["No pointing"])[0])
    assert box.match.state.over


def test_one_person_plays_three_bots_to_the_end(box):
    box.start("deal", bots=[1, 2, 3]).play_out()
    assert [player.bot for player in box.match.state.players] == [False, True, True, True]
    assert box.match.state.turns > 4


def test_whoever_hands_out_a_drink_is_told_how_each_rival_stands(box):
    box.seat("Ada", "Bo", "Cy", "Di").start("deal", 4, **OWN_CARDS)
    _, bo, cy, di = box.match.state.seated
    bo.drinks, cy.drinks, di.immune = 2, 3, True
    box.answer(1).answer("choose2")
    for note in ("Bo is on 2.", "Could put Cy OUT!", "♦ Has Immunity."):
        assert shows(box, note)
        box.press("down")


def test_the_last_tile_says_so_and_the_winners_page_has_no_limit_on_it():
    match = start("deal", 2, chance="box", tiles=dict.fromkeys(TILES, 0) | {"safe": 12})
    for number in range(1, 12):
        match.answer(number)
    assert [spot.label for spot in scene_of(match).spots] == ["Flip the last tile"]
    assert match.game.show.banner(match.state) == "At 5 you are out."
    match.answer(12)
    assert (match.state.over, match.game.show.banner(match.state)) == (True, "")
