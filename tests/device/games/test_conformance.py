"""What every game must do. A new game is tested here as soon as it is registered."""

import copy
import random
import re
from types import SimpleNamespace

import pytest

from device.box.playing import Playing
from device.box.table import Table
from device.engine import snapshot
from device.engine.dealer import REAL
from device.engine.match import Match
from device.engine.measure import Measure
from device.engine.report import report
from device.errors import Refused
from device.games import GAMES, load
from device.settings.model import Settings
from device.store.store import Store
from device.ui.font import wrap
from hal.sim.parts import SimHardware
from tests.box import routes
from tests.table import start
from tests.wander import any_answer, scene_of, sensible_answer, steps

MOST_STEPS = 40_000


def variants(game):
    """Each size of table; then each kind of chance, bots, and each option changed in turn."""
    middle = game.seats[len(game.seats) // 2]
    yield from ({"players": n} for n in game.seats)
    for kind, props in REAL.items():
        if props and set(props) <= set(game.props):
            yield {"players": middle, "chance": kind}
    if game.bot:
        yield {"players": middle, "bots": ["Bo", "Cy"][: middle - 1]}
    for option in game.options:
        others = [value for value in option.choices or () if value != option.default]
        for value in dict.fromkeys(others[:1] + others[-1:]):
            # A choice of rules in words, such as a mode, is tried at every size of table.
            for players in game.seats if isinstance(value, str) else [middle]:
                yield {"players": players, option.key: value}


CASES = [
    pytest.param(
        id,
        {"chance": "box"} | terms,
        id="-".join([id, *map("{0[0]}={0[1]}".format, terms.items())]),
    )
    for id in GAMES
    for terms in variants(load(id))
]
every_case = pytest.mark.parametrize(("game", "terms"), CASES)
every_game = pytest.mark.parametrize("game", GAMES)


def begin(game, terms, seed=0):
    seed = random.Random(f"{game}{terms}{seed}").randrange(10**6)
    return start(game, seed=seed, **terms), random.Random(seed)


def usual(game):
    return {"players": min(load(game).seats, key=lambda n: abs(n - 4)), "chance": "box"}


def everything(match):
    """All of a match, hidden cards included, but for the events of its last step."""
    whole = snapshot.encode([vars(match.state) | {"options": None}, match.runner.dealer.decks])
    return copy.deepcopy(report(match) | {"events": None}), whole, list(match.runner.waiting)


@every_case
def test_it_always_ends(game, terms):
    match, rng = begin(game, terms)
    for _ in steps(match, rng, MOST_STEPS if terms.get("house_rules", True) else 1500, acts=0.003):
        pass
    # The original's own rules can leave a game unwinnable; the house rules exist for that.
    assert match.state.over or terms.get("house_rules") is False
    assert not any(match.state.players[winner].left for winner in match.state.winners or ())


@every_game
def test_it_ends_even_if_everyone_plays_at_random(game):
    for seed in range(3):
        match, rng = begin(game, usual(game), seed)
        for _ in range(MOST_STEPS):
            if match.prompt:
                match.answer(any_answer(match, rng))
        assert match.state.over


@every_case
def test_a_refused_answer_changes_nothing(game, terms):
    match, rng = begin(game, terms)
    for _ in steps(match, rng, 60):
        before, logged = everything(match), len(match.log.steps)
        for wrong in (None, True, 2.5, -1, 10**9, ["ok"], {"a": 1}, "\0"):
            with pytest.raises(Refused):
                match.answer(wrong)
        with pytest.raises(Refused):
            match.act("leave", "Nobody")
        assert (everything(match), len(match.log.steps)) == (before, logged)


@every_case
def test_undo_restores_the_state_and_the_same_answer_gives_the_same_result(game, terms):
    match, rng = begin(game, terms | {"bots": ()})
    before = everything(match)
    for again in steps(match, rng, 150):
        after, events = everything(match), copy.deepcopy(report(match)["events"])
        match.undo()
        assert everything(match) == before
        again()
        assert (everything(match), report(match)["events"]) == (after, events)
        before = after


@every_case
def test_a_resume_at_any_step_equals_the_live_match_and_repeats_no_event(game, terms):
    match, rng = begin(game, terms)
    for _ in steps(match, rng, 200):
        resumed = Match(match.game, match.terms, match.log)
        assert everything(resumed) == everything(match)
        assert not resumed.restarted
        assert resumed.events == []


@every_case
def test_hidden_cards_change_no_frame_and_no_reply(game, terms, tmp_path):
    def seen(match):
        table.evening.taught[:] = [f"{game}.{lesson}" for lesson in match.game.show.lessons]
        Playing(table, SimpleNamespace(rematch=None), match, print).begin()
        frames = [table.stage.matrix()[0]]
        for table.stage.has_matrix in (True, False):
            frames.append(table.stage.oled().frame())
        bot = match.game.bot and match.prompt and not match.prompt.chance and match.bot_answer()
        return frames, report(match), bot

    match, rng = begin(game, terms)
    with Store.open(tmp_path) as store:
        table = Table(SimHardware().hardware, store, Settings(), 1)
        for _ in steps(match, rng, 50):
            plain, shuffled = (Match(match.game, match.terms, match.log) for _ in range(2))
            for deck in shuffled.runner.dealer.decks.values():
                hidden = [*deck.places.values(), *deck.pile]
                rng.shuffle(hidden)
                deck.places = {place: hidden.pop() for place in deck.places}
                deck.pile = hidden
            assert seen(shuffled) == seen(plain)


@every_case
def test_the_screens_offer_every_legal_answer_and_no_other(game, terms):
    match, rng = begin(game, terms)
    for _ in steps(match, rng, 150):
        if match.prompt and not match.prompt.for_bot:
            assert match.prompt.id in match.game.show.what_now
            offered = {answer for _, answer in routes(scene_of(match))}
            if match.prompt.options is None:
                assert offered
                assert all(map(match.prompt.check, offered))
            else:
                assert offered == set(match.prompt.options)


@every_game
def test_nobody_is_told_to_drink_when_the_word_is_point(game):
    say, show = Measure("point"), load(game).show
    said = [show.blurb, *show.what_now.values(), *(text for _, text in show.lessons.values())]
    for seed in range(8):
        match, rng = begin(game, usual(game), seed)
        for _ in steps(match, rng, 200):
            said += [f"{b.title} {b.text}" for b in show.beats(match.state, match.events, say)]
            said += (
                [show.story(match.state, say)] if match.state.over and match.state.seated else []
            )
            scene = scene_of(match, say) if match.prompt else None
            entries = getattr(scene, "choices", getattr(scene, "spots", []))
            said += [getattr(scene, "text", ""), *(entry.label for entry in entries)]
            said += [getattr(entry, "note", "") for entry in entries]
    assert not {text for text in said if re.search(r"\b(drinks?|sips?|shots?)\b", text, re.I)}


@every_game
@pytest.mark.parametrize("word", ["sip", "point"])
def test_a_lesson_fits_two_lines(game, word):
    lessons = load(game).show.lessons.values()
    assert not [text for _, text in lessons if len(wrap(Measure(word).fill(text))) > 2]


@every_game
def test_the_game_goes_on_or_ends_as_everyone_leaves(game):
    match, rng = begin(game, usual(game))
    for player in match.state.seated:
        if match.prompt:
            match.act("leave", player.name)
        while match.prompt and match.runner.waiting:
            match.answer(sensible_answer(match, rng))
        assert match.state.over or not match.state.current.left
        match.game.show.beats(match.state, match.events, Measure())
        match.game.show.lights(match.state)
    assert match.state.over


@every_game
def test_it_is_played_to_the_end_screen_by_buttons_alone(game, box):
    rng = random.Random(1)
    box.start(game, usual(game)["players"]).play_out(lambda match: sensible_answer(match, rng))
    assert box.match.state.over


@every_game
def test_each_act_and_option_can_be_reached_on_the_box(game):
    game = load(game)
    assert {"join", "leave"} <= game.acts.keys()
    assert all(
        act.label and act.question for id, act in game.acts.items() if id not in ("join", "leave")
    )
    assert all(option.choices for option in game.options if option.label)
