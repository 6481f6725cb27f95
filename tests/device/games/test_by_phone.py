"""Every game is whole by phones alone, by the lid alone and by a mixture, whatever drops."""

import random
import re
from collections import Counter

import pytest

from device.box.phones.pages import Pages
from device.engine.report import report
from device.engine.scenes import Ticks
from device.errors import Refused
from device.games import GAMES, load
from device.language import Viewer
from device.session.moves import Move, Picks, Spelt
from tests.device.games.test_conformance import mix_up_the_hidden_cards
from tests.support.box import routes, scene_of
from tests.support.nights import WITH_THE_NIGHT, start_by_phone
from tests.support.party import Party
from tests.support.plain_data import is_plain_data
from tests.support.tapping import any_move
from tests.support.wander import sensible_answer

NAMES = ("Ada", "Bo", "Cy")
LANGUAGES = ("en", "de", "ja")
MOST_MOVES = 6000


def ways():
    for game in GAMES:
        yield game, ()
        if load(game).props:
            yield game, tuple(prop.title() for prop in load(game).props)


def begin(switch_on, game, with_phones=3, real=(), seed=1):
    party = Party(switch_on(lit=False, seed=seed))
    phones = [party.phone(name, language=code) for name, code in zip(NAMES, LANGUAGES, strict=True)]
    start_by_phone(party.box, phones[0], game, *real)
    for phone in phones[with_phones:]:
        phone.drop()
    assert party.box.match.setup.players == list(NAMES)
    return party, phones[:with_phones], party.tv()


def tap_sensibly(phone, match, rng):
    """Through as many pages as the answer takes. With no answer to give, it goes on."""
    question = match.question
    if match.round or any("ticked" in choice for choice in phone.choices):
        any_move(phone.page, rng)(phone)
        return
    if phone.page["kind"] != "asked" or "clock" in phone.page or "order" not in phone.choices[0]:
        is_timed = "clock" in phone.page and "order" not in phone.choices[0]
        if is_timed and rng.random() < 0.3:
            phone.party.box.wait(40)
        else:
            phone.send(phone.message_for(rng.choice(phone.choices)))
        return
    wanted = sensible_answer(match, rng)
    found = (way for way, answer in routes(scene_of(match)) if match.spell(answer) == wanted)
    for scene, at in next(found, [(None, 0)]):
        if match.question is not question or not phone.choices or isinstance(scene, Ticks):
            return
        if "field" in phone.page:
            phone.type(str(scene.values[at]))
        else:
            phone.send(phone.message_for(next(c for c in phone.choices if c.get("order") == at)))


def play_out(party, phones, rng, lid_share, after_each=lambda: None):
    """Returns how often each of them moved."""
    box, moves = party.box, Counter()
    for _ in range(MOST_MOVES):
        if box.match and box.match.state.over and box.screen == "over":
            return moves
        for phone in phones:
            if rng.random() < 0.03 or not (phone.client or lid_share):
                phone.drop() if phone.client else phone.connect()
        if rng.random() < 0.01:
            party.restart()
        able = [phone for phone in phones if phone.choices and phone.page["kind"] != "result"]
        if able and box.match and rng.random() >= lid_share:
            tap_sensibly(rng.choice(able), box.match, rng)
            moves["phones"] += 1
        elif lid_share:
            is_asked = box.match and box.match.prompt and box.screen == box.match.prompt.id
            is_timed = box.match and (box.match.round or box.match.game.id == "potato")
            if is_asked and box.match.prompt.options and not is_timed:
                box.give(sensible_answer(box.match, rng))
            else:
                box.press("a").wait(rng.choice([0, 9]))
            moves["lid"] += 1
        after_each()
    raise AssertionError(f"it did not end: {box.screen}, {[phone.page for phone in phones]}")


@pytest.mark.parametrize(("game", "real"), list(ways()))
@pytest.mark.sweep(taking="deal|quiz|liars")
def test_it_is_played_to_its_end_by_phones_alone(switch_on, game, real):
    party, phones, tv = begin(switch_on, game, real=real)
    play_out(party, phones, random.Random(game), lid_share=0)
    assert (party.box.presses, tv.page["kind"]) == (0, "result")


@pytest.mark.parametrize("with_phones", [0, 2])
@pytest.mark.parametrize("game", WITH_THE_NIGHT)
@pytest.mark.sweep(one_in=8)
def test_it_is_played_to_its_end_with_only_some_phones_or_none(switch_on, game, with_phones):
    party, phones, _ = begin(switch_on, game, with_phones)
    moves = play_out(party, phones, random.Random(game), lid_share=0.3)
    assert (moves["lid"] > 0, moves["phones"] > 0) == (True, with_phones > 0)


@pytest.mark.parametrize("game", [game for game in GAMES if game != "tally"])
@pytest.mark.sweep
def test_always_tapping_the_first_choice_ends_it(switch_on, game):
    party, phones, tv = begin(switch_on, game)
    for _ in range(MOST_MOVES):
        if tv.page["kind"] == "result":
            break
        phone = next(phone for phone in phones if phone.choices)
        phone.send(phone.message_for(phone.choices[0]))
    assert party.box.match.state.over


class Stop(Exception):
    pass


def for_a_while(party, phones, game, check, steps=60):
    def after_each():
        if party.box.match:
            check(party.box.box.session)
        if next(left) == 0:
            raise Stop

    left = iter(range(steps, -1, -1))
    try:
        play_out(party, phones, random.Random(game), 0.2, after_each)
    except Stop:
        return


def viewers(session):
    seats = [None, -1, *(player.id for player in session.match.state.players)]
    return [Viewer(seat, has_a_page=seat is not None) for seat in seats]


@pytest.mark.parametrize("game", WITH_THE_NIGHT)
@pytest.mark.sweep
def test_no_view_depends_on_a_hidden_card_and_each_survives_json(switch_on, game):
    def check(session):
        decks = session.match.runner.dealer.decks
        honest = {name: (list(deck.pile), dict(deck.places)) for name, deck in decks.items()}
        seen = [session.view(viewer) for viewer in viewers(session)]
        mix_up_the_hidden_cards(session.match, random.Random(1))
        session.play_on()
        again = [session.view(viewer)._replace(number=0) for viewer in viewers(session)]
        for name, deck in decks.items():
            deck.pile, deck.places = honest[name]
        assert [view.tabletop for view in again] == [view.tabletop for view in seen]
        assert [view.backdrop for view in again] == [view.backdrop for view in seen]
        assert [getattr(v.page, "scene", None) for v in again] == [
            getattr(v.page, "scene", None) for v in seen
        ]
        assert all(map(is_plain_data, seen))
        party.box.box.handle(None)

    party, phones, _ = begin(switch_on, game)
    for_a_while(party, phones, game, check)


@pytest.mark.parametrize("game", WITH_THE_NIGHT)
@pytest.mark.sweep
def test_a_phone_never_moves_for_another_seat(switch_on, game):
    refused = []

    def check(session):
        match, before = session.match, report(session.match)
        asked = match.prompt and match.prompt.player
        if match.round:
            asked = match.round.waiting
        elif not asked or session.counts.notes.untold or session.due < float("inf"):
            return
        else:
            asked = [getattr(scene_of(match), "judge", None) or asked]
        for phone, name in zip(phones, NAMES, strict=True):
            if (
                name not in [p.name for p in asked]
                and phone.client
                and phone.page["kind"] != "news"
            ):
                assert (phone.choices, "field" in phone.page) == ([], False)
                for answer in (
                    Picks((0,)),
                    Spelt(match.prompt.options and match.prompt.options[0]),
                ):
                    with pytest.raises(Refused):
                        session.submit(session.roster.seat_of(name), session.number, answer)
                with pytest.raises(Refused):
                    session.submit(session.roster.seat_of(name), session.number, Move.PEEK)
                refused.append(name)
        assert report(match) == before

    party, phones, _ = begin(switch_on, game)
    for_a_while(party, phones, game, check)
    assert refused


@pytest.mark.parametrize("game", WITH_THE_NIGHT)
@pytest.mark.sweep
def test_no_page_speaks_of_the_boxs_buttons(switch_on, game):
    party, phones, tv = begin(switch_on, game)
    blurb = Pages(party.phones.table).viewer("en").word(load(game).show.blurb)
    said = {blurb, phones[0].tap("Menu", "Rules").text}
    phones[0].tap("Back", "Back")
    for_a_while(party, phones, game, lambda _: said.update([phones[0].text, tv.text]))
    buttons = r"[Pp]ress\b|then A\b|\barrows|MENU|[►▼↑←]"
    assert [words for words in said if re.search(buttons, words)] == []


def test_no_page_has_a_packs_answer_before_the_table_may_see_it(switch_on, tmp_path):
    (tmp_path / "packs").mkdir()
    rows = "".join(f"question,Riddle {n}?,Secret{n}x\n" for n in range(12))
    (tmp_path / "packs" / "riddles.csv").write_text(f"kind,text,answer\n{rows}")
    party = Party(switch_on(lit=False, packs=tmp_path / "packs").read_on())
    phones, tv, asked = [party.phone(name) for name in NAMES], party.tv(), set()
    phones[0].tap("Pub quiz", "Start")
    while tv.page["kind"] != "result":
        match = party.box.match
        if match.prompt and match.prompt.id == "typed" and match.question.entry.text in tv.text:
            asked.add(number := match.question.entry.text.removeprefix("Riddle ").rstrip("?"))
            sent = str([browser.messages for browser in (*phones, tv)])
            assert (f"Riddle {number}?" in sent, f"Secret{number}x" in sent) == (True, False)
        phone = next(phone for phone in phones if phone.choices)
        phone.send(phone.message_for(phone.choices[0]))
    assert len(asked) > 3
