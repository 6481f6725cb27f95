"""Liar's dice on the box and on phones."""

import pytest

from device.box.drawing import sound
from device.box.matrix.compositor import paint
from device.games.liars import board
from device.games.liars.bids import Bid
from tests.pace.model import measure, play
from tests.support.box import BARE, FOUR_BUTTONS, arrows_to, scene_of
from tests.support.party import Party
from tests.support.table import start
from tests.support.told import OWN_DICE, shows, teach_everything, told


def shaken(box, players=3):
    box.start("liars", players)
    return teach_everything(box, box.match.game).press("a")


def test_a_player_peeks_once_a_round_and_then_only_on_b(box):
    shaken(box, players=2)
    dice = ", ".join(map(str, box.match.secret_of(box.match.state.current)))
    assert (box.screen, shows(box, dice)) == ("shield", False)
    assert shows(box.press("a"), dice)
    box.press("a", "a", "a", "a", "a")
    assert (box.screen, shows(box, dice)) == ("bid", False)
    assert box.press("b").screen == "shield"
    assert shows(box.press("a"), dice)
    assert box.press("a").screen == "bid"


def test_b_never_shows_the_dice_unshielded_and_a_second_b_undoes(box):
    shaken(box).answer("3x4")
    assert box.wait(2).press("b").screen == "shield"
    assert box.wait(2).press("b").match.state.bid is None


@pytest.mark.parametrize("wild", [True, False])
def test_with_four_buttons_a_call_or_a_raise_of_any_face_is_at_most_four_steps_away(wild):
    match = start("liars", 6, "box", wild=wild)
    for answer in ("ok", "9x4"):
        match.answer(answer)
    scene = scene_of(match)
    assert {c.then.face for c in scene.choices if isinstance(c.then, Bid)} >= {2, 3, 4, 5, 6}
    assert max(len(arrows_to(scene, n, False)) for n in range(len(scene.choices))) <= 4


def test_any_other_bid_can_be_dialled_with_four_buttons(switch_on):
    box = shaken(switch_on(settings=FOUR_BUTTONS)).read_on()
    box.choose("Other bid", "Sixes").dial(13).press("a")
    assert box.match.state.bid == Bid(13, 6)


def test_each_standing_bid_looks_different_on_the_matrix():
    state = start("liars", 8, "box", wild=False).state
    state.bidder_id, frames = 0, set()
    for quantity in range(1, 41):
        for face in range(1, 7):
            state.players[0].bid = Bid(quantity, face)
            frames.add(paint(board.lights(state)).tobytes())
    assert len(frames) == 240


def test_the_bid_stays_on_the_matrix_wherever_the_cursor_is(box):
    shaken(box).answer("3x4")
    assert len({box.press("down").sim.matrix.frame for _ in range(7)}) == 1


def test_every_cup_is_lifted_to_a_rattle_before_the_verdict(box):
    shaken(box).answer("15x6")
    state, lifted, tunes = box.match.state, [], []
    hands = [f"{p.name} {' '.join(map(str, box.match.secret_of(p)))}" for p in state.seated]

    def note(box, press):
        if box.screen == "unveil" and sound.tune("rattle") in map(tuple, tunes):
            lifted.append(box.text)
        tunes.clear()

    box.watcher, box.sim.buzzer.play = note, tunes.append
    box.give("liar")
    assert [said[: len(hand)] for said, hand in zip(lifted, hands, strict=True)] == hands
    assert shows(box, "not 15!")


def test_a_phone_has_its_own_dice_and_every_usual_move_on_one_page(box):
    party = Party(box)
    phones = [party.phone(name) for name in ("Ada", "Bo", "Cy")]
    phones[0].tap("Liar's dice", "Start")
    while not (box.match and box.match.state.bid and box.screen == "bid"):
        phone = next(phone for phone in phones if phone.choices)
        phone.send(phone.message_for(phone.choices[0]))
    for phone, player in zip(phones, box.match.state.seated, strict=True):
        dice = [str(die) for die in box.match.secret_of(player)]
        assert [die["name"] for die in phone.page["secret"]] == dice
    labels = {choice["label"] for choice in phones[box.match.state.current_id].choices}
    assert labels == {"Liar!", "4 threes", "4 fours", "4 fives", "4 sixes", "5 twos", "Other bid"}


def test_with_real_dice_the_box_asks_only_who_called_and_whether_it_was_true(box):
    box.start("liars", 3, **OWN_DICE).answer("ok")
    assert [box.press("a").screen for _ in range(2)] == ["caller", "true"]
    assert shows(box.press("a"), "wins 1 star")


def test_beside_real_dice_the_call_is_told_before_they_are_asked_for():
    match = start("liars", 3, "table", bots=["Bo"])
    for answer in ("ok", "9x4", "liar"):
        match.answer(answer)
    assert (match.prompt.id, 'calls "Liar!"' in told(match)) == ("count", True)


def test_between_rounds_the_box_rests_on_the_round_and_everybodys_stars(box):
    shaken(box).answer("15x6").answer("liar")
    assert (shows(box, "Round 2 of 4"), box.text.count("★")) == (True, 3)


def test_between_rounds_the_matrix_has_everybodys_stars():
    state = start("liars", 8, "box").state
    frames = set()
    for player in state.players:
        for player.stars in (1, 2, 3, 4, 0):
            frames.add(paint(board.lights(state)).tobytes())
    assert len(frames) == 8 * 4 + 1


def test_a_alone_reaches_a_winner_on_the_barest_box(switch_on):
    box = switch_on(settings=BARE).start("liars", 6)
    while box.screen != "over":
        assert box.press("a").presses < 150
    assert len(box.match.state.winners) == 1


@pytest.mark.parametrize("phones", [False, True])
def test_a_table_of_six_takes_under_ten_minutes(phones):
    assert measure("liars", phones, seeds=3).minutes < 10


def test_each_of_ten_games_on_the_box_alone_stays_under_ten_minutes():
    for seed in range(1, 11):
        record = play("liars", seed=seed)
        assert record.ended - record.began < 600, seed


@pytest.mark.parametrize(
    ("players", "bid", "lowest"), [(6, "9x2", "10x2"), (6, "11x2", "11x3"), (4, "6x2", "6x3")]
)
def test_a_large_table_is_not_led_through_the_faces_of_a_safe_quantity(players, bid, lowest):
    match = start("liars", players, "box")
    for answer in ("ok", bid):
        match.answer(answer)
    assert match.spell(scene_of(match).choices[1].then) == lowest
    assert bid[:-1] + "3" in match.prompt.options


@pytest.mark.parametrize(("bid", "cursor"), [("9x4", "10x4"), ("12x4", "13x4"), ("13x4", "liar")])
def test_the_cursor_raises_by_one_and_calls_only_a_far_fetched_bid(bid, cursor):
    match = start("liars", 6, "box")
    for answer in ("ok", bid):
        match.answer(answer)
    scene = scene_of(match)
    assert match.spell(scene.choices[scene.start].then) == cursor


def test_the_bid_to_beat_stands_above_ones_dice(box):
    shaken(box).answer("3x4").wait(2).press("b", "a")
    assert (box.screen, shows(box, "beat 3 fours")) == ("secret", True)


@pytest.mark.parametrize(("under", "verdict"), [(0, "true!"), (1, "even more!")])
def test_only_the_number_that_was_bid_is_called_true(under, verdict):
    match = start("liars", 6, "box")
    match.answer("ok")
    dice = [die for player in match.state.seated for die in match.secret_of(player)]
    found = match.state.pool.matching(dice, 6)
    for answer in (f"{found - under}x6", "liar"):
        match.answer(answer)
    assert f"{found} sixes: {verdict}" in told(match)


def test_a_page_greys_the_dice_that_do_not_count(box):
    party = Party(box)
    ada, _ = party.phone("Ada"), party.phone("Bo")
    ada.tap("Liar's dice", "Start")
    teach_everything(box, box.match.game).answer("ok").answer("10x6").give("liar")
    assert [row["faded"] for row in ada.page["reveal"]] == [[2, 3, 4, 5]] * 2


def test_no_page_names_the_next_round_until_the_verdict_has_been_read(box):
    party = Party(box)
    ada, _, tv = party.phone("Ada"), party.phone("Bo"), party.tv()
    ada.tap("Liar's dice", "Start")
    teach_everything(box, box.match.game).answer("ok").answer("10x6").give("liar")
    for page in (ada.text, tv.text):
        assert ("loses a die" in page, "Round 2" in page) == (True, False)
    box.read_on()
    assert [each.page["banner"] for each in (ada, tv)] == ["Round 2 of 4"] * 2
