"""Playing the games, on every core."""

from collections.abc import Iterator, Sequence
from functools import partial
from multiprocessing import Pool
from signal import SIG_IGN, SIGINT, signal
from typing import NamedTuple

from device import games
from device.engine.log import MemoryLog
from device.engine.luck import Luck
from device.engine.match import Match
from device.engine.setup import MatchSetup
from device.files.packs.dealing import LoadedPack, deal

MOST_TURNS = 3000
"""A game that is still going by then counts as unfinished."""
BATCH = 10


class Trial(NamedTuple):
    """What is being tried: the same set-up for every game."""

    setup: MatchSetup
    """Game n is played with its seed plus n."""
    random_rivals: bool = False
    """One seat, a different one each game, is the bot. The rest answer at random."""
    packs: Sequence[LoadedPack] = ()
    """Each game is dealt its items from these, as on a new table's first game."""


class Result(NamedTuple):
    """How one game went. `ending` is None if it never finished."""

    turns: int
    ending: str | None
    drinks: list[int]
    winners: list[int]
    bot_won: bool


def play_all(trial: Trial, count: int, jobs: int) -> Iterator[Result]:
    if jobs == 1:
        yield from map(partial(play_one, trial), range(count))
        return
    # Ctrl-C is the parent's to deal with: leaving the block ends the workers.
    with Pool(jobs, signal, (SIGINT, SIG_IGN)) as pool:
        yield from pool.imap_unordered(partial(play_one, trial), range(count), BATCH)


def play_one(trial: Trial, number: int) -> Result:
    game, seed = games.load(trial.setup.game), trial.setup.seed + number
    options = trial.setup.options | deal(game, trial.packs, seed)
    setup = trial.setup._replace(seed=seed, options=options)
    match = Match(game, setup, MemoryLog())
    bot = number % len(setup.players)
    while (prompt := match.prompt) and match.state.turns < MOST_TURNS:
        if (
            trial.random_rivals
            and prompt.options
            and not (prompt.player and prompt.player.id == bot)
        ):
            luck = Luck(setup.seed, "rival", match.state.turns, match.asked)
            match.answer(luck.choice(prompt.options))
        else:
            match.answer(match.bot_answer())
    state = match.state
    winners = state.winners or []
    drinks = [player.drinks for player in state.players]
    return Result(
        state.turns, state.ending if state.over else None, drinks, winners, bot in winners
    )
