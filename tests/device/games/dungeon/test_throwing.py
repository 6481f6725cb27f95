"""A battle as the table sees it: by hand, on phones and against a bot."""

from itertools import groupby, product

import pytest

from device.box.drawing.layout import pages
from device.box.drawing.sound import tune
from device.box.phones import text as phone_text
from device.box.screens.menu import Heading, Menu
from device.box.screens.rows import Row
from device.engine.measure import Measure
from device.engine.report import report
from device.errors import Refused
from device.games.dungeon import text
from device.games.dungeon.game import GAME
from device.games.dungeon.questions import Throwing
from device.games.dungeon.rules import DEFEATS
from device.language import Viewer
from device.language.library import OURS
from device.language.names import SHIPPED
from device.session.view import Words
from tests.device.games.dungeon.party import party, paths
from tests.support.box import scene_of
from tests.support.party import Party
from tests.support.table import asked, each, play
from tests.support.told import messages, shows, teach_everything

ROCK, PAPER, SCISSORS = text.THROWS.values()


@pytest.fixture
def lit():
    return False


def face_to_face(box, phones=(), treasure=False, bots=()):
    """Ada has stepped onto Bo's square, and is asked whether to battle."""
    teach_everything(box, GAME).seat("Ada", "Bo", "Cy").start("dungeon", 3, bots)
    dungeon = box.match.state
    dungeon.board["A1"], dungeon.named("Bo").at = "path", "A1"
    if treasure:
        dungeon.board["C5"], dungeon.finders["C5"] = "path", 1
        dungeon.named("Bo").treasures = ["C5"]
    box.answer("Ada").answer("step:A1")
    table, browsers = Party(box), []
    for name in phones:
        browsers.append(table.phone(name))
        box.choose(phone_text.LET_IT(name=name))
    assert box.read_on().screen == "battle"
    return table, *browsers


def screens_seen(box):
    """Fills with the name of each screen from now on, however briefly it shows."""
    seen = [box.screen]
    box.watcher = lambda box, press: seen.append(box.screen)
    return seen


def until_the_next_turn(box, seen):
    while box.screen != "turn":
        box.press("a")
    return [name for name, _ in groupby(seen[: seen.index("turn")])]


def wounded(box):
    return [player.name for player in box.match.state.seated if player.drinks]


def on_phones(**position):
    match = party(board=paths("A1"), at={"Ada": "A1", "Bo": "A1"}, **position)
    play(match, "battle:Bo").choose(Throwing.ON_PHONES, "by_box")
    return match


@pytest.mark.parametrize(("thrown", "met"), list(product(DEFEATS, repeat=2)))
def test_secret_throws_are_rock_paper_scissors(thrown, met):
    match = play(on_phones(), thrown, met)
    beats = {("warrior", "archer"), ("archer", "mage"), ("mage", "warrior")}
    assert each(match, "drinks") == [(met, thrown) in beats, (thrown, met) in beats, 0]
    assert (asked(match) == ("throw", "Ada")) == (thrown == met)


def test_the_matrix_shows_each_throw_facing_its_player_and_then_the_wound():
    told = messages(play(on_phones(), "warrior", "mage"))
    assert [(m.picture, m.about.name, m.sound) for m in told if m.picture] == [
        ("dungeon/warrior", "Ada", "clash"),
        ("dungeon/mage", "Bo", "clash"),
        ("dungeon/wounded", "Ada", "bad"),
    ]


@pytest.mark.parametrize("answer", [way.key for way in Throwing])
def test_the_referee_is_neither_offered_phones_nor_can_ask_for_them(answer):
    match = play(party(board=paths("A1"), at={"Ada": "A1", "Bo": "A1"}), "battle:Bo")
    assert report(match)["prompt"] == {
        "id": "winner",
        "player": None,
        "options": ["Ada", "Bo"],
        "chance": False,
    }
    with pytest.raises(Refused):
        match.answer(answer)


@pytest.mark.parametrize(("treasure", "result"), [(False, []), (True, ["loot"])])
def test_by_hand_a_battle_is_at_most_three_screens(box, treasure, result):
    face_to_face(box, treasure=treasure)
    seen = screens_seen(box)
    assert shows(box, "Risk 1 sip and a turn")
    box.give("Bo").give("Ada")
    assert all(shows(box, words) for words in ("1 sip", "Bo misses a turn"))
    assert until_the_next_turn(box, seen) == ["battle", "winner", *result]
    assert each(box.match, "treasures") == [treasure, 0, 0]


@pytest.mark.parametrize(("treasure", "result"), [(False, "news"), (True, "loot")])
def test_on_phones_a_battle_is_three_screens(box, treasure, result):
    _, ada, bo = face_to_face(box, ["Ada", "Bo"], treasure)
    seen = screens_seen(box)
    ada.tap("Battle Bo").tap(PAPER)
    bo.tap(ROCK)
    for page in (box.text, ada.text, bo.text):
        assert all(
            words in page.lower() for words in ("bo: 1 sip", "bo misses a turn", "paper", "rock")
        )
    assert until_the_next_turn(box, seen) == ["battle", "throw", result]


def test_the_winner_may_still_leave_the_treasure(box):
    face_to_face(box, treasure=True)
    box.give("Bo").give("Ada").choose(text.LEAVE_IT)
    assert each(box.match, "treasures") == [0, 1, 0]


def test_a_battle_by_hand_is_counted_in_and_again_after_a_tie(box):
    face_to_face(box)
    box.give("Bo")
    for title in (text.ROCK_PAPER_SCISSORS, text.TIED, text.TIED):
        box.sim.buzzer.take_played()
        for _ in range(12):
            box.wait(0.5)
        assert (box.screen, shows(box, title)) == ("winner", True)
        assert box.sim.buzzer.take_played() == [*3 * tune("count"), *tune("go")]
        box.choose(text.A_TIE)
    assert wounded(box.choose("Bo")) == ["Ada"]


def test_a_throw_shows_nowhere_else_until_both_are_in(switch_on):
    def seen_by_the_rest(throw):
        box = switch_on()
        table, ada, bo, cy = face_to_face(box, ["Ada", "Bo", "Cy"])
        ada.tap("Battle Bo").tap(throw)
        assert (len(bo.choices), cy.choices) == (3, [])
        return box.text, bo.text, cy.text, table.tv().text.replace(table.phones.code, "")

    assert seen_by_the_rest(ROCK) == seen_by_the_rest(SCISSORS)


def test_after_a_tie_on_phones_both_throw_again(box):
    _, ada, bo = face_to_face(box, ["Ada", "Bo"])
    ada.tap("Battle Bo").tap(ROCK)
    bo.tap(ROCK)
    assert (wounded(box), text.TIED in ada.text, text.TIED in bo.text) == ([], True, True)
    bo.tap(SCISSORS)
    ada.tap(PAPER)
    assert wounded(box) == ["Ada"]


@pytest.mark.parametrize("phones", [["Ada"], ["Bo"], ["Ada", "Cy"]])
def test_if_one_side_has_no_phone_both_throw_by_hand(box, phones):
    face_to_face(box, phones)
    assert box.give("Bo").screen == "winner"
    assert wounded(box.give("Ada")) == ["Bo"]


def test_if_a_phone_goes_away_the_table_stops_waiting_and_both_throw_by_hand(box):
    _, ada, bo = face_to_face(box, ["Ada", "Bo"])
    ada.tap("Battle Bo").tap(ROCK)
    bo.drop()
    assert (box.press("a", "a").screen, wounded(box)) == ("winner", [])
    bo.connect()
    assert (box.screen, ROCK in bo.text) == ("winner", False)
    assert wounded(box.give("Bo")) == ["Ada"]


def test_a_phone_that_comes_straight_back_still_throws(box):
    _, ada, bo = face_to_face(box, ["Ada", "Bo"])
    ada.tap("Battle Bo").tap(ROCK)
    bo.drop().connect().tap(SCISSORS)
    assert wounded(box) == ["Bo"]


def test_a_power_cut_keeps_the_throw_that_was_made(box):
    table, ada, bo = face_to_face(box, ["Ada", "Bo"])
    ada.tap("Battle Bo").tap(ROCK)
    table.restart()
    box.press("a")
    assert (ada.choices, wounded(box)) == ([], [])
    bo.tap(PAPER)
    assert wounded(box) == ["Ada"]


def test_undoing_revealed_throws_is_a_peek_and_both_throw_afresh(box):
    _, ada, bo = face_to_face(box, ["Ada", "Bo"])
    ada.tap("Battle Bo").tap(ROCK)
    bo.tap(PAPER)
    assert box.wait(2).undo().screen == "undo"
    box.choose("Yes, undo")
    assert (wounded(box), box.match.log.peeks) == ([], 1)
    assert (len(ada.choices), len(bo.choices)) == (3, 3)


def test_before_anybody_throws_undo_takes_back_the_challenge(box):
    _, ada, _ = face_to_face(box, ["Ada", "Bo"])
    ada.tap("Battle Bo")
    assert (box.wait(2).undo().screen, box.match.state.battles) == ("battle", 0)


def test_against_a_bot_a_person_throws_on_their_phone_and_both_throws_are_revealed(box):
    _, ada = face_to_face(box, ["Ada"], bots=[1])
    ada.tap("Battle Bo")
    assert "Ada attacks Bo!" in ada.text
    while box.match.prompt.id == "throw":
        ada.tap(ROCK)
    [loser] = wounded(box)
    assert shows(box, "Rock: Ada")
    assert shows(box, "Paper: Bo" if loser == "Ada" else "Scissors: Bo")


@pytest.mark.parametrize("language", SHIPPED)
@pytest.mark.parametrize("thrown", DEFEATS)
def test_with_long_names_the_round_and_the_result_are_still_a_screen_each(language, thrown):
    viewer, match = Viewer(language=OURS.catalogue(language)), on_phones(holding={"Bo": ["C5"]})
    match.state.seated[0].name, match.state.seated[1].name = "Wilhelmina", "Mohammadou"
    shown = GAME.show.scene(match.state, match.question, Measure()).shown
    assert len(pages(viewer.word_fields(Words(shown.headline, shown.text, shown.picture)))) == 1
    loot = scene_of(play(match, thrown, DEFEATS[thrown]))
    rows = [Row(choice.label, choice.then) for choice in loot.choices]
    assert Menu("loot", Heading(loot.title, loot.text, loot.picture), rows).has_room(viewer)
