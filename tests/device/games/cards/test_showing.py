"""What the matrix, the chart, the scores and the messages say."""

from device.box.matrix.compositor import paint
from device.engine.scenes import Choose, percent
from device.games.cards.card import MANA
from device.games.cards.rules.odds import chance_to_beat
from device.games.cards.screens import board, news, standing, text
from device.lights import SEAT_COLOURS, position
from tests.device.games.cards.quests import begin, clear, collect, lose
from tests.support.box import scene_of
from tests.support.table import play, start
from tests.support.told import accounts, told


def explored():
    return lose(clear(begin(), "E3", "corner", "ES"), "E4")


def test_the_matrix_lights_a_room_s_open_sides_its_player_and_a_monster():
    frame = paint(board.overview(lose(clear(begin(), "E3", "tee", "NES"), "E4").state))

    def colours(cells):
        return {frame.getpixel(position(at)) for at in cells}

    doors = {side: colours(board.turning("E3", side)[-1].cells) for side in "NEW"}
    assert {side for side in doors if doors[side] == {board.FLOOR}} == {"N", "E"}
    assert colours(board.CELLS["E3"]) == {SEAT_COLOURS[0]}
    [[violet]] = board.IN_THE_OVERVIEW["creature"].values()
    assert colours(board.CELLS["E4"]) == {violet, (0, 0, 0)}, (
        "unlike a player, it is no whole square"
    )


def test_the_chart_shows_the_same_without_a_matrix():
    def symbols(match, *rooms):
        chart = board.chart(match.state)
        return [chart[y][x] for x, y in map(board.MARKS.get, rooms)]

    match = explored()
    assert symbols(match, "E2", "E3", "E4") == ["symbols/face-down", "A", "symbols/creature"]
    assert symbols(play(match, "go:south"), "E3", "south") == ["┌", "A"]


def test_the_score_shows_life_lands_and_items():
    match = collect(collect(begin(), "E1", "land:swamp"), "E2", "instant:+2/+0")
    (score,) = standing.scores(match.state)
    held = [mana for mana, icon in zip(MANA, score.icons, strict=True) if "missing" not in icon]
    assert (score.figure, held) == ("4", ["swamp"])
    assert text.NUMBERS(attack=3, defence=2) in score.detail()
    assert text.BONUS(attack=2, defence=0) in score.detail()


def test_a_known_monster_shows_its_odds_before_the_room_is_tried():
    [label] = [spot.label for spot in scene_of(explored()).spots if spot.mark == board.MARKS["E4"]]
    assert label == text.A_FOE(numbers="1/1", odds=percent(chance_to_beat(3, 1)))


def test_a_fight_tumbles_the_very_dice_that_decide_it():
    match = start("cards", 1, "table-cards")
    play(match, "creature:8/1", "try:E3", "creature:1/7", "attack")
    ours, theirs = (throw for told in accounts(match)[-1].messages for throw in told.throws)
    assert (len(ours.faces), len(theirs.faces)) == (8, 7)
    assert (sum(ours.faces), sum(theirs.faces)) == (ours.total, theirs.total)
    assert (news.WINS if ours.total > theirs.total else news.LOSES)(name="Ada") in told(match)


def test_real_cards_come_with_what_to_lay_out_and_the_box_s_own_do_not():
    assert news.WITH_A_SHRINE in told(start("cards", 2))
    assert news.HOW_TO_LAY_OUT not in told(start("cards", 2, "box"))
    match = play(collect(begin(2), "E3", "land:forest", "shrine"), "end", "descend")
    for mana, number in ("swamp", 2), ("mountain", 2), ("forest", 1):
        assert news.SO_MANY(what=text.KINDS[mana], number=number) in told(match)


def test_a_redeal_is_offered_before_the_map():
    match = begin()
    for column in range(1, 6):
        play(match, f"try:E{column}", "creature:8/8", "flee", 6)
    offer = scene_of(match)
    assert isinstance(offer, Choose)
    assert offer.choices[offer.start].then == "redeal"
