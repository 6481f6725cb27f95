"""How long each game takes a modelled table: python -m tests.pace [GAME ...]"""

import argparse
import re
from itertools import product
from pathlib import Path

from device.games import GAMES, cover
from tests.pace.model import measure, play

PAGE = Path(__file__).parents[2] / "docs" / "programmer" / "benchmarks.md"
COLUMNS = {
    "Minutes": "{0.minutes:.1f}",
    "Longest game": "{0.longest_game:.1f}",
    "Presses": "{0.presses:.0f}",
    "Only go on": "{0.share_going_on:.0%}",
    "Median wait, s": "{0.median_wait:.0f}",
    "Longest wait, s": "{0.longest_wait:.0f}",
}
HEADINGS = f"| Game | {' | '.join(COLUMNS)} |\n" + "|---" * (len(COLUMNS) + 1) + "|"
TABLE = re.compile(r"\| Game \| Minutes .*?too soon to be read: \d+\.", re.S)
WAYS = {"box": False, "phones": True}
EXAMPLES = 4


def row(game, paces):
    """A second way of playing goes in brackets."""
    cells = [" (".join(map(form.format, paces)) + ")" * len(paces[1:]) for form in COLUMNS.values()]
    return f"| {cover(game).title} | {' | '.join(cells)} |"


def footnote(ways, seeds, hurried):
    where = "on the box, and in brackets on phones" if len(ways) > 1 else f"with --on {ways[0]}"
    return (
        f"Each figure is from {seeds} games {where}.\n"
        f"Pages of news that left too soon to be read: {hurried}."
    )


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.pace", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="by default, all of them")
    parser.add_argument("--on", choices=WAYS, help="by default, both")
    parser.add_argument("--seeds", type=int, default=3, help="games of each (3)")
    parser.add_argument("--presses", action="store_true", help="list every press of one game")
    parser.add_argument(
        "--trust", default="", metavar="ID", help="on the box, never steer at this question"
    )
    parser.add_argument("--write", action="store_true", help="put the table into the manual")
    given = parser.parse_args()
    if unknown := set(given.games) - set(GAMES):
        parser.error(f"no game {unknown.pop()}: there are {', '.join(GAMES)}")
    if given.write and (given.games or given.on or given.trust):
        parser.error("--write needs the whole table")
    games, ways = given.games or GAMES, [given.on] if given.on else list(WAYS)
    if given.presses:
        for game, way in product(games, ways):
            print("\n".join(play(game, WAYS[way], trusted=[given.trust]).diary))
        return
    rows, hurried = [HEADINGS], {}
    print(HEADINGS)
    for game in games:
        paces = [measure(game, WAYS[way], given.seeds, trusted=[given.trust]) for way in ways]
        rows.append(row(game, paces))
        print(rows[-1], flush=True)
        hurried[game] = [each for pace in paces for each in pace.hurried]
    note = footnote(ways, given.seeds, sum(map(len, hurried.values())))
    print(f"\n{note}")
    for game, pages in hurried.items():
        for each in pages[:EXAMPLES]:
            print(f"Too quick in {game}, {each}")
    if given.write:
        page, found = TABLE.subn("\n".join([*rows, "", note]), PAGE.read_text("utf-8"))
        if not found:
            parser.exit(1, f"{PAGE} has no table of pace to replace\n")
        PAGE.write_text(page, "utf-8")


if __name__ == "__main__":
    main()
