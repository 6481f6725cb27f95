"""What every game must show on a phone or a TV. A new game is tested as soon as it has `touch`."""

import random
import re
from collections import Counter
from contextlib import suppress
from gettext import NullTranslations

import pytest

from device.box.drawing import pictures
from device.engine.dealer import WhatTotal
from device.engine.items import Item
from device.engine.match import Match
from device.engine.measure import Measure
from device.engine.scenes import Aside, Choose, Obvious, Squares
from device.engine.steps import Drank
from device.errors import Refused
from device.games import GAMES, load
from device.games.cards.builtin import BUILTIN
from device.games.cards.rules import events as quest_events
from device.games.cards.rules import pile
from device.games.cards.rules.questions import AttackOrFlee, Keep, Pass, Try
from device.games.cards.screens import faces
from device.games.dungeon import events as dungeon_events
from device.games.dungeon import text as dungeon_text
from device.games.dungeon.grid import OUTSIDE
from device.games.dungeon.moves import Battle, Favour, Run, Step
from device.games.dungeon.questions import WhomToBattle
from device.language import Viewer, compiled
from device.language.names import SHIPPED
from tests.device.games.test_conformance import mix_up_the_hidden_cards
from tests.support.box import scene_of
from tests.support.dealt import start_with
from tests.support.table import start
from tests.support.wander import steps

SIPS, POINTS = Measure(), Measure("point")
PICTURES = set(pictures.names())
DRINKS = {"common/drink", "common/two-drinks", "deal/social"}
TOUCHED = [game for game in GAMES if load(game).show.touch]
OTHER_RULES = {"cards": {"mode": "cooperative", "flying": True, "milling": True}}


def cases():
    for id in TOUCHED:
        game = load(id)
        full = {"players": game.seats[-1], "chance": "box"}
        yield pytest.param(id, full, id=f"{id}-full")
        yield pytest.param(id, full | {"players": 3, "bots": ["Bo"]}, id=f"{id}-bot")
        if game.props:
            yield pytest.param(id, {"players": 3, "chance": "table"}, id=f"{id}-real")
        if id in OTHER_RULES:
            yield pytest.param(id, full | OTHER_RULES[id], id=f"{id}-other rules")


def cases_of(*games):
    return pytest.mark.parametrize(("game", "setup"), [c for c in cases() if c.values[0] in games])


every_case = cases_of(*TOUCHED)


def positions(game, setup, seeds=2, most=150):
    """The match as it starts, and after each step of random play."""
    for seed in range(seeds):
        match = start(game, seed=seed, **setup)
        yield match
        for _ in steps(match, random.Random(seed), most):
            yield match


def board_of(match, say=SIPS):
    board = match.game.show.touch.board
    return board(match.state, say) if board else []


def hand_of(match, player):
    hand = match.game.show.touch.hand
    return hand(match.state, player) if hand else []


def facing_of(match):
    facing = match.game.show.touch.facing
    return facing(match.state, match.question) if facing and match.question else []


def cards_of(match):
    return [*(card for p in match.state.seated for card in hand_of(match, p)), *facing_of(match)]


def cost_of(match, answer, say=SIPS):
    cost = match.game.show.touch.cost
    return cost(match.state, match.question, answer, say) if cost else ""


def costs_of(match, say=SIPS):
    options = match.question and match.question.options
    return [cost for answer in options or () if (cost := cost_of(match, answer, say))]


def scenes_of(match):
    """The open question's scene, and the lists and boards that it leads on to."""
    found = [scene_of(match)] if match.prompt and not match.prompt.for_bot else []
    for scene in found:
        if isinstance(scene, Choose | Squares) and len(found) < 12:
            found += [
                each.then()
                for each in entries_of(scene)
                if callable(each.then) and not isinstance(each.then, str | Aside)
            ]
    return found


def entries_of(scene):
    return getattr(scene, "spots", getattr(scene, "choices", []))


# Boards and hands


@every_case
@pytest.mark.sweep
def test_squares_do_not_overlap_and_only_spots_in_one_place_share_one(game, setup):
    for match in positions(game, setup):
        places = [(square.column, square.row) for square in board_of(match)]
        assert len(set(places)) == len(places)
        assert all(min(place) >= 0 for place in places)
        for scene in scenes_of(match):
            marked = {(s.mark, tuple(s.cells)) for s in getattr(scene, "spots", []) if s.mark}
            marks = [mark for mark, _ in marked]
            assert set(marks) <= set(places)
            assert len(set(marks)) == len(marks)


@cases_of("deal", "dungeon", "cards")
def test_a_spot_that_names_a_square_is_tapped_on_that_square(game, setup):
    named = 0
    for match in positions(game, setup):
        squares = {(square.column, square.row): square for square in board_of(match)}
        for spot in (spot for scene in scenes_of(match) for spot in getattr(scene, "spots", [])):
            if found := re.search(r"\b[A-E]\d+\b|tile \d+$", spot.label):
                assert squares[spot.mark].name.split(",")[0].lower() == found[0].lower()
                named += 1
    assert named


@cases_of("dungeon", "cards")
def test_everyone_alive_stands_on_one_square_and_it_is_theirs(game, setup):
    for match in positions(game, setup):
        standing = [(p, square) for square in board_of(match) for p in square.players]
        alive = [p for p in match.state.seated if getattr(p, "life", True)]
        assert sorted(p.id for p, _ in standing) == sorted(p.id for p in alive)
        for player, square in standing:
            assert player.at.lower() in square.name.lower().split(", ")[:2]


@every_case
def test_every_picture_exists_and_everything_has_a_name(game, setup):
    for match in positions(game, setup):
        board, cards = board_of(match), cards_of(match)
        assert {square.picture for square in board} <= {"", *PICTURES}
        assert {card.picture for card in cards} <= PICTURES
        assert all(each.name and "{" not in each.name for each in (*board, *cards))


@every_case
@pytest.mark.sweep
def test_hidden_cards_change_nothing(game, setup):
    def seen(match):
        return repr((board_of(match), cards_of(match), costs_of(match)))

    rng = random.Random(0)
    for match in positions(game, setup, seeds=1, most=60):
        mixed_up = Match(match.game, match.setup, match.log)
        mix_up_the_hidden_cards(mixed_up, rng)
        assert seen(mixed_up) == seen(match)


# Words


@every_case
@pytest.mark.sweep
def test_nobody_is_told_to_drink_when_the_word_is_point(game, setup):
    for match in positions(game, setup):
        shown = [*board_of(match, POINTS), *cards_of(match)]
        assert not DRINKS & {each.picture for each in shown}
        said = " ".join([*(each.name for each in shown), *costs_of(match, POINTS)])
        assert not re.search(r"\b(drinks?|sips?|shots?)\b", said, re.I)


@cases_of("dungeon")
def test_a_cost_is_in_points_for_whoever_is_not_drinking_and_in_water_past_the_cap(game, setup):
    words = Counter()
    for match in positions(game, setup):
        player = match.question and match.question.player
        if player and not player.bot:
            sober = Measure(not_drinking=[player.name])
            capped = Measure(cap=1, earlier={player.name: 1})
            for word, say in (("sip", SIPS), ("point", sober), ("water", capped)):
                for cost in set(costs_of(match, say)) - {dungeon_text.ROB_COST}:
                    assert re.findall(r"1 (\w+)", cost) == [word]
                    words[word] += 1
    assert len(words) == 3


class Blanked(NullTranslations):
    """Leaves only a phrase's fields, so that any word that remains did not come from one."""

    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return " ".join(re.findall(r"\{\w+\}", message))

    def ngettext(self, one, many, count):
        return self.gettext(one)


@every_case
@pytest.mark.sweep
def test_every_word_is_a_phrase_that_every_language_has(game, setup):
    blanked = Blanked()
    viewer = Viewer(language=blanked)
    for match in positions(game, setup, seeds=1):
        board, cards = board_of(match), cards_of(match)
        texts = [*(each.name for each in (*board, *cards)), *costs_of(match)]
        texts += [*(square.label for square in board), *(card.detail for card in cards)]
        assert not re.findall(r"[^\W\d]{2,}", " ".join(map(viewer.word, texts)))
    assert blanked.asked
    for code in SHIPPED.keys() - {"en"}:
        known = {key if isinstance(key, str) else key[0] for key in compiled.load(code)._catalog}
        assert blanked.asked <= known, code


# Costs


def moves(game, setup, seeds, most=400, rolls=False):
    """Mostly the bot's play. Yields the match and an answer, for the test to give.

    It answers for real cards itself, and for real dice unless the test wants the `rolls`.
    """
    for seed in range(seeds):
        match, rng = start(game, seed=seed, **setup), random.Random(seed)
        for _ in range(most):
            if match.prompt is None:
                break
            options = match.question.options
            if match.prompt.chance and not match.prompt.options:
                with suppress(Refused):  # not the kind of card that was asked for
                    match.answer(rng.choice(BUILTIN)["card"])
            elif rolls and isinstance(match.question, WhatTotal):
                yield match, rng.choice(options)
            elif match.prompt.chance:
                next(steps(match, rng, 1, acts=0))
            else:
                advised = match.bot_answer()
                wise = next(each for each in options if match.spell(each) == advised)
                yield match, wise if rng.random() < 0.6 else rng.choice(options)


def happened(match, *kinds):
    return [event for event in match.happenings if isinstance(event, kinds)]


@cases_of("dungeon")
def test_a_move_in_the_dungeon_costs_what_it_says_and_only_a_new_card_adds_to_that(game, setup):
    paid_for = set()
    for match, answer in moves(game, setup, seeds=4):
        question, stated = match.question, cost_of(match, answer)
        player = question.player or match.state.current
        before, board = player.drinks, dict(match.state.board)
        meets_a_crone = isinstance(answer, Step) and board.get(answer.square) == "crone"
        can_cost = bool(match.state.second_guesser(player))
        match.choose(answer)
        if meets_a_crone:
            assert stated == dungeon_text.CRONE_RISK(drinks=SIPS.cost(player, 1)) * can_cost
            continue
        if isinstance(answer, Favour):
            assert stated == dungeon_text.ROB_COST
            continue
        if question.id not in ("turn", "dig", "befriend") or isinstance(answer, Battle):
            assert bool(stated) == isinstance(answer, Battle) or isinstance(question, WhomToBattle)
            continue
        surprises = [
            e for e in happened(match, dungeon_events.Turned) if e.card in ("wall", "king")
        ]
        paid = player.drinks - before - len(surprises)
        assert stated == (SIPS.cost(player, paid) if paid else "")
        paid_for |= {event.why for event in happened(match, Drank) if stated}
    assert paid_for >= {"courage", "dig", "run", "thief", "king"}


@cases_of("dungeon")
def test_an_attacker_who_loses_a_battle_pays_its_stake(game, setup):
    attacker, stake, lost = None, "", 0
    for match, answer in moves(game, setup, seeds=4):
        player, stated = match.question.player, cost_of(match, answer)
        match.choose(answer)
        if happened(match, dungeon_events.Attacked):
            attacker, stake = player, stated
        if any(event.player is attacker for event in happened(match, dungeon_events.Wounded)):
            [drank] = happened(match, Drank)
            assert f"Risk {SIPS.cost(attacker, drank.count)} and a turn" in stake
            lost += 1
    assert lost


@cases_of("cards")
@pytest.mark.sweep
def test_a_hero_gives_up_the_cards_that_a_move_names_and_no_others(game, setup):
    mishaps = (quest_events.Trapped, quest_events.Died, quest_events.Shed, quest_events.Descended)
    priced = set()
    for match, answer in moves(game, setup, seeds=4):
        question, hero, quest = match.question, match.question.player, match.state
        stated, before = cost_of(match, answer), Counter(pile.held_by(hero))
        unasked = isinstance(scene_of(match), Obvious)
        # Two cards that are alike can change places unnoticed.
        swaps = isinstance(answer, Pass) and answer.what in answer.taker.items
        alike = swaps and answer.giver.items[answer.what] == answer.taker.items[answer.what]
        match.choose(answer)
        lost = sorted(
            faces.name(*pile.shown(quest, c)) for c in before - Counter(pile.held_by(hero))
        )
        # A fight, and the room of a known creature, stake a life and no card.
        if unasked or alike or isinstance(question, AttackOrFlee) or isinstance(answer, Try):
            continue
        named = sorted(stated.splitlines()[0].partition(": ")[2].split(", ")) if stated else []
        if happened(match, *mishaps) or (happened(match, quest_events.Gave) and not stated):
            assert set(named) <= set(lost) or not hero.life
        else:
            assert named == lost
            priced |= {question.id} if stated else set()
    assert priced >= {"items", "keep", "turn"}


@cases_of("cards")
@pytest.mark.sweep
def test_a_life_is_lost_in_a_fight_only_if_it_was_staked(game, setup):
    stake, lost = "", 0
    for match, answer in moves(game, setup, seeds=3, rolls=True):
        if isinstance(match.question, AttackOrFlee):
            stake = cost_of(match, answer)
        match.choose(answer)
        for event in happened(match, quest_events.Lost):
            assert event.was - event.life == 1
            assert ("DIE" if event.was == 1 else f"1 of your {event.was} lives") in stake
            lost += 1
    assert lost


# Each game's own


def test_a_tile_has_its_number_until_it_is_flipped_and_then_its_picture():
    match = start("deal")
    match.answer(7)
    match.answer("immunity")
    sixth, seventh = board_of(match)[5:7]
    assert (sixth.face, sixth.label, sixth.picture) == ("down", "6", "")
    assert (seventh.face, seventh.name, seventh.picture) == (
        "up",
        "Tile 7, Immunity",
        "deal/immunity",
    )
    hand = hand_of(match, match.state.named("Ada"))
    assert [(card.name, card.detail) for card in hand] == [("Dodges", "1"), ("Immunity", "")]


def test_an_owners_tile_keeps_its_title_and_shows_no_drink_where_the_word_is_point():
    match = start_with("deal", [Item("tile", "Cheers!", title="Take 1")])
    german = Viewer(language=compiled.load("de"))
    match.state.tiles[0] = "take1"
    assert "Take 1" not in german.word(board_of(match)[0].name)
    match.state.tiles[0] = "own1"
    assert german.word(board_of(match)[0].name) == "Karte 1, Take 1"
    assert [board_of(match, say)[0].picture for say in (SIPS, POINTS)] == [
        "common/drink",
        "common/point",
    ]


def test_the_way_outside_is_tapped_at_the_gate():
    match = start("dungeon")
    for answer in ("Ada", "step:A1", "path", "step:A2", "path", "step:A3", "path"):
        match.answer(answer)
    [way_out] = [s for s in scene_of(match).spots if s.then in (Step(OUTSIDE), Run(OUTSIDE))]
    [gate] = [s for s in board_of(match) if (s.column, s.row) == way_out.mark]
    assert (gate.name, gate.label, gate.picture) == ("Outside", "Outside", "dungeon/cover")


@cases_of("dungeon")
def test_of_the_paths_on_offer_those_that_take_a_run_say_so(game, setup):
    labels = set()
    for match in positions(game, setup):
        paths = {(s.column, s.row): s for s in board_of(match) if s.picture == "dungeon/path"}
        spots = [spot for s in scenes_of(match)[:1] for spot in getattr(s, "spots", [])]
        stepped_to = {spot.mark for spot in spots if isinstance(spot.then, Step)}
        for spot in spots:
            if path := paths.get(spot.mark):
                takes_a_run = isinstance(spot.then, Run) and spot.mark not in stepped_to
                assert path.label == ("Run" if takes_a_run else "")
                labels.add(path.label)
    assert labels == {"Run", ""}


def test_a_corridor_is_labelled():
    assert {s.label for s in board_of(start("cards")) if s.face == "floor"} == {"Corridor"}


def test_a_foes_numbers_on_the_map_and_its_extra_cards_add_up_to_those_in_the_fight():
    added_to = 0
    for match, answer in moves("cards", {"players": 3, "chance": "box"}, seeds=3):
        if isinstance(match.question, AttackOrFlee):
            room, foe = match.question.prospects.room, facing_of(match)[0]
            [printed] = [s.label for s in board_of(match) if s.name.startswith(room)]
            parts = re.findall(r"(\d+)/\+?(\d+)", foe.name) or [printed.split("/")]
            assert "/".join(parts[0]) == printed
            assert "/".join(str(sum(map(int, n))) for n in zip(*parts, strict=True)) == foe.detail
            added_to += len(parts) > 1
        match.choose(answer)
    assert added_to


def test_a_leavers_treasure_moves_from_their_hand_to_the_map():
    match = start("dungeon", 4)
    for answer in ("Ada", "step:A1", "treasure"):
        match.answer(answer)
    assert [(c.name, c.detail) for c in hand_of(match, match.state.named("Ada"))] == [
        ("Treasure", "1")
    ]
    assert board_of(match)[0].picture == "dungeon/path"
    match.act("leave", "Ada")
    assert board_of(match)[0].picture == "dungeon/treasure"


@cases_of("cards")
def test_a_tiles_picture_is_turned_so_that_its_floor_meets_its_doors(game, setup):
    def open_sides(square):
        image = pictures.in_one_bit(square.picture, turns=square.turns)
        edges = {"N": (7, 0), "E": (13, 7), "S": (7, 13), "W": (0, 7)}
        return "".join(side for side, pixel in edges.items() if image.getpixel(pixel))

    plain = {"cards/tee", "cards/corner", "cards/straight", "cards/cross"}
    rooms = {
        square._replace(players=())
        for match in positions(game, setup)
        for square in board_of(match)
        if square.picture in plain
    }
    assert any(room.turns for room in rooms)
    assert all(open_sides(room) == room.doors for room in rooms)


@cases_of("cards")
def test_a_hero_sees_their_numbers_and_lands_and_what_they_face(game, setup):
    faced = set()
    for match in positions(game, setup):
        question, shown = match.question, [card.detail for card in facing_of(match)]
        if isinstance(question, AttackOrFlee):
            assert shown == [f"{foe.attack}/{foe.defence}" for foe in question.prospects.foes]
            character, *rest = hand_of(match, question.player)
            own = pile.face(question.player.character)
            assert character.detail == f"{own.attack}/{own.defence}"
            assert [card.name.lower() for card in rest if card.missing] == question.player.lacks
            faced.add("foes")
        elif isinstance(question, Keep):
            assert shown == []
            faced.add("a find")
    assert faced == {"foes", "a find"}


def test_a_hero_who_has_yet_to_roll_their_life_is_not_shown_as_dead():
    match = start("cards")
    hero = match.state.current
    assert "cards/death" not in [card.picture for card in hand_of(match, hero)]
    hero.deaths = 1
    assert "cards/death" in [card.picture for card in hand_of(match, hero)]


@cases_of("ring")
def test_the_kings_that_are_still_to_come_are_gaps(game, setup):
    for match in positions(game, setup):
        cards = match.game.show.touch.facing(match.state, match.question)
        kings = [card for card in cards if "king" in card.picture]
        assert len(kings) == 4
        assert sum(not king.missing for king in kings) == match.state.closing_turned
