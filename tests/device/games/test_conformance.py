"""What every game must do. A new game is tested here as soon as it is registered."""

import copy
import random
import re
from dataclasses import asdict

import pytest

from device.box.drawing.layout import pages
from device.box.matrix.compositor import paint
from device.engine.dealer import REAL
from device.engine.match import Match
from device.engine.measure import Measure
from device.engine.report import report
from device.engine.scenes import Aside, IfPhones, Obvious, Sealed, Spell, Squares
from device.errors import Refused
from device.games import load
from device.session.backdrop import backdrop_of
from device.session.view import Words
from tests.support.box import NO_MATRIX, PLAIN, routes, scene_of
from tests.support.nights import WITH_THE_NIGHT
from tests.support.table import start
from tests.support.told import told
from tests.support.wander import any_answer, sensible_answer, steps

MOST_STEPS = 40_000


def variants(game):
    """Each size of table; then each kind of chance, bots, and each option changed in turn."""
    middle = game.seats[len(game.seats) // 2]
    yield from ({"players": n} for n in ((1, 2, 9, 32) if game.is_hosted else game.seats))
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


def cases():
    for id in WITH_THE_NIGHT:
        for setup in variants(load(id)):
            name = "-".join([id, *(f"{key}={value}" for key, value in setup.items())])
            yield pytest.param(id, {"chance": "box"} | setup, id=name)


every_case = pytest.mark.parametrize(("game", "setup"), list(cases()))
every_game = pytest.mark.parametrize("game", WITH_THE_NIGHT)


def begin(game, setup, seed=0):
    seed = random.Random(f"{game}{setup}{seed}").randrange(10**6)
    return start(game, seed=seed, **setup), random.Random(seed)


def usual(game):
    return {"players": min(load(game).seats, key=lambda n: abs(n - 4)), "chance": "box"}


def everything(match):
    """All of a match, hidden cards included, but for the events of its last step."""
    state = repr(vars(match.state) | {"options": None, "variant": None})
    decks = {name: asdict(deck) for name, deck in match.runner.dealer.decks.items()}
    round = match.round
    sealed = round and {p.id: round.questions[p].spell(each) for p, each in round.sealed.items()}
    hidden = decks, copy.deepcopy(match.runner.dealer.secrets), sealed
    return copy.deepcopy(report(match) | {"events": None}), state, hidden, list(match.queued)


def mix_up_the_hidden_cards(match, rng):
    for deck in match.runner.dealer.decks.values():
        hidden = [*deck.places.values(), *deck.pile]
        rng.shuffle(hidden)
        deck.places = {place: hidden.pop() for place in deck.places}
        deck.pile = hidden


def help_for(match):
    return match.game.show.what_now(match.question)


def boxs_own_answers(match):
    """Those that it gives for somebody who is late, or by who has a phone."""
    match match.game.show.scene(match.state, match.question, Measure()):
        case Sealed(too_late=late, without_a_phone=without, if_seen=seen):
            return {match.spell(each) for each in (late, without, seen) if each is not None}
        case IfPhones(answer=answer):
            return {match.spell(answer)}
    return set()


def words_in(scene):
    """Those of the scene itself, of its rows or spots, and of what they show aside."""
    fields = ("title", "headline", "text", "label", "note", "verb")
    entries = getattr(scene, "choices", getattr(scene, "spots", []))
    asides = [told for e in entries if isinstance(e.then, Aside) for told in e.then.beats]
    return [getattr(part, field, "") for part in (scene, *entries, *asides) for field in fields]


@every_case
def test_it_always_ends(game, setup):
    match, rng = begin(game, setup)
    for _ in steps(match, rng, MOST_STEPS if setup.get("house_rules", True) else 1500, acts=0.003):
        pass
    # The original's own rules can leave a game unwinnable; the house rules exist for that.
    assert match.state.over or setup.get("house_rules") is False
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
@pytest.mark.sweep
def test_a_refused_answer_changes_nothing(game, setup):
    match, rng = begin(game, setup)
    for _ in steps(match, rng, 60):
        before, logged = everything(match), len(match.log.steps)
        options = match.prompt and match.prompt.options
        too_low = -(10**9) if options and -1 in options else -1
        for wrong in (None, True, 2.5, too_low, 10**9, ["ok"], {"a": 1}, "\0"):
            with pytest.raises(Refused):
                match.answer(wrong)
        with pytest.raises(Refused):
            match.act("leave", "Nobody")
        assert (everything(match), len(match.log.steps)) == (before, logged)


@every_case
@pytest.mark.sweep(one_in=8)
def test_undo_restores_the_state_and_the_same_answer_gives_the_same_result(game, setup):
    match, rng = begin(game, setup | {"bots": ()})
    before, since = everything(match), []
    for again in steps(match, rng, 150):
        after, events = everything(match), copy.deepcopy(report(match)["events"])
        since.append(again)
        undo = match.next_undo()
        # A round is taken back whole, but for any act that was called in it.
        if undo.steps == len(since) and not undo.acts:
            match.undo()
            assert everything(match) == before
            for step in since:
                step()
            assert (everything(match), report(match)["events"]) == (after, events)
        else:
            assert any("act" in step.entry for step in match.log.steps[-len(since) :])
        if not (match.round and match.round.sealed):
            before, since = after, []


@every_case
@pytest.mark.sweep(one_in=8)
def test_a_resume_at_any_step_equals_the_live_match_and_repeats_no_event(game, setup):
    match, rng = begin(game, setup)
    for _ in steps(match, rng, 200):
        resumed = Match(match.game, match.setup, match.log)
        assert everything(resumed) == everything(match)
        assert not resumed.restarted
        assert resumed.events == []


@every_case
@pytest.mark.sweep(one_in=8)
def test_hidden_cards_change_no_scene_and_no_reply(game, setup):
    def seen(match):
        backdrop = backdrop_of(match.game, match.state, peeks=0)
        shown = [repr(backdrop)]
        if match.prompt and not match.prompt.for_bot:
            scene = scene_of(match)
            shown += [words_in(scene), getattr(scene, "start", None)]
            if isinstance(scene, Squares) and scene.close_up:
                shown.append(scene.close_up(scene.spots[scene.start]))
        bot = match.game.bot and match.prompt and not match.prompt.chance and match.bot_answer()
        return shown, report(match), bot

    match, rng = begin(game, setup)
    for _ in steps(match, rng, 50):
        plain, mixed_up = (Match(match.game, match.setup, match.log) for _ in range(2))
        mix_up_the_hidden_cards(mixed_up, rng)
        assert seen(mixed_up) == seen(plain)


@every_game
@pytest.mark.parametrize("settings", [PLAIN, NO_MATRIX], ids=["matrix", "no matrix"])
@pytest.mark.sweep
def test_hidden_cards_change_no_frame(game, settings, switch_on):
    """One box holds the wrong hidden cards at all times, but for the instant of each step."""
    honest, muddled = (
        switch_on(settings=settings).start(game, usual(game)["players"]) for _ in range(2)
    )
    choose, decks = muddled.match.choose, muddled.match.runner.dealer.decks
    rng, true_decks = random.Random(1), copy.deepcopy(decks)

    def choose_with_the_true_cards(*arguments, **named):
        decks.update(true_decks)
        choose(*arguments, **named)
        true_decks.update(copy.deepcopy(decks))
        mix_up_the_hidden_cards(muddled.match, rng)

    def film(box):
        frames = []
        box.watcher = lambda box, press: frames.append((box.sim.oled.frame, box.sim.matrix.frame))
        for _ in range(20):
            if not box.match.state.over:
                box.press("a")
        return frames

    muddled.match.choose = choose_with_the_true_cards
    frames = film(honest)
    assert len(set(frames)) > 1
    assert film(muddled) == frames


@every_case
@pytest.mark.sweep
def test_the_screens_offer_every_legal_answer_and_no_other(game, setup):
    match, rng = begin(game, setup)
    for _ in steps(match, rng, 150):
        if match.prompt and not match.prompt.for_bot:
            assert help_for(match)
            prompt, scene = match.prompt, scene_of(match)
            offered = {match.spell(answer) for _, answer in routes(scene)}
            boxs_own, possible = boxs_own_answers(match), match.question.possible()
            assert boxs_own <= set(map(match.spell, possible))
            if prompt.options is None:
                assert offered or isinstance(scene, Spell)
                for answer in offered - set(map(match.spell, possible)):
                    prompt.check(answer)  # raises Refused
            elif isinstance(scene, Obvious):
                assert offered <= set(prompt.options)
            else:
                # A real deck may hold a kind of card that our own would have run out of.
                kinds = getattr(getattr(match.question, "flip", None), "kinds", ())
                assert offered - boxs_own == {*prompt.options, *kinds} - boxs_own


@every_game
@pytest.mark.sweep
def test_nobody_is_told_to_drink_when_the_word_is_point(game):
    say, show = Measure("point"), load(game).show
    said = [show.blurb, *(say.fill(lesson.text) for lesson in show.lessons.values())]
    for seed in range(8):
        match, rng = begin(game, usual(game), seed)
        for _ in steps(match, rng, 200):
            said.append(told(match, say))
            if match.prompt:
                said += [say.fill(help_for(match)), *words_in(scene_of(match, say))]
            elif match.state.seated:
                said.append(show.story(match.state, say))
    assert not {text for text in said if re.search(r"\b(drinks?|sips?|shots?)\b", text, re.I)}


@every_game
@pytest.mark.parametrize("word", ["sip", "point"])
def test_a_lesson_fits_one_page(game, word):
    for title, text, picture in load(game).show.lessons.values():
        assert len(pages(Words(title, Measure(word).fill(text), picture))) == 1, text


@every_game
def test_the_game_goes_on_or_ends_as_everyone_leaves(game):
    match, rng = begin(game, usual(game))
    for player in match.state.seated:
        if match.prompt:
            match.act("leave", player.name)
        while match.prompt and match.queued:
            match.answer(sensible_answer(match, rng))
        assert match.state.over or not match.state.current.left
        told(match)
        paint(match.game.show.lights(match.state))
    assert match.state.over


@every_game
@pytest.mark.sweep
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
