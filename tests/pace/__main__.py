"""How long each game takes a modelled table: python -m tests.pace [GAME ...]"""

import argparse
import re
from pathlib import Path

from device.games import GAMES, cover
from tests.pace.model import measure, play, table_for

PAGE = Path(__file__).parents[2] / "docs" / "programmer" / "testing.md"
HEADINGS = (
    "| Game | Played on | Minutes | Longest game | Presses | Only go on "
    "| Median wait | Longest wait | News too quick |\n" + "|---" * 9 + "|"
)
WAYS = {"box": False, "phones": True}
EXAMPLES = 4


def row(game, way, pace):
    return (
        f"| {cover(game).title} ({table_for(game)}) | {way} | {pace.minutes:.1f} "
        f"| {pace.longest_game:.1f} | {pace.presses:.0f} | {pace.share_going_on:.0%} "
        f"| {pace.median_wait:.0f} s | {pace.longest_wait:.0f} s | {len(pace.hurried)} |"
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
    cases = [(g, way) for g in given.games or GAMES for way in WAYS if given.on in (None, way)]
    if given.presses:
        for game, way in cases:
            print("\n".join(play(game, WAYS[way], trusted=[given.trust]).diary))
        return
    rows, hurried = [HEADINGS], {}
    print(HEADINGS)
    for game, way in cases:
        pace = measure(game, WAYS[way], given.seeds, trusted=[given.trust])
        rows.append(row(game, way, pace))
        print(rows[-1], flush=True)
        hurried[game] = hurried.get(game) or pace.hurried[:EXAMPLES]
    for game, examples in hurried.items():
        for each in examples:
            print(f"Too quick in {game}, {each}")
    if given.write:
        table = "\n".join([*rows, "", f"Each row is from {given.seeds} games."])
        pattern = r"\| Game \| Played on .*?Each row is from \d+ games\."
        PAGE.write_text(re.sub(pattern, table, PAGE.read_text("utf-8"), flags=re.S), "utf-8")


if __name__ == "__main__":
    main()
