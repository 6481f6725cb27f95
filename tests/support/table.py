"""Matches for tests, played the way the referee plays them."""

from device.engine.log import MemoryLog
from device.engine.match import Match
from device.engine.options import resolve_options
from device.engine.report import report
from device.engine.setup import validate_setup
from device.games import load
from tests.support.nights import options_from_a_pack

NAMES = ["Ada", "Bo", "Cy", "Di", "Eve", "Finn", "Gus", "Hal"]
MORE_NAMES = [f"Team {n}" for n in range(9, 33)]


def start(game, players=3, chance="table", seed=1, bots=(), log=None, **options):
    game = load(game) if isinstance(game, str) else game
    names = [*NAMES, *MORE_NAMES][:players] if isinstance(players, int) else players
    options = resolve_options(game.options, options) | options_from_a_pack(game)
    setup = validate_setup(game, names, options, seed, chance, bots)
    return Match(game, setup, log or MemoryLog())


def play(match, *answers):
    """Answer in order, passing each notice."""
    for answer in answers:
        match.answer(answer)
        while match.prompt and match.prompt.options == ["ok"]:
            match.answer("ok")
    return match


def asked(match):
    """The open question's id, and whom it is for."""
    prompt = report(match)["prompt"]
    return prompt["id"], prompt["player"]


def each(match, field):
    return [player[field] for player in report(match)["state"]["players"]]
