"""One player's secret on the OLED, while the others look away. The matrix never has it."""

from collections.abc import Sequence
from functools import partial

from device.box.drawing.canvas import WIDTH, Canvas
from device.box.drawing.font import SMALL
from device.box.drawing.layout import PICTURE
from device.box.matrix import moments
from device.box.screens import text
from device.box.screens.hints import fitting
from device.box.screens.message import Notice, Painter, first_page, leaf_through, painters
from device.box.screens.screen import Flow, current_viewer, show
from device.engine.state import Player
from device.engine.touch import Held
from device.language import listed
from device.session.backdrop import Backdrop
from device.session.view import Words

GAP = 2


def shield_the_screen(player: Player, backdrop: Backdrop, only_peeks: bool) -> Flow[None]:
    said = text.SHIELD if only_peeks else text.LOOK_AWAY
    words = Words(text.FOR_THE_EYES_OF(name=player.name), said, "common/secret")
    return show(Notice("shield", first_page(words), moments.at_rest(backdrop, player), text.LOOK))


def show_the_secret(
    secret: Sequence[Held], player: Player, backdrop: Backdrop, question: str = ""
) -> Flow[bool]:
    """As pictures if each has one and they fit in a row, or else by name. True once it is read.

    The `question` that it is looked at for stands above the pictures, if one line holds it.
    """
    sheets: Sequence[Painter]
    if all(each.picture for each in secret) and len(secret) * (PICTURE + GAP) <= WIDTH:
        sheets = [partial(_draw, secret, player, question)]
    else:
        viewer = yield from current_viewer()
        names = viewer.word(listed(each.name for each in secret))
        sheets = painters(Words(names, caption=player.name))
    yield from leaf_through("secret", sheets, moments.at_rest(backdrop, player), text.HIDE)
    return True


def _draw(
    secret: Sequence[Held], player: Player, question: str, canvas: Canvas, elapsed: float
) -> None:
    zoom = 2 if len(secret) * (2 * PICTURE + GAP) <= WIDTH else 1
    pitch = min(WIDTH // len(secret), 3 * PICTURE)
    left = (WIDTH - pitch * len(secret) + pitch - zoom * PICTURE) // 2
    asked = canvas.viewer.word(question)
    canvas.centred(
        1, asked if 0 < SMALL.width(asked) <= WIDTH and "\n" not in asked else player.name
    )
    for n, each in enumerate(secret):
        canvas.picture(left + n * pitch, 26 - zoom * PICTURE // 2, each.picture, zoom)
    canvas.centred(44, fitting(canvas.viewer.word(listed(each.name for each in secret)), ""))
