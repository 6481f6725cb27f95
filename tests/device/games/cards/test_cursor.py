"""Where the cursor starts, what is not asked at all, and the hints."""

import pytest

from device.engine.scenes import Obvious
from device.games.cards.card import MANA
from device.games.cards.screens import news, standing, text
from device.language import Extra, Viewer
from tests.device.games.cards.quests import begin, clear, collect, opened, under_the_cursor
from tests.support.box import scene_of
from tests.support.table import play, start
from tests.support.told import told

MOST_TURNS = 600


def by_a_alone(match, bots=()):
    while match.prompt:
        assert match.state.turns < MOST_TURNS
        is_a_bots = match.prompt.player.id in bots
        match.answer(match.bot_answer() if is_a_bots else under_the_cursor(match))
    return match.state


def starred(match):
    return [match.spell(c.then) for c in scene_of(match).choices if text.HINT_MARK in c.label]


def test_a_alone_wins_at_most_one_game_in_five_against_the_bot():
    seeds = range(1000, 1060)
    games = [by_a_alone(start("cards", 2, "box", seed), [seed % 2]) for seed in seeds]
    won = sum(game.winners == [1 - seed % 2] for game, seed in zip(games, seeds, strict=True))
    assert won <= len(games) / 5


@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize(
    "options", [{}, {"mode": "cooperative"}, {"flying": True, "milling": True}, {"respawn": False}]
)
@pytest.mark.sweep
def test_a_alone_in_every_seat_reaches_an_ending(players, options):
    for seed in range(2):
        assert by_a_alone(start("cards", players, "box", seed, **options)).ending


def test_the_cursor_risks_least_and_spends_nothing_while_a_star_marks_the_bots_choice():
    match = play(collect(begin(), "E2", "instant:+1/+0"), "try:E3", "creature:2/4")
    assert (under_the_cursor(match), starred(match)) == ("flee", ["attack"])
    play(match, "attack")
    assert (under_the_cursor(match), starred(match)) == ("none", ["instant"])


def test_all_five_lands_leave_the_way_to_the_shrine_to_the_player_or_to_the_hint():
    match = play(clear(begin(2), "E3", "shrine"), "end", "go:south", "end")
    match.state.named("Ada").mana = list(MANA)
    play(match, "end")
    assert under_the_cursor(match) == "end"
    moves = opened(scene_of(match), text.MORE).choices
    assert [match.spell(c.then) for c in moves if text.HINT_MARK in c.label] == ["go:E3"]
    assert under_the_cursor(play(match, "go:E3")) == "exit"


def test_a_hint_is_the_bots_move():
    match = begin(2)
    [hint] = opened(opened(scene_of(match), text.MORE), text.MOVES["hint"][0]).choices
    assert match.spell(hint.then) == match.bot_answer()


def test_the_cursor_never_starts_on_a_known_creature_while_a_new_room_is_in_reach():
    match = play(begin(), "try:E1", "creature:1/1", "flee", 6)
    assert under_the_cursor(match) == "try:E2"


def walled_in(players):
    """Ada has entered, and only creatures are left beside her corridor and her room."""
    match = clear(begin(players), "E1", "corner", "SW")
    match.state.face_up |= dict.fromkeys(
        ["E2", "E3", "E4", "E5", "A1", "B1", "C1", "D1"], "creature:8/8"
    )
    return play(match, "end")


def test_a_vote_is_prompted_once_the_rooms_have_run_out_for_most():
    match = walled_in(1)
    assert (standing.banner(match.state), under_the_cursor(match)) == (text.ROOMS_RAN_OUT, "vote")


def test_no_vote_is_prompted_that_would_be_lost():
    match = walled_in(2)
    assert (standing.banner(match.state), under_the_cursor(match)) == ("", "end")
    assert under_the_cursor(play(match, "vote")) == "no"


def test_a_tile_is_laid_unasked_if_its_other_ways_only_face_walls():
    match = play(clear(begin(), "E2", "straight"), "go:south", "try:E3", "land:plains", "no")
    assert scene_of(play(match, "corner")) == Obvious("ES")
    assert news.LAY_TILE(sides="right, bottom") in told(play(match, "ES"))


def test_a_tile_that_can_open_either_of_two_rooms_is_asked_about():
    assert len(scene_of(clear(begin(), "E3", "corner")).choices) == 2


def test_whoever_died_in_a_trap_is_not_asked_to_rotate_its_tile():
    match = clear(begin(2, life=1), "E3", "trap", 4, 1, "corner")
    assert (match.prompt.id, match.state.named("Ada").life) == ("rotate", 0)
    assert isinstance(scene_of(match), Obvious)


@pytest.mark.parametrize(
    ("found", "unasked", "kept"),
    [("+2/+1", True, "yes"), ("+1/+0", True, "no"), ("+2/+0", False, "no")],
)
def test_an_item_is_asked_about_only_if_each_is_better_at_something(found, unasked, kept):
    match = play(collect(begin(), "E3", "instant:+1/+1"), "try:D3", f"instant:{found}")
    assert (isinstance(scene_of(match), Obvious), under_the_cursor(match)) == (unasked, kept)


def with_all_five(players, *names):
    match = begin(players)
    for name in names:
        match.state.named(name).mana = list(MANA)
    return match


def test_whoever_is_ahead_is_told_to_steer_and_offered_the_bots_move_before_ending_the_turn():
    match = with_all_five(2, "Ada")
    map_ = scene_of(match)
    assert map_.spots[map_.start].label == text.STEER
    moves = opened(map_, text.MORE)
    [hinted] = [choice for choice in moves.choices if text.HINT_MARK in choice.label]
    assert match.spell(hinted.then).startswith("try:")
    assert moves.choices[moves.start].then == "end"


def test_the_cursor_explores_on_once_two_players_have_all_five_lands():
    assert under_the_cursor(with_all_five(4, "Ada", "Cy")).startswith("try:")


@pytest.mark.parametrize("has_an_item", [False, True])
def test_the_odds_against_several_foes_say_if_they_need_an_item(has_an_item):
    match = begin()
    if has_an_item:
        collect(match, "E2", "instant:+2/+0")
        play(match, "go:south")
    match.state.level = 2
    play(match, "try:E3", "creature:2/3", "creature:2/3")
    assert scene_of(match).title == text.MANY_FOES(count=2)
    assert (text.ITEMS_COUNTED in scene_of(match).text) == has_an_item


@pytest.mark.parametrize("has_an_item", [False, True])
def test_a_page_says_when_the_odds_count_more_dice_than_the_heros_own(has_an_item):
    match = collect(begin(), "E2", "instant:+1/+0" if has_an_item else "land:forest")
    attack, flee = scene_of(play(match, "try:E3", "creature:2/4")).choices
    page = Viewer(lacks=frozenset({Extra.LID}))
    more = [text.ITEMS_ADD_DICE in page.word(choice.note) for choice in (attack, flee)]
    assert more == [has_an_item, False]
