"""What is worth knowing is on the next question or in the result, and a move names its cost."""

import colorsys

from device.box.matrix.compositor import paint
from device.box.screens import carried_news
from device.engine.measure import Measure
from device.engine.messages import Message, Throw
from device.games.cards import touch
from device.games.cards.game import GAME
from device.games.cards.screens import board, news, standing, text
from device.language import Viewer
from device.lights import SEAT_COLOURS, position
from device.session.teaching import Teacher
from device.session.view import News, Words
from device.session.wording import throws_of
from tests.device.games.cards.quests import begin, clear, collect, descend, lose, opened
from tests.support.box import scene_of
from tests.support.table import play, start
from tests.support.told import accounts, teach_everything, told


def on_the_lid(match):
    """Whichever row has the cursor."""
    scene = scene_of(match)
    [said] = {Viewer().word(choice.note) or scene.text for choice in scene.choices}
    return said


def test_the_question_of_a_fight_has_the_foes_numbers():
    match = play(begin(), "try:E3", "creature:2/3")
    assert text.NUMBERS(attack=2, defence=3) in on_the_lid(match)


def test_it_has_those_of_a_second_foe_too():
    said = on_the_lid(play(descend(begin()), "try:E3", "creature:2/3", "creature:4/1"))
    assert ("2/3" in said, "4/1" in said) == (True, True)


def test_a_known_creature_names_its_stake_before_the_room_is_tried():
    match = lose(begin(life=2), "E3")
    [foe] = [spot for spot in scene_of(match).spots if spot.mark == board.MARKS["E3"]]
    on_a_phone = touch.cost(match.state, match.question, foe.then, Measure())
    assert foe.note == on_a_phone == text.LOSE_AND_DIE


def test_a_fight_takes_three_screens_at_most(switch_on):
    """From its question to its result. The tumbling of the dice is not counted."""
    box, screens, lengths = switch_on(seed=3, lit=False), [], []

    def watch(box, press):
        shown = box.box.showing.screen
        if box.screen == "fight" and shown not in screens:
            screens[:] = [shown]
        elif screens and shown not in screens and box.screen != "roll":
            screens.append(shown)
        if screens and any(end in box.text for end in ("beats it", "loses", "away")):
            lengths.append(len(screens))
            screens.clear()

    teach_everything(box, GAME).start("cards", 4).watcher = watch
    assert box.play_out().match.state.level > 1
    assert set(lengths) == {2, 3}


def test_the_roll_after_a_tie_says_that_it_was_one():
    match = play(begin(), "try:E3", "creature:2/3", "attack")
    assert scene_of(play(match, 7, 7)).text == text.TIED(total=7)


def test_the_roll_after_a_treasures_six_says_why():
    match = clear(begin(), "E3", "treasure")
    assert text.A_SIX not in scene_of(match).text
    assert text.A_SIX in scene_of(play(match, 6)).text


def test_the_roll_after_a_failed_flight_says_so():
    assert text.CAUGHT_ROLL in scene_of(play(begin(), "try:E3", "creature:2/3", "flee", 1)).text


def test_a_win_has_the_totals_that_were_typed_and_what_to_discard():
    match = play(collect(begin(), "E2", "instant:+2/+0"), "try:E3", "creature:2/3", "attack")
    said = told(play(match, "instant", 20, 9))
    assert "Ada 20, foe 9." in said
    assert "Discard: Foe, Instant." in said


def test_a_lost_defence_has_its_totals_the_right_way_round_and_leaves_the_creature():
    said = told(play(begin(), "try:E3", "creature:2/3", "flee", 1, 11, 4))
    assert "Ada 4, foe 11." in said
    assert (news.STAYS_FACE_UP in said, "Discard" in said) == (True, False)


def test_a_turn_that_is_missed_in_a_pit_is_told_with_the_roll():
    match = play(clear(begin(2), "E3", "trap", 1, "cross"), "end", 4)
    assert "Ada misses a turn" in told(match)


def test_a_treasures_free_land_is_named_even_if_it_is_held_already():
    match = collect(begin(), "E3", "land:forest", "treasure")
    assert "Forest" in told(play(match, 2, "land:forest"))


def test_everybody_sees_the_find_that_is_to_be_kept_or_not():
    scene = scene_of(play(collect(begin(), "E3", "instant:+0/+2"), "try:D3", "instant:+2/+0"))
    assert (scene.title, scene.picture) == ("Found: Instant", "cards/instant")
    assert ["+2/+0" in choice.label for choice in scene.choices] == [True, False]


def test_each_partner_is_told_of_a_spare_land_that_the_other_lacks():
    match = play(collect(begin(2, mode="cooperative"), "E3", "land:forest"), "end")
    assert "A spare, for Bo." in told(play(match, "try:D3", "land:forest", "yes"))
    assert standing.banner(play(match, "cross").state) == "Ada has Forest"
    assert standing.banner(play(match, "end").state) == "Bo lacks Forest"


def test_passing_an_only_land_comes_with_a_warning():
    match = play(collect(begin(2, mode="cooperative"), "E3", "land:mountain", "passage"))
    play(clear(match, "A3", "passage"), "go:A3")
    [offer] = opened(opened(scene_of(match), text.MORE), text.MOVES["pass"][0]).choices
    assert (offer.label, offer.note) == ("Give Bo: Mountain", "Ada has no other!")


def test_the_lay_out_says_where_each_room_is():
    assert news.ROOM_NAMES(name="Ada") in told(start("cards", 2))


def test_no_seat_has_the_hue_of_a_creature():
    def hue(colour):
        return 360 * colorsys.rgb_to_hsv(*colour)[0]

    [[creature]] = board.IN_THE_OVERVIEW["creature"].values()
    seats = SEAT_COLOURS[: GAME.seats[-1]]
    assert min(abs((hue(creature) - hue(seat) + 180) % 360 - 180) for seat in seats) > 60


def test_nobody_hides_another_in_a_shared_space():
    match = clear(begin(4), "E3")
    quest, spot = match.state, scene_of(match).spots[0]
    for space in ("south", "E3"):
        for hero in quest.players:
            hero.at = space
        frame = paint(board.overview(quest))
        assert set(SEAT_COLOURS[:4]) <= {frame.getpixel(position(at)) for at in range(256)}
        frame = paint(board.close_up(quest, spot))
        assert set(SEAT_COLOURS[:4]) <= {frame.getpixel(position(at)) for at in range(256)}
    column, row = board.MARKS["E3"]
    assert board.chart(quest)[row][column] == board.SEVERAL
    assert all("In room E3." in score.detail() for score in standing.scores(quest))


def test_a_treasure_is_explained_before_it_turns_out_to_be_of_no_use():
    match = clear(begin(), "E3", "treasure", 5)
    teacher = Teacher(match, [], lambda: None)
    said = "\n".join(teacher.news(each, Measure()).words.text for each in accounts(match))
    assert f"{GAME.show.lessons['potion'].text}\n{news.NO_USE['potion']}" in said


def test_one_players_dice_in_a_trap_are_not_set_against_each_other():
    rolls = [Message(throws=[Throw([face], face, SEAT_COLOURS[0], "Ada")]) for face in (4, 6)]
    page = News(Words("Ada is unhurt"), tuple(rolls), (), None, None, False)
    assert [throw.faces for throw in throws_of(rolls)] == [[4, 6]]
    assert carried_news._totals(page) == []
