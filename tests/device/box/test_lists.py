"""Every choice can be reached and read, at the fullest table with the longest names."""

import random
import re

import pytest

from device import games
from device.box import text
from device.box.drawing.canvas import DARK
from device.box.drawing.font import BOLD, PLAIN, SMALL
from device.box.play.seats import NAME_LENGTH
from device.box.screens.carried_news import PageWithAMove
from device.box.screens.hints import TOP as HINTS
from device.box.screens.menu import Menu, Turntable
from device.box.screens.rows import PADDING, TICK_BOX
from device.box.screens.text import ONE_OF
from device.engine.scenes import Obvious, Squares
from device.games.dungeon import text as dungeon
from device.games.tally import text as tally
from tests.device.box import guests
from tests.device.box.guests import from_the_menu, seeds
from tests.support.box import arrows_to, routes, scene_of
from tests.support.wander import sensible_answer

LONGEST_NAMES = ["W" * (NAME_LENGTH - 1) + letter for letter in "ABCDEFGH"]
QUESTIONS = 70
SAMPLES = 2
"""Each answer is really given for so many questions of each kind."""


def under_the_cursor(box):
    """The lines of the highlighted row. Above the rows, the active player's column is dark too."""
    top = box.box.showing.screen._top
    return [line for line in box.written if line.ink == DARK and top <= line.y < HINTS]


def check_that_down_reads_the_whole_list(box):
    """Down goes to the row beneath, or the top of the next column, unless the list scrolls."""
    menu = box.box.showing.screen
    rows, first = menu._rows, menu._cursor
    for step in range(1, len(rows) + 1):
        number, old = (first + step) % len(rows), under_the_cursor(box)[0]
        in_view = {(line.text, line.x, line.y) for line in box.written}
        new, *rest = under_the_cursor(box.press("down"))
        words = "".join(line.text for line in (new, *rest))
        assert rows[number].label.replace(" ", "") in words.replace(" ", "")
        scrolled = (new.text, new.x, new.y) not in in_view or new == old
        if number and not scrolled:
            boxes = bool(rows[number].ticked) - bool(rows[number - 1].ticked)
            across = new.x - old.x - boxes * (TICK_BOX + PADDING)
            beneath, next_column = across == 0 and new.y > old.y, across > 0 and new.y <= old.y
            assert beneath or next_column, box.text


def check_that_down_turns_to_each_choice(box, scene):
    count = len(scene.choices)
    for number in range(scene.start + 1, scene.start + count + 1):
        assert ONE_OF(number=number % count + 1, total=count) in box.press("down").text


def check_that_the_arrows_reach_every_spot(box, scene):
    at = scene.start
    if isinstance(box.box.showing.screen, PageWithAMove):
        assert scene.spots[at].verb in box.text
        box.press("down")  # which only puts the news away
    for number, spot in enumerate(scene.spots):
        box.press(*arrows_to(scene._replace(start=at), number))
        assert spot.label in box.text
        at = number
    box.press(*arrows_to(scene._replace(start=at), scene.start))


def check_that_each_answer_can_be_given(box, rng):
    match = box.match
    asked, options = match.prompt.id, match.prompt.options
    for answer in rng.sample(options, min(len(options), 8)):
        steps = match.log.count_steps()
        box.give(answer)
        newest_first = [step.entry for step in match.log.newest_first()]
        assert newest_first[-steps - 1]["value"] == answer
        while match.log.count_steps() > steps:
            guests.undo(box)
        # A question that has been seen is replaced, so that undo goes back past it.
        while guests.to_the_question(box).screen != asked:
            box.press("a")


@pytest.mark.parametrize("seed", seeds(1))
@pytest.mark.parametrize(
    ("game", "table"), [way for way in guests.every_table() if way[1] != "bots"]
)
@pytest.mark.sweep(one_in=8)
def test_every_legal_choice_can_be_reached_and_down_goes_to_the_next_row(
    switch_on, game, table, seed
):
    rng, seen = random.Random(seed), []
    fullest = guests.tables(game)[table] | {"players": games.load(game).seats[-1]}
    box = switch_on(seed=seed).seat(*LONGEST_NAMES).start(game, **fullest)
    for _ in range(QUESTIONS):
        while guests.to_the_question(box).screen == "over":
            box.press("a")
        match, scene = box.match, scene_of(box.match)
        assert not isinstance(scene, Obvious)
        offered = {match.spell(answer) for _, answer in routes(scene)}
        assert offered >= set(match.prompt.options or ())
        seen.append(match.prompt.id)
        if isinstance(box.box.showing.screen, Turntable):
            check_that_down_turns_to_each_choice(box, scene)
        elif isinstance(box.box.showing.screen, Menu):
            check_that_down_reads_the_whole_list(box)
        if seen.count(match.prompt.id) <= SAMPLES:
            if isinstance(scene, Squares):
                check_that_the_arrows_reach_every_spot(box, scene)
            if match.prompt.options:
                check_that_each_answer_can_be_given(box, rng)
        answer = sensible_answer(match, rng)
        box.give(answer if answer in offered else min(offered, key=str))


@pytest.mark.parametrize("names", [LONGEST_NAMES, ["Gus", "Bolt", "Quin", "Ivy", "Kit"]])
@pytest.mark.parametrize("game", games.GAMES)
def test_down_reads_the_whole_of_each_list_around_a_game(box, game, names):
    players = min(len(names), games.load(game).seats[-1])
    check_that_down_reads_the_whole_list(box.seat(*names).set_up(game, players))
    check_that_down_reads_the_whole_list(box.row(text.PLAYERS).press("down", "a"))
    box.press("b").choose(text.START).read_on()
    for path in ([], [text.SCORES], [text.RULES], [text.JOIN_OR_LEAVE, text.SOMEONE_LEAVES]):
        check_that_down_reads_the_whole_list(from_the_menu(box, *path))
        guests.close_the_menu(box)


def test_five_names_are_all_in_view(box):
    names = ["Gus", "Bolt", "Quin", "Ivy", "Kit"]
    assert " ".join(names) in box.seat(*names).start("tally", 5).answer("drink").text


def test_with_three_on_a_square_every_choice_is_in_view(box):
    guests.real_dungeon(box).answer("step:A1").answer("path")
    box.answer("step:A1").answer("no").answer("step:A1")
    for label in (dungeon.BATTLE(name="Ada"), dungeon.BATTLE(name="Bo"), dungeon.PEACE):
        assert label in box.text


def test_in_a_tally_down_reaches_every_move_and_the_number_of_dice_is_kept(box):
    box.start("tally")
    for move in ("drink", "roll", "die", "coin", "spin", "finish", "next"):
        assert tally.MOVES[move] in box.press("down").text
    assert "5" in box.answer("roll").answer(5).answer("roll").page.split()


def test_two_decks_with_long_names_can_be_told_apart(box):
    decks = ["Deck - Mono Green Stompy", "Deck - Mono Green Elves"]
    for name in decks:
        box.store.shelf("decks").put(name, [])
    box.set_up("cards").row("Deck")
    assert {" ".join(box.press("right").highlighted[1:]) for _ in decks} == set(decks)


def test_nobody_changes_column_name_or_seat_when_someone_leaves(box):
    names = [f"Samantha{n}" for n in "abcdefgh"]
    box.seat(*names).start("tally", 8)
    before = {
        player.name: (player.seat, box.match.state.place(player))
        for player in box.match.state.seated
    }
    state = guests.leave(box, names[1]).read_on().match.state
    assert {p.name: (p.seat, state.place(p)) for p in state.seated}.items() < before.items()
    numbers = [line.text[-1] for line in box.written if re.fullmatch(r"S\w*\d", line.text)]
    assert numbers == list("1345678")


@pytest.mark.parametrize("font", [SMALL, PLAIN, BOLD], ids=lambda font: font.name)
def test_vietnamese_and_japanese_letters_are_not_boxes(font):
    no_such_letter, letters = "\ue123", "ởệ居酒屋"
    shapes = {bytes(font.face.getmask(letter)) for letter in no_such_letter + letters}
    assert len(shapes) == len(letters) + 1
