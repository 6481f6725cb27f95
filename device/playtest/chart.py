"""A playtest as a picture: lengths, drinks, wins by seat, and endings."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from PIL import Image, ImageDraw, ImageFont

from device.playtest.games import Result

PANEL = (460, 280)
HEADING = 44
INK, FAINT, BAR = (32, 32, 32), (110, 110, 110), (45, 110, 170)
MOST_BINS = 12


class Bar(NamedTuple):
    """One bar of a panel: a share of the whole, and its standard error."""

    label: str
    share: float
    error: float = 0.0


def chart(summary: dict[str, Any], results: Sequence[Result]) -> Image.Image:
    games = summary["games"]
    panels = {
        "Turns in a game": _histogram([result.turns for result in results]),
        "Drinks for one player": _histogram([n for result in results for n in result.drinks]),
        "Wins by seat, with one standard error": [
            Bar(str(seat["seat"]), seat["win_rate"], seat["error"]) for seat in summary["seats"]
        ],
        "Endings": [Bar(name, count / games) for name, count in summary["endings"].items()],
    }
    picture = Image.new("RGB", (2 * PANEL[0], HEADING + 2 * PANEL[1]), "white")
    draw = ImageDraw.Draw(picture)
    heading = "{game}, {players} players, {games} games".format(**summary)
    draw.text((24, 14), heading, INK, ImageFont.load_default(20))
    for n, (title, bars) in enumerate(panels.items()):
        _panel(draw, n % 2 * PANEL[0] + 24, HEADING + n // 2 * PANEL[1], title, bars)
    return picture


def _histogram(values: Sequence[int]) -> list[Bar]:
    width = (max(values) - min(values)) // MOST_BINS + 1
    counts = Counter(value // width for value in values)
    return [
        Bar(f"{n * width}{'+' * (width > 1)}", counts[n] / len(values))
        for n in range(min(counts), max(counts) + 1)
    ]


def _panel(draw: ImageDraw.ImageDraw, left: int, top: int, title: str, bars: list[Bar]) -> None:
    small = ImageFont.load_default(11)
    draw.text((left, top + 8), title, INK, ImageFont.load_default(15))
    width, height, floor = PANEL[0] - 48, PANEL[1] - 90, top + PANEL[1] - 34
    scale = height / (max(bar.share + bar.error for bar in bars) or 1)
    pitch = width / len(bars)
    for n, (label, share, error) in enumerate(bars):
        middle, half = left + (n + 0.5) * pitch, min(0.42 * pitch, 36)
        high, low = floor - (share + error) * scale, floor - (share - error) * scale
        draw.rectangle((middle - half, floor - share * scale, middle + half, floor), BAR)
        draw.line((middle, high, middle, low), INK, 2 if error else 0)
        draw.text((middle, high - 3), f"{share:.0%}", FAINT, small, "mb")
        draw.text((middle, floor + 6), label, INK, small, "mt")
    draw.line((left, floor, left + width, floor), FAINT)
