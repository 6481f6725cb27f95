"""The bot, as rival and as partner."""

import pytest

from device.engine.luck import Luck
from tests.device.games.cards.quests import begin, clear, collect
from tests.support.table import play, start


def finish(match, bots):
    while match.prompt:
        assert match.state.turns < 1000
        luck = Luck("random", match.setup.seed, len(match.log.steps))
        smart = match.prompt.player.id in bots
        match.answer(match.bot_answer() if smart else luck.choice(match.prompt.options))
    return match.state


@pytest.mark.parametrize(("players", "share"), [(2, 0.8), (3, 2 / 3), (4, 0.5)])
@pytest.mark.sweep
def test_one_bot_among_random_players_wins_twice_its_share(players, share):
    seats = [seed % players for seed in range(20)]
    games = [finish(start("cards", players, "box", s), [seat]) for s, seat in enumerate(seats)]
    assert sum(g.winners == [seat] for g, seat in zip(games, seats, strict=True)) >= 20 * share


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_bot_partners_win_together(players):
    games = [
        finish(start("cards", players, "box", s, mode="cooperative"), range(4)) for s in range(5)
    ]
    assert [len(game.winners) for game in games] == [players] * 5


@pytest.mark.parametrize(
    ("character", "foe", "choice"),
    [("creature:4/1", "creature:4/1", "attack"), ("creature:1/4", "creature:1/4", "flee")],
)
def test_the_bot_fights_on_its_stronger_number(character, foe, choice):
    assert play(begin(character=character), "try:E3", foe).bot_answer() == choice


@pytest.mark.parametrize(("foe", "use"), [("creature:1/1", "none"), ("creature:1/4", "instant")])
def test_the_bot_spends_an_item_only_when_it_matters(foe, use):
    match = play(collect(begin(), "E2", "instant:+2/+0"), "try:E3", foe, "attack")
    assert match.bot_answer() == use


def test_a_bot_partner_hands_over_a_spare_land_and_keeps_its_own():
    match = collect(begin(2, mode="cooperative"), "E3", "land:forest", "passage")
    play(clear(match, "A3", "passage"), "go:A3")
    assert not match.bot_answer().startswith("give")
    play(collect(match, "B3", "land:forest"), "end", "go:A3")
    assert match.bot_answer() == "give:forest:Bo"
