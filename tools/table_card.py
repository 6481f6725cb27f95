"""The printable table card, from the box's own lessons: python -m tools.table_card"""

from html import escape
from math import sqrt
from pathlib import Path

from device import games
from device.box.text import NAME, NOTICE
from device.engine.game import AnyGame
from device.engine.measure import Measure

TARGET = Path(__file__).parent.parent / "docs" / "table-card.html"
BUTTONS = (
    "<b>A</b> goes on. <b>B</b> takes back. <b>Arrows</b> move. "
    "<b>MENU</b> has scores, joining and leaving, and <b>What now?</b>"
)
STYLE = """
@page { margin: 12mm }
body { font: 9.5pt/1.25 sans-serif; max-width: 186mm; margin: auto; color: #111; background: #fff }
h1 { font-size: 22pt; margin: 0 }
h2 { font-size: 12pt; margin: 7pt 0 2pt; border-bottom: 1.5pt solid; break-after: avoid }
main { columns: 2; column-gap: 8mm }
main p { margin: 0 0 0.2em; break-inside: avoid }
header p, footer { font-size: 11pt; margin: 4pt 0 }
footer { border: 1.5pt solid; padding: 5pt; text-align: center }
"""


def section(game: AnyGame) -> str:
    show, players = game.show, f"{game.seats[0]} to {game.seats[-1]} players"
    lessons = [
        f"<p><b>{escape(title.rstrip('!'))}.</b> {escape(Measure().fill(text))}</p>"
        for title, text, _ in show.lessons.values()
    ]
    heading = f"<h2>{escape(show.title)}</h2>\n<p><i>{players}. {escape(show.blurb)}</i></p>"
    return "\n".join([heading, *lessons])


def table_card() -> str:
    sections = "\n".join(section(games.load(game)) for game in games.GAMES)
    # Both sides of one sheet, however many games there are. Text's area goes with its size squared.
    points = min(9.5, 850 / sqrt(len(sections)))
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>{NAME} table card</title>
<style>{STYLE}body {{ font-size: {points:.1f}pt }}</style>
<header><h1>{NAME}</h1><p>{BUTTONS}</p></header>
<main>
{sections}
</main>
<footer>{escape(NOTICE)}</footer>
</html>
"""


if __name__ == "__main__":
    TARGET.write_text(table_card(), encoding="utf-8")
