"""Something that is passed round the table until a moment that nobody knows."""

from math import inf

from device.box.drawing import sound
from device.box.drawing.canvas import WIDTH, Canvas
from device.box.drawing.font import BOLD, PLAIN, SMALL, largest
from device.box.drawing.layout import GAP, PICTURE
from device.box.matrix import moments, seats
from device.box.matrix.timeline import Clip, Layers, Timeline
from device.box.screens import text
from device.box.screens.message import Notice, leaf_through, painters
from device.box.screens.screen import TOO_LATE, Chosen, Flow, Reply, Screen, show
from device.engine.scenes import Relay
from device.engine.state import Player
from device.language import Viewer
from device.lights import SIDE, Colour, Sprite
from device.session.backdrop import Backdrop
from device.session.moves import Move
from device.session.view import Asked, Clock, Words
from hal.parts import Button

FLIGHT = 0.3
"""A pass is seen in the air for this long. A press meanwhile is the thrower's double tap."""
SLOWEST_TICK, FASTEST_TICK = 0.8, 0.2
COOL: Colour = (34, 17, 3)
HOT: Colour = (48, 2, 0)
TOKEN = 6
Corner = tuple[int, int]
_MIDDLE: Corner = ((SIDE - TOKEN) // 2, (SIDE - TOKEN) // 2)
_TITLE_ROOM = 22


class Holding(Screen[Move]):
    """One player has it. What is seen and heard depends on the time gone, never on what is left."""

    guard = FLIGHT

    def __init__(self, name: str, scene: Relay, backdrop: Backdrop, clock: Clock) -> None:
        assert clock.holder is not None
        self.holder = holder = clock.holder
        self.name, self.starts_at = "bot" if holder.bot else name, clock.held_for
        self._scene, self._backdrop, self._gone = scene, backdrop, clock.gone - clock.held_for
        self.guard_afterwards = 0 if holder.bot else TOO_LATE
        self.undoes = clock.may_go_back
        self.hint = "" if holder.bot else text.PASS_ON()
        self.back_hint = text.PASS_BACK() if clock.may_go_back else ""
        self._ring = seats.ring(backdrop, [holder])
        start = self._seat_of(clock.thrower) if clock.thrower else _MIDDLE
        self._timeline = self._on_the_matrix(start)

    @property
    def waits(self) -> bool:
        return not self.holder.bot

    def press(self, button: Button) -> Chosen[Move] | Reply:
        if button is Button.A and not self.holder.bot:
            return Chosen(Move.GO_ON)
        return Chosen(Move.PASS_BACK) if button is Button.B and self.undoes else Reply.IGNORED

    def draw(self, canvas: Canvas, elapsed: float) -> None:
        scene, name, left = self._scene, self.holder.name, 2 * PICTURE + GAP
        font = largest(scene.title, WIDTH, PLAIN, SMALL)
        title = font.wrap(scene.title, WIDTH)
        # A longer title has been read on its pages, and half of it would only mislead.
        if (spare := _TITLE_ROOM - len(title) * font.pitch) >= 0:
            for row, line in enumerate(title):
                canvas.centred(spare // 2 + row * font.pitch, line, font)
        tock = self._timeline.clip_at(elapsed)[0] % 2
        canvas.picture(0, _TITLE_ROOM + 3 * tock, scene.picture, 2, frame=-tock)
        canvas.text(left, _TITLE_ROOM + 4, name, largest(name, WIDTH - left, BOLD, PLAIN, SMALL))
        canvas.text(left, _TITLE_ROOM + 21, text.BOT_HAS_IT() if self.holder.bot else scene.task)

    def timeline(self) -> Timeline:
        return self._timeline

    def _on_the_matrix(self, start: Corner) -> Timeline:
        seat = self._seat_of(self.holder)

        def flying(seconds: float) -> Layers:
            return self._lights(
                moments.between(start, seat, seconds / FLIGHT), self._heat(0), tock=False
            )

        clips, seconds = [Clip(FLIGHT, flying, sound.tune("toss"))], FLIGHT
        while self._gone + seconds < self._scene.longest:
            heat, tock = self._heat(seconds), len(clips) % 2 == 1
            length = SLOWEST_TICK + (FASTEST_TICK - SLOWEST_TICK) * heat
            tune = sound.tune("tock" if tock else "tick")
            clips.append(Clip(length, self._lights(seat, heat, tock), tune))
            seconds += length
        return Timeline(clips, self._lights(seat, 1, tock=False))

    def _heat(self, seconds: float) -> float:
        return min(1, (self._gone + seconds) / self._scene.longest)

    def _lights(self, at: Corner, heat: float, tock: bool) -> Layers:
        tint = moments.between(COOL, HOT, heat)
        token = Sprite(self._scene.token, *at, tint, seconds=inf if tock else 0)
        return [*self._ring, token]

    def _seat_of(self, player: Player) -> Corner:
        """Where the token lies against their bar of the ring."""
        middle = seats.middle_of(self._backdrop.place_of(player))
        x, y = (min(max(n - TOKEN // 2 + 1, 1), SIDE - 1 - TOKEN) for n in middle)
        return x, y


def before_the_start(asked: Asked, scene: Relay, backdrop: Backdrop, viewer: Viewer) -> Flow[None]:
    """Nothing ticks before a press, so neither an undo nor a power cut catches anybody out."""
    first = asked.holder or scene.holders[0]
    said = viewer.word(text.STILL_HAS_IT(name=first.name)) if asked.holder else scene.text
    lights: Layers = [*seats.ring(backdrop, [first]), moments.still(scene.picture, backdrop, first)]
    *earlier, last = painters(Words(scene.title, said, scene.picture))
    yield from leaf_through("aside", earlier, lights, text.MORE())
    yield from show(Notice(asked.id, last, lights, scene.verb))
