"""`tavernbox playtest`: bots play many games, and the figures are printed."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from device import games
from device.cli.pack import read_named
from device.cli.places import require_given, settings_file
from device.engine.answers import match_option, quoted
from device.engine.game import AnyGame
from device.engine.options import resolve_options
from device.engine.setup import check_size, validate_setup
from device.errors import Refused
from device.files.owners_folders import PACKS, dropped_files
from device.files.packs.dealing import LoadedPack
from device.files.packs.folder import read_folder
from device.files.settings.model import Settings
from device.files.settings.reading import read_settings
from device.files.strings import printable
from device.language.names import code_of
from device.playtest.games import Result, Trial, play_all
from device.playtest.summary import summarise, table
from device.store.store import Store

BAR_WIDTH = 30


def playtest(args: Namespace) -> int:
    settings = _settings(args)
    game, packs = _game_and_packs(args, settings)
    if game.bot is None:
        raise Refused(f"{game.id} has no bots to play it")
    check_size(game, args.players)
    names = [f"Seat {n + 1}" for n in range(args.players)]
    setup = validate_setup(game, names, _options(game, args, settings), args.seed or 0)
    trial = Trial(setup, args.rivals == "random", packs)
    jobs = min(args.jobs or os.cpu_count() or 1, args.games)
    results = list(_with_progress(play_all(trial, args.games, jobs), args.games))
    summary = summarise(trial, results)
    print(json.dumps(summary) if args.json else table(summary))
    if args.chart:
        from device.playtest.chart import chart

        try:
            chart(summary, results).save(args.chart, "PNG")
        except OSError as error:
            raise Refused(f"cannot write {args.chart}: {error.strerror}") from None
    return 0


def _game_and_packs(args: Namespace, settings: Settings) -> tuple[AnyGame, list[LoadedPack]]:
    """Only the packs that have something for that game."""
    packs = [] if args.no_packs else [pack.for_other_games() for pack in _packs(args, settings)]
    card_games = {pack.name: pack for pack in packs if pack.has(["card"])}
    if len(card_games) == 1:
        # For a pack that has the name of a game, as cards.csv has.
        card_games.setdefault(games.OF_A_PACK, *card_games.values())
    known = match_option(args.game, [*games.GAMES, *card_games])
    if known is None:
        there_are = ", ".join([*games.GAMES, *card_games])
        raise Refused(f"unknown game {quoted(args.game)}: there are {there_are}")
    if known not in games.GAMES:
        return games.load(games.OF_A_PACK), [card_games[str(known)]]
    game = games.load(known)
    packs = [pack for pack in packs if args.pack or not pack.is_example]
    return game, [pack for pack in packs if pack.goes_into(game)]


def _packs(args: Namespace, settings: Settings) -> list[LoadedPack]:
    """With only the rows that are for the venue's language, as on the box."""

    def is_spoken(language: str) -> bool:
        return code_of(language, settings.library.names) == settings.venue.language

    if args.pack:
        read = [read_named(file, settings.venue.language) for file in args.pack]
        packs = [pack.loaded_as(pack.name) for pack in read]
    else:
        packs = _packs_in(
            settings_file(args.config, args.data).parent / PACKS, settings.venue.language
        )
    return [pack.spoken(is_spoken) for pack in packs]


def _packs_in(folder: Path, language: str) -> list[LoadedPack]:
    findings = read_folder(dropped_files(folder) or {}, language)
    for finding in findings:
        if finding.fault:
            file = printable(finding.file)
            print(f"tavernbox: {file} is left out: {finding.fault}", file=sys.stderr)
    return [finding.pack for finding in findings]


def _settings(args: Namespace) -> Settings:
    require_given(args.config)
    path = settings_file(args.config, args.data)
    settings = read_settings(path)
    if settings.problems:
        # The box would fall back to a default, but figures for the wrong mix would mislead.
        raise Refused(f"{path}: {settings.problems[0]}")
    return settings


def _options(game: AnyGame, args: Namespace, settings: Settings) -> dict[str, Any]:
    given = dict(settings.games.get(game.id, {}))
    for option in args.option:
        key, equals, value = option.partition("=")
        if not equals:
            raise Refused(f"--option takes KEY=VALUE, not {option!r}")
        try:
            given[key] = json.loads(value)
        except (ValueError, RecursionError):
            given[key] = value
    shelved = any(option.shelf and given.get(option.key) for option in game.options)
    with Store.open(args.data) if shelved else nullcontext() as store:
        return resolve_options(game.options, given, store.shelf if store else None)


def _with_progress(results: Iterable[Result], total: int) -> Iterator[Result]:
    watched = sys.stderr.isatty()
    for done, result in enumerate(results, 1):
        if watched and (100 * done // total > 100 * (done - 1) // total):
            bar = "#" * (BAR_WIDTH * done // total)
            end = "\n" if done == total else ""
            print(f"\r[{bar:<{BAR_WIDTH}}] {done}/{total}", end=end, file=sys.stderr, flush=True)
        yield result
