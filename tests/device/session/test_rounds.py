"""Rounds and secrets on the box and on phones, played with the guide's game of guts."""

import pytest

from device.engine.messages import Message
from device.engine.scenes import Ticks
from device.errors import Refused
from device.language import Viewer
from device.session.moves import Move, Picks, follow
from tests.support.party import Party
from tests.support.table import NAMES, each, start
from tests.support.visiting import list_the_example


@pytest.fixture
def lit():
    return False


@pytest.fixture
def guts(monkeypatch):
    return list_the_example(monkeypatch, "guts")


@pytest.fixture
def reword(guts, monkeypatch):
    """Changes how the round is put."""

    def change(**fields):
        def scene(game, *given):
            return guts.scene(game, *given)._replace(shown=Message(f"No. {game.turns}"), **fields)

        show = guts.GAME.show._replace(scene=scene)
        monkeypatch.setattr(guts, "GAME", guts.GAME._replace(show=show))

    return change


def begin(box, count=3):
    party = Party(box)
    phones = [party.phone(name) for name in NAMES[:count]]
    phones[0].tap("Guts", "Start")
    while "Go on" in phones[0].text:
        phones[0].tap("Go on")
    return party, *phones


def next_round(*phones):
    next(phone for phone in phones if phone.choices).tap("Go on")


def stayed(box):
    [shown] = [event for event in box.match.happenings if event.kind == "shown"]
    return list(shown.dice)


def die_of(box, name):
    [die] = box.match.secret_of(box.match.state.named(name))
    return str(die)


def test_everybody_is_asked_at_once_and_sees_only_their_own_secret(guts, box):
    party, *phones = begin(box)
    tv = party.tv()
    for name, phone in zip(NAMES, phones, strict=False):
        assert [choice["label"] for choice in phone.choices] == ["In", "Out"]
        assert [card["name"] for card in phone.page["secret"]] == [die_of(box, name)]
    assert ("secret" in tv.page, tv.page["caption"]) == (False, "Waiting for Ada, Bo, Cy")
    assert "3 to answer" in box.text


def test_one_answer_outdates_nobody_elses_page(guts, box):
    _, ada, bo, cy = begin(box)
    on_their_way = [phone.message_for(phone.choices[0]) for phone in (cy, ada, bo)]
    for phone, tap in zip((cy, ada, bo), on_their_way, strict=True):
        assert phone.send(tap).notice == ""
    assert stayed(box) == ["Ada", "Bo", "Cy"]


def test_an_answer_is_shown_to_its_player_alone_and_cannot_be_changed(guts, box):
    party, ada, bo, _ = begin(box)
    tv, again = party.tv(), ada.message_for(ada.choices[0])
    ada.tap("Out")
    assert (ada.page["sealed"], ada.choices) == ("Out", [])
    assert "sealed" not in bo.page | tv.page
    assert [score["answered"] for score in tv.page["scores"]] == [True, False, False]
    assert ada.send(again).notice
    with pytest.raises(Refused):
        box.box.session.submit(0, box.box.session.number, Picks((0,)))
    assert list(box.match.round.sealed.values()) == [False]


def test_a_tap_from_the_round_before_does_not_count_in_this_one(guts, box):
    _, ada, bo, cy = begin(box)
    late, number = cy.message_for(cy.choices[0]), box.box.session.number
    ada.tap("Out"), bo.tap("Out"), box.wait(20)
    next_round(ada, bo, cy)
    assert cy.send(late).notice
    with pytest.raises(Refused):
        box.box.session.submit(2, number, Picks((0,)))
    assert box.match.round.sealed == {}


def test_the_clock_answers_for_a_silent_phone_and_no_further_round_runs_unwatched(guts, box):
    _, ada, _, _ = begin(box)
    ada.tap("In")
    assert box.wait(15).match.state.turns == 0
    box.wait(6)
    assert stayed(box) == ["Ada"]
    assert box.wait(200).match.state.turns == 1


def test_with_no_phone_the_box_is_passed_round_and_shows_each_their_own_secret(guts, box):
    box.set_up("guts", 3).choose("Start")
    while box.screen != "shield":
        box.press("a")
    for player in box.match.state.seated:
        assert f"Only for {player.name}" in box.page
        assert die_of(box, player.name) not in box.page
        assert box.press("a").page == f"{player.name} {die_of(box, player.name)}"
        assert box.wait(25).press("a").screen == "stay"
        assert box.press("b").screen == "secret"
        box.press("a").choose("Out" if player.seat == 1 else "In")
    assert stayed(box) == [box.match.state.seated[seat].name for seat in (0, 2)]


def test_a_phone_that_answers_does_not_disturb_somebody_at_the_box(guts, box):
    _, ada, bo, cy = begin(box)
    for phone in (ada, bo, cy):
        phone.tap("Out")
    cy.drop()
    next_round(ada, bo)
    box.press("a", "a", "down")
    ada.tap("In")
    assert (box.screen, box.highlighted) == ("stay", ["Out"])
    box.press("a"), bo.tap("In")
    assert stayed(box) == ["Ada", "Bo"]


def test_the_box_shows_no_secret_of_somebody_whose_phone_is_connected(guts, box):
    begin(box)
    with pytest.raises(Refused):
        box.box.session.peek(Viewer())
    assert box.press("a", "a", "a", "a").screen == "stay"
    assert box.match.round.sealed == {}
    assert box.press("a").choose("Answer at the box").press("a").highlighted == ["In"]


def test_the_table_can_stop_waiting_for_a_phone(guts, box):
    _, ada, bo, _ = begin(box)
    ada.tap("In"), bo.tap("In")
    box.press("a").choose("Answer at the box")
    assert "Only for Cy" in box.wait(25).page
    box.read_on().choose("In")
    assert stayed(box) == ["Ada", "Bo", "Cy"]


def test_those_without_a_phone_are_answered_for_once_the_phones_are_done(reword, box):
    reword(without_a_phone=True)
    _, ada, bo, cy = begin(box)
    for phone in (ada, bo, cy):
        phone.tap("Out")
    bo.drop(), cy.drop()
    next_round(ada)
    bo.connect().tap("Out")
    assert box.match.state.turns == 1
    ada.tap("Out")
    assert stayed(box) == ["Cy"]


def test_a_phone_that_has_died_makes_nobody_late(reword, box):
    reword(without_a_phone=True)
    _, _, _, cy = begin(box)
    cy.drop()
    assert stayed(box.wait(21)) == ["Cy"]


def test_a_power_cut_keeps_the_answers_and_waits_for_the_other_phones(reword, box):
    reword(without_a_phone=False, if_seen=False)
    party, ada, bo, cy = begin(box)
    ada.tap("In")
    party.restart()
    assert (ada.page["sealed"], len(bo.choices), len(cy.choices)) == ("In", 2, 2)
    bo.tap("In"), cy.tap("Out")
    assert stayed(box) == ["Ada", "Bo"]


def test_a_round_that_was_seen_is_not_put_again_after_an_undo(reword, box):
    reword(if_seen=False)
    _, ada, _, _ = begin(box)
    ada.tap("In")
    box.box.session.submit(None, box.box.session.number, Move.PEEK)
    assert box.match.state.turns == 1
    assert each(box.match, "stars") == [0, 0, 0]


def test_a_latecomer_interrupts_nobody_who_is_answering(guts, box):
    party, ada, bo, cy = begin(box)
    on_its_way = ada.message_for(ada.choices[0])
    party.phone("Di")
    assert ada.send(on_its_way).notice == ""
    bo.tap("Out"), cy.tap("Out")
    assert (stayed(box), len(box.match.state.seated)) == (["Ada"], 4)


def test_nobody_waits_for_somebody_who_leaves(guts, box):
    _, ada, bo, cy = begin(box)
    ada.tap("In"), bo.tap("Out")
    cy.tap("Menu", "Leave this game")
    assert [player.name for player in box.match.state.seated] == ["Ada", "Bo"]


def test_new_secrets_wait_until_the_old_ones_have_been_told(guts, box):
    _, *phones = begin(box)
    for phone in phones:
        phone.tap("In")
    assert [line["label"] for line in phones[0].page["reveal"]] == ["Ada", "Bo", "Cy"]
    assert not any("secret" in phone.page for phone in phones)
    assert "Cy: " in box.page
    assert "Cy: " not in phones[0].text
    next_round(*phones)
    assert all("secret" in phone.page for phone in phones)


def test_undo_takes_the_whole_round_but_not_who_joined_in_it(guts):
    match = start("guts", 3, "box")
    ada, bo, _ = match.state.seated
    match.answer("yes", bo), match.act("join", "Di"), match.answer("no", ada)
    assert not match.next_undo().reveals
    match.answer("yes")
    assert match.next_undo().reveals
    match.undo()
    assert (match.round.sealed, [call.name for call in match.queued]) == ({}, ["Di"])


def test_only_the_bot_and_the_prompt_are_given_a_secret(guts):
    match = start("guts", 2, "box")
    assert match.prompt.facts["secret"] == match.secret_of(match.prompt.player) != []
    assert match.question.secret == ()


def test_ticks_take_no_pick_that_is_too_few_or_of_nobody_there(guts):
    ada, bo = start("guts", 2, "box").state.seated
    scene = Ticks("Who?", [ada, bo], least=1)
    assert follow(scene, [2]) == (bo,)
    for bits in (0, 4, -1):
        with pytest.raises(Refused):
            follow(scene, [bits])
