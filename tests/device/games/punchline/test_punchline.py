"""Punchline's rules, as the referee plays them."""

import json
import random
from collections import Counter
from itertools import permutations

import pytest

from device.engine.log import MemoryLog
from device.engine.match import Match
from device.engine.report import report
from device.errors import Refused
from device.games import load
from device.games.punchline import bot, themes
from device.games.punchline.openers import OPENERS
from device.games.punchline.steps import ALOUD, LONGEST_LINE
from device.language import Viewer
from device.language.library import OURS
from device.language.names import SHIPPED
from tests.support.table import asked, each, play, start
from tests.support.told import accounts, told

LINES = ("a goat", "my uncle", "soup", "the moon")


def begin(players=4, **more):
    return start("punchline", players, "box", **more)


def ballot(match):
    return report(match)["prompt"]["secret"]


def vote(match, *lines):
    for line in lines:
        match.answer(line if line == "pass" else ballot(match).index(line) + 1)
    return match


def go_on(match):
    while match.prompt and match.prompt.id == "theme":
        match.answer(match.prompt.options[0])
    return match


def a_tie(match):
    """Ada and Bo get two votes each."""
    return vote(play(go_on(match), *LINES), "my uncle", "a goat", "a goat", "my uncle")


def aloud(match, *answers):
    """As the box answers for those with no phone."""
    for answer in answers:
        match.choose(answer)
    return match


def test_each_vote_is_a_star_and_the_reveal_names_the_authors():
    match = vote(play(begin(), *LINES), "soup", "soup", "a goat", "soup")
    assert (each(match, "stars"), each(match, "drinks")) == ([1, 0, 3, 0], [0, 0, 0, 0])
    [reveal] = report(match)["events"]
    assert {"line": "soup", "authors": ["Cy"], "votes": 3} in reveal["lines"]
    assert told(match).splitlines()[:3] == ["Best line: Cy", "►★★★ soup: Cy", "★ a goat: Ada"]


def test_a_ballot_has_every_line_but_its_voters_own():
    match = play(begin(), *LINES)
    for own in LINES:
        assert set(ballot(match)) == set(LINES) - {own}
        with pytest.raises(Refused):
            match.answer(4)
        match.answer(1)


def test_who_wrote_which_changes_no_reply_but_for_a_voters_secret():
    def replies(lines):
        match, seen = play(begin(), *lines), []
        while match.prompt.id == "vote":
            reply = report(match)
            seen.append(json.dumps(reply | {"prompt": reply["prompt"] | {"secret": None}}))
            seen += [entry.line for entry in match.question.entries]
            match.answer("pass")
        return tuple(seen)

    assert len({replies(lines) for lines in permutations(LINES)}) == 1


def test_any_line_is_as_likely_to_come_first():
    firsts = Counter(play(begin(seed=n), *LINES).question.entries[0].line for n in range(120))
    assert min(firsts[line] for line in LINES) >= 18


def test_lines_that_are_the_same_become_one_which_scores_for_both_and_neither_can_pick():
    match = play(begin(), "A goat!", "a  GOAT", "soup", "the moon")
    assert set(ballot(match)) == {"soup", "the moon"}
    vote(match, "soup", "pass", "A goat!", "A goat!")
    assert each(match, "stars") == [2, 2, 1, 0]


def test_a_voter_with_one_line_to_pick_from_is_still_asked():
    match = play(begin(3), "a goat", "a goat", "soup")
    assert [player.name for player in match.round.waiting] == ["Ada", "Bo", "Cy"]


@pytest.mark.parametrize(
    ("lines", "stars", "headline"),
    [
        (("soup", "Soup.", "SOUP"), [1, 1, 1], "Great minds think alike!"),
        (("pass", "soup", "Pass"), [0, 1, 0], "The only line!"),
        (("pass", "pass", "pass"), [0, 0, 0], "Crickets..."),
    ],
)
def test_there_is_no_vote_on_fewer_than_two_lines(lines, stars, headline):
    match = play(begin(3), *lines)
    assert (each(match, "stars"), told(match).splitlines()[0]) == (stars, headline)


def test_lines_of_nothing_but_signs_stay_apart():
    assert len(play(begin(3), "...", "!!!", "🦙").question.entries) == 3


@pytest.mark.parametrize("line", ["", "  ", "\u200b", "x" * (LONGEST_LINE + 1), ALOUD])
def test_an_empty_or_overlong_line_is_refused(line):
    match = begin()
    with pytest.raises(Refused):
        match.answer(line)
    assert asked(match) == ("write", "Ada")


def test_a_persons_line_is_never_translated_or_filled_in_but_a_bots_is_translated():
    match = play(begin(bots=["Di"]), "Nobody", "{name} {line} {1}", "0", "More cheese")
    said = told(play(match, 1, 1, 1, 1), language=OURS.catalogue("de"))
    assert all(line in said for line in ("Nobody: Ada", "{name} {line} {1}: Bo", "0: Cy"))
    assert "Mehr Käse: Di" in said


def test_whoever_passes_still_votes_and_is_handed_nothing():
    match = vote(play(begin(rounds=1), "pass", *LINES[1:]), "soup", "soup", "pass", "pass")
    assert (report(match)["over"]["winners"], each(match, "drinks")) == (["Cy"], [0, 1, 0, 1])


def test_a_game_in_which_nobody_writes_ends_with_no_winner_and_no_drink():
    match = play(begin(3), *["pass"] * 15)
    assert (report(match)["over"]["winners"], each(match, "drinks")) == ([], [0, 0, 0])


def test_a_shared_lead_is_played_off_and_only_the_leaders_score():
    match = go_on(a_tie(begin(rounds=1)))
    assert {"event": "play-off", "player": None, "finalists": ["Ada", "Bo"]} in report(match)[
        "events"
    ]
    vote(play(match, *LINES), "soup", "soup", "my uncle", "soup")
    assert (report(match)["over"]["winners"], each(match, "stars")) == (["Bo"], [2, 3, 0, 0])


def test_the_win_is_shared_after_two_play_offs():
    match = a_tie(a_tie(a_tie(begin(rounds=1))))
    assert report(match)["over"]["winners"] == ["Ada", "Bo"]


def test_at_a_table_of_six_fewer_than_one_win_in_twenty_is_shared():
    shared = 0
    for seed in range(80):
        match, rng = begin(6, seed=seed), random.Random(seed)
        while match.prompt:
            match.answer(match.bot_answer() if match.prompt.options else str(rng.random()))
        shared += len(match.state.winners) > 1
    assert shared < 4


def test_those_who_speak_are_on_the_ballot_by_name_and_vote_too():
    match = aloud(begin(), *LINES[:3], ALOUD)
    assert (match.prompt.id, match.prompt.facts["speakers"]) == ("aloud", ["Di"])
    vote(aloud(match, None), "said by Di", "said by Di", "said by Di")
    assert set(ballot(match)) == set(LINES[:3])
    assert each(vote(match, "soup"), "stars") == [0, 0, 1, 3]


def test_where_most_have_no_phone_the_table_picks_and_a_written_line_can_win():
    match = aloud(begin(), ALOUD, "nobody", ALOUD, ALOUD, None)
    assert (match.prompt.id, told(match)) == ("best", "Read these out too\n1) nobody")
    assert each(play(match, 4), "stars") == [0, 1, 0, 0]


def test_a_latecomer_is_level_with_the_last_and_a_leaver_keeps_their_own_stars():
    match = go_on(vote(play(begin(), *LINES), "my uncle", "soup", "a goat", "soup"))
    match.act("leave", "Di")
    match.act("join", "Eve")
    play(match, *["pass"] * 4).act("join", "Di")
    play(match, *["pass"] * 4)
    stars = {player.name: player.stars for player in match.state.seated}
    assert stars == {"Ada": 1, "Bo": 1, "Cy": 2, "Di": 0, "Eve": 1}


def test_a_latecomer_is_not_in_a_play_off_even_if_all_are_level():
    match = play(begin(3, rounds=1), "soup", "soup", "soup")
    match.act("join", "Di")
    assert [player.name for player in go_on(match).state.leaders] == ["Ada", "Bo", "Cy"]
    assert each(match, "stars") == [1, 1, 1, 0]


def test_a_finalist_who_leaves_settles_the_play_off():
    match = a_tie(begin(rounds=1))
    match.act("leave", "Ada")
    assert report(go_on(match))["over"]["winners"] == ["Bo"]


def test_the_leader_wins_when_only_two_are_left():
    match = play(begin(3), "pass", "soup", "pass")
    match.act("leave", "Cy")
    assert report(go_on(match))["over"] == {"winners": ["Bo"], "ending": "too few players"}


def test_the_theme_with_most_picks_gives_the_next_opener():
    for seed in range(5):
        match = play(begin(3, seed=seed), "soup", "pass", "pass")
        first, second, _ = match.prompt.options
        play(match, first, second, second)
        assert OPENERS.index(match.prompt.facts["opener"]) in themes.PLACES[second]


def test_every_opener_has_one_theme():
    assert [place for places in themes.PLACES.values() for place in places] == [
        *range(len(OPENERS))
    ]


def test_no_opener_comes_again_while_three_themes_have_new_ones():
    game, used, openers = load("punchline"), {}, []
    for seed in range(18):
        setup = begin(3, seed=seed).setup
        match = Match(game, setup._replace(options={"rounds": 5, "used": used}), MemoryLog())
        while go_on(match).prompt:
            openers.append(match.prompt.facts["opener"])
            play(match, "soup", "pass", "pass")
        used = game.used(match.state)
    assert len(set(openers)) == len(openers) == 90


def test_a_bot_repeats_no_line_in_a_game():
    match, said = begin(3, bots=["Cy"], rounds=10), []
    while go_on(match).prompt:
        said.append(play(match, "pass", "pass").bot_answer())
        match.answer(said[-1])
    assert len(set(said)) == 10


def test_a_round_in_which_only_a_bot_wrote_waits_for_a_press():
    assert accounts(play(begin(3, bots=["Cy"]), "pass", "pass", "More cheese"))[0].must_be_read


@pytest.mark.parametrize("code", SHIPPED)
def test_the_bots_lines_differ_and_are_no_longer_than_a_persons(code):
    lines = set(map(Viewer(language=OURS.catalogue(code)).word, bot.LINES))
    assert (len(lines), max(map(len, lines)) <= LONGEST_LINE) == (len(bot.LINES), True)
