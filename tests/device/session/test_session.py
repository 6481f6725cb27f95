"""One match, several viewers, and only the answers that fit."""

import pytest

from device.errors import Refused
from device.games import load
from device.language import Extra, Viewer
from device.language.library import OURS
from device.session.context import Context
from device.session.evening import Evening
from device.session.moves import Called, Move, Picks, Stale
from device.session.session import Session
from tests.support.plain_data import is_plain_data
from tests.support.table import start

ADA, BO = Viewer(0, OURS.catalogue("de")), Viewer(1, OURS.catalogue("ja"))


def session_of(game, **options):
    match = start(game, chance="box", **options)
    session = Session(load(game), match.setup, type(match.log)(), Context(Evening()))
    session.play_on()
    return session


def test_two_viewers_see_one_match_in_two_languages():
    session = session_of("deal")
    views = [session.view(viewer) for viewer in (ADA, BO, Viewer())]
    assert [view.page.scene.spots[1].label for view in views] == [
        "Karte 2 aufdecken",
        OURS.catalogue("ja").gettext("Flip tile {number}").replace("{number}", "2"),
        "Flip tile 2",
    ]
    assert [view.may_act for view in views] == [True, False, True]
    assert len({view.number for view in views}) == 1


def test_two_viewers_with_other_parts_are_given_other_words():
    session = session_of("deal")
    views = [session.view(Viewer(lacks=frozenset(lacks))) for lacks in ([], [Extra.LID])]
    assert [view.page.scene.spots[0].label for view in views] == [
        "Flip lucky tile 1",
        "Flip tile 1",
    ]


def test_a_view_is_plain_data_and_holds_no_answer():
    session = session_of("deal")
    for _ in range(2):
        view = session.view(ADA)
        assert is_plain_data(view)
        session.submit(0, view.number, Picks((3,)) if hasattr(view.page, "scene") else Move.GO_ON)
    assert {spot.then for spot in session_of("deal").view(ADA).page.scene.spots} == {None}


@pytest.mark.parametrize(
    ("seat", "answer"),
    [
        (1, Picks((0,))),
        (9, Picks((0,))),
        (0, Picks((24,))),
        (0, Picks((-1,))),
        (0, Picks((True,))),
        (0, Picks((0, 0))),
        (0, Picks(("1",))),
        (0, Move.GO_ON),
        (0, Move.PEEK),
        (0, Called("leave", "Bo")),
        (0, Called("join", "Di")),
    ],
)
def test_an_answer_from_the_wrong_seat_or_of_the_wrong_kind_changes_nothing(seat, answer):
    session = session_of("deal")
    before = session.view(Viewer())
    with pytest.raises(Refused):
        session.submit(seat, session.number, answer)
    assert session.view(Viewer()) == before


def test_an_answer_for_an_earlier_page_is_refused():
    session = session_of("tally")
    number = session.number
    session.submit(None, number, Picks((0,)))
    with pytest.raises(Stale):
        session.submit(None, number, Picks((0,)))
    assert session.whose_turn == "Bo"


def test_a_clock_runs_with_nobody_looking():
    now = [0.0]
    match = start("quiz", chance="box", answering="turns")
    session = Session(
        match.game, match.setup, type(match.log)(), Context(Evening(), now=lambda: now[0])
    )
    session.play_on()
    for answer in (Picks((0,)), Move.GO_ON, Move.GO_ON):
        session.submit(None, session.number, answer)
    now[0] = session.due
    session.pass_time()
    assert (now[0], session.view(Viewer()).page.words.headline) == (15, "Time is up!")
