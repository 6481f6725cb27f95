"""Every benchmark, as one table: python3 dev.py bench [NAME ...]"""

import sys
from importlib import import_module
from statistics import median

BENCHMARKS = (
    "resting",
    "pins",
    "starting",
    "pressing",
    "oled",
    "resuming",
    "decks",
    "packs",
    "phones",
    "night",
    "backups",
    "uploads",
)


def number(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def row(figure):
    low, middle, high = (
        f"{pick(figure.ratios):.2g}" if max(figure.ratios) < 0.1 else f"{pick(figure.ratios):.2f}"
        for pick in (min, median, max)
    )
    verdict = "" if figure.met else " MISSED"
    cells = [
        figure.name,
        f"{number(median(figure.ours))} {figure.unit}",
        f"{figure.beside}: {number(median(figure.theirs))}",
        middle if low == high else f"{middle} ({low} to {high})",
        f"{figure.at_most:.3g}{verdict}" if figure.at_most is not None else "",
    ]
    return f"| {' | '.join(cells)} |"


def main(names):
    if unknown := set(names) - set(BENCHMARKS):
        sys.exit(f"no benchmark {unknown.pop()!r}: there are {', '.join(BENCHMARKS)}")
    print("| Figure | Ours | Beside | Ratio (spread) | At most |\n|---|---|---|---|---|")
    met = True
    for name in names or BENCHMARKS:
        for figure in import_module(f"tests.benchmarks.{name}").figures():
            print(row(figure), flush=True)
            met &= figure.met
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
