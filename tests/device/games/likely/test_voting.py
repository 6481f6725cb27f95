"""How a card of Most Likely To is settled: by phones, by fingers, and by both."""

from itertools import pairwise

import pytest

from device.engine.measure import Measure
from device.engine.report import report
from device.errors import Refused
from device.games.likely import piles
from device.games.likely.screens import SECONDS_TO_VOTE
from device.games.likely.steps import POINTS, TIE
from device.lights import SEAT_COLOURS, position
from tests.support.box import scene_of
from tests.support.party import Party
from tests.support.table import NAMES, asked, each, play, start
from tests.support.told import shows, teach_everything, told


def voted(*ballots, **setup):
    """The first card, with these answers in seat order as the box would give them."""
    match = play(start("likely", len(ballots), **setup), "flip")
    for ballot in ballots:
        match.choose(ballot)
    return match


def at_the_vote(box, with_phones, players=6):
    party = Party(box)
    phones = [party.phone(name) for name in NAMES[:players]]
    phones[0].tap("Most Likely To", "Start")
    teach_everything(box, box.match.game)
    for phone in phones[with_phones:]:
        phone.drop()
    phones[0].tap("Turn it")
    return party, phones[:with_phones]


def vote(phones, *labels):
    for phone, label in zip(phones, labels, strict=True):
        phone.tap(label)


def test_everybody_may_vote_for_anyone_even_themselves_or_a_bot_or_pass():
    match = play(start("likely", bots=["Cy"]), "flip")
    for name in NAMES[:3]:
        assert (asked(match), match.prompt.options) == (
            ("vote", name),
            ["Bo", "Cy", "Ada", "nobody"],
        )
        match.answer("Cy")
    assert (each(match, "drinks"), asked(match)) == ([0, 0, 1], ("turn", "Bo"))


@pytest.mark.parametrize(
    ("ballots", "counts"),
    [
        (("Bo", "Bo", "Ada", "Cy"), [0, 1, 0, 0]),
        (("Bo", "Ada", "Ada", "Bo"), [1, 1, 0, 0]),
        (("nobody", "nobody", "nobody", "Cy"), [0, 0, 1, 0]),
        (("Bo", "Cy", "Di", "Ada"), [0, 0, 0, 0]),
        (("nobody",) * 4, [0, 0, 0, 0]),
    ],
)
def test_all_with_the_most_votes_get_one_unless_that_is_the_whole_table(ballots, counts):
    assert each(voted(*ballots), "drinks") == counts


def test_the_referee_hears_of_no_vote_until_the_last():
    match = play(start("likely"), "flip")
    before = report(match)["state"]
    for name in ("Cy", "nobody"):
        match.answer(name)
        assert (report(match)["state"], report(match)["events"]) == (before, [])
    match.answer("Cy")
    assert report(match)["events"][0]["votes"] == {"Ada": "Cy", "Bo": "nobody", "Cy": "Cy"}


def test_only_the_box_can_say_that_somebody_will_point():
    with pytest.raises(Refused):
        play(start("likely"), "flip").answer(POINTS)


def test_the_table_is_told_who_voted_for_whom_with_the_most_votes_first():
    assert told(voted("Cy", "nobody", "Bo", "Bo"), Measure("point")).splitlines() == [
        "The votes are in",
        "Bo: 1 point",
        "►For Bo: Cy, Di",
        "For Cy: Ada",
        "No vote: Bo",
    ]


@pytest.mark.parametrize("players", range(2, 9))
def test_votes_land_one_at_a_time_in_their_voters_colours_and_pile_up_by_the_seat(players):
    game = start("likely", players).state
    for named in game.seated:
        frames = [*piles.seat_by_seat(game, dict.fromkeys(game.seated, named))]
        landings = [frame.layers for frame in frames if frame.sound]
        assert all(later[:-1] == earlier for earlier, later in pairwise(landings))
        assert [light.colours[0] for light in landings[-1]] == list(SEAT_COLOURS[:players])
        cells = [position(cell) for light in landings[-1] for cell in light.cells]
        assert len(set(cells)) == 4 * players
        x, y = (1.5 + 2 * part for part in piles.IN_FRONT_OF[game.place(named)])
        assert all(abs(x - at_x) < 5 and abs(y - at_y) < 5 for at_x, at_y in cells)


def test_no_page_is_ahead_of_the_matrix_and_then_each_has_the_whole_vote(box):
    party, phones = at_the_vote(box, 3, players=3)
    tv = party.tv()
    vote(phones, "Cy", "Cy", "I pass")
    [*_, during] = (m["page"] for m in tv.messages if m["page"]["title"] == "The votes are in")
    assert not during.keys() & {"board", "reveal"}
    assert {score["figure"] for score in during["scores"]} == {"0"}
    for page in (tv, *phones):
        assert [row["label"] for row in page.page["reveal"]] == ["For Cy", "No vote"]
        assert page.page["banner"] == "Cards left: 11"


def test_a_page_shows_who_got_each_card_and_those_still_to_come(box):
    party, phones = at_the_vote(box, 3, players=3)
    vote(phones, "Cy", "Cy", "Cy")
    phones[2].tap("Go on")
    first, *rest = party.tv().page["board"]
    assert [token["name"] for token in first["tokens"]] == ["Cy"]
    assert [square["face"] for square in rest] == ["down"] * 11


def test_a_silent_phone_passes_and_an_empty_room_is_asked_nothing_more(box):
    _, phones = at_the_vote(box, 3, players=3)
    assert phones[0].page["clock"]["seconds"] == SECONDS_TO_VOTE
    box.wait(SECONDS_TO_VOTE + 5)
    assert shows(box, "Nobody stands out No vote: Ada, Bo, Cy")
    assert (len(box.wait(600).match.state.turned), each(box.match, "drinks")) == (1, [0, 0, 0])


def test_the_only_person_with_no_phone_votes_on_the_box_before_any_vote_is_shown(box):
    _, phones = at_the_vote(box, 3, players=4)
    vote(phones, "Ada", "Cy", "I pass")
    assert shows(box, "Di, your vote")
    assert shows(box.choose("Cy"), "Cy: 1 sip ►For Cy: Bo, Di")


def test_several_with_no_phone_point_and_one_pick_adds_them_to_the_votes(box):
    _, phones = at_the_vote(box, 3)
    vote(phones, "Eve", "Cy", "Eve")
    assert shows(box, "On three, point: Di, Eve, Finn")
    assert (box.press("a").highlighted, shows(box, "Cy +1")) == (["Eve +2"], True)
    assert each(box.choose("Cy").match, "drinks") == [0, 0, 1, 0, 0, 0]


@pytest.mark.parametrize(("fourth", "next_up"), [("Bo", "turn"), ("Cy", "loser")])
def test_fingers_are_counted_only_if_they_could_change_the_result(fourth, next_up):
    assert voted("Bo", "Bo", "Bo", fourth, POINTS, POINTS).prompt.id == next_up


def test_on_the_box_alone_it_counts_to_three_and_asks_once(box):
    assert shows(box.start("likely"), "Cards left: 12")
    assert shows(box.press("a"), "Who is most likely to")
    counted = []
    box.watcher = lambda box, press: box.screen == "count" and counted.append(box.written[0].text)
    assert box.press("a").screen == "loser"
    assert list(dict.fromkeys(counted)) == ["1", "2", "3", "Point!"]
    assert each(box.press("a").match, "drinks") == [0, 0, 1, 0]
    assert shows(box, "Cards left: 11")


def test_a_tie_of_fingers_is_ticked_on_one_screen(box):
    box.start("likely").press("a", "a").choose("A tie")
    assert each(box.press("a", "down", "a", "down", "a").match, "drinks") == [1, 0, 1, 0]


def test_the_table_that_points_may_name_nobody():
    assert each(play(voted(POINTS, POINTS, POINTS), "nobody"), "drinks") == [0, 0, 0]


def test_a_tie_is_of_two_at_least():
    match = voted(POINTS, POINTS, POINTS)
    match.choose(TIE)
    with pytest.raises(Refused):
        match.answer("Bo")


def test_bots_vote_too_at_a_table_that_points(box):
    box.seat(*NAMES[:4]).start("likely", 4, bots=[3]).press("a", "a")
    assert (box.screen, box.page.count("+1")) == ("loser", 1)


def test_a_latecomer_votes_from_the_next_card_and_a_leaver_is_not_waited_for(box):
    _, phones = at_the_vote(box, 3, players=3)
    box.match.act("join", "Di")
    box.match.act("leave", "Cy")
    box.box.session.play_on()
    box.wait(0.1).read_on()
    vote(phones[:2], "Bo", "Bo")
    assert each(box.match, "drinks") == [0, 1, 1]
    while not box.match.round:
        box.press("a")
    assert [player.name for player in box.match.round.questions] == ["Ada", "Bo", "Di"]


@pytest.mark.parametrize("by_phone", [False, True])
def test_a_name_keeps_its_place_from_card_to_card_while_the_cursor_goes_round(by_phone):
    match, starts = start("likely", 4), set()
    for _ in range(4):
        match.answer("flip")
        while not by_phone and match.round:
            match.choose(POINTS)
        scene = scene_of(match)
        assert [choice.label for choice in scene.choices[:4]] == list(NAMES[:4])
        starts.add(scene.start)
        while match.prompt.id != "turn":
            match.answer("Ada")
    assert len(starts) == 4


def test_a_tie_of_two_is_not_called_a_round(box):
    _, phones = at_the_vote(box, 6)
    vote(phones, "Ada", "Ada", "Ada", "Bo", "Bo", "Bo")
    assert (shows(box, "A tie! Ada, Bo: 1 sip"), shows(box, "A round!")) == (True, False)
