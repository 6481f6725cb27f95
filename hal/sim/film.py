"""The two displays of a simulated box over time: as a list of frames, or as a GIF."""

from collections import deque
from pathlib import Path
from typing import Generic, TypeVar

from PIL.Image import Image

from hal.sim.gif import write_gif
from hal.sim.parts import SimHardware
from hal.sim.photo import COMPACT, TRUE_SIZES, photo

LONGEST_FILM_MS = 60_000
GIF_STEP_MS = 10
SHORTEST_GIF_FRAME_MS = 20
"""Browsers stretch a shorter frame to 100 ms."""

Picture = TypeVar("Picture")


class Track(Generic[Picture]):
    """Pictures with the times at which they appeared, to the nearest `step` milliseconds.

    Each time is rounded on its own, so the errors never add up.
    """

    def __init__(self, picture: Picture, seconds: float, step: int) -> None:
        self._step = step
        self._start = self._round(seconds)
        self._changes = deque([(self._start, picture)])

    def note(self, picture: Picture, seconds: float) -> None:
        now, changes = self._round(seconds), self._changes
        if changes[-1][0] == now:
            changes.pop()  # it never showed
        if not changes or changes[-1][1] != picture:
            changes.append((now, picture))

    def keep_last(self, milliseconds: int, seconds: float) -> None:
        """Forget what is older. The picture that was showing then becomes the first."""
        self._start = max(self._start, self._round(seconds) - milliseconds)
        while len(self._changes) > 1 and self._changes[1][0] <= self._start:
            self._changes.popleft()

    def until(self, seconds: float) -> list[tuple[int, Picture]]:
        """Each picture, after the milliseconds for which it showed."""
        ends = [*(at for at, _ in self._changes), self._round(seconds)][1:]
        return [
            (end - max(at, self._start), picture)
            for (at, picture), end in zip(self._changes, ends, strict=True)
        ]

    def _round(self, seconds: float) -> int:
        return round(seconds * 1000 / self._step) * self._step


class Recorder:
    """Watches a simulated box's displays. It works only when one of them is given a frame.

    The film holds a minute at most. The frames have no such limit, so they are kept only with
    `keep_frames`, for a caller who will take them.
    """

    def __init__(self, sim: SimHardware, *, keep_frames: bool = False) -> None:
        self._sim = sim
        now = sim.clock.now()
        self._film = Track((sim.oled.visible, sim.matrix.visible), now, GIF_STEP_MS)
        self._frames = Track(sim.matrix.visible, now, 1) if keep_frames else None
        sim.oled.on_change = sim.matrix.on_change = self._note

    def take_frames(self) -> list[tuple[int, bytes]]:
        """Every matrix picture since the last call, with the milliseconds for which it showed.

        The last is still showing, and starts the next list too.
        """
        if self._frames is None:
            raise RuntimeError("frames are kept only by Recorder(sim, keep_frames=True)")
        now = self._sim.clock.now()
        frames = self._frames.until(now)
        self._frames.keep_last(0, now)
        return frames

    def save_film(self, path: str | Path, *, true_sizes: bool = False) -> None:
        """A GIF of both displays since the last film. After an error, the film is still there."""
        now, layout = self._sim.clock.now(), TRUE_SIZES if true_sizes else COMPACT
        self._film.keep_last(LONGEST_FILM_MS, now)
        scenes = _long_enough(self._film.until(now))

        def take(oled: bytes, matrix: bytes) -> Image:
            return photo(oled, matrix if self._sim.matrix.config.enabled else None, layout)

        with open(path, "wb") as file:
            write_gif(file, ((ms, take(*shown)) for ms, shown in scenes))
        self._film.keep_last(0, now)

    def _note(self) -> None:
        sim, now = self._sim, self._sim.clock.now()
        self._film.note((sim.oled.visible, sim.matrix.visible), now)
        self._film.keep_last(LONGEST_FILM_MS, now)
        if self._frames:
            self._frames.note(sim.matrix.visible, now)


def _long_enough(scenes: list[tuple[int, Picture]]) -> list[tuple[int, Picture]]:
    """The same length of film, in which too brief a picture gives its time to the next.

    The last picture is always shown. If it is too brief, it takes time from the one before.
    """
    *earlier, (_, last) = scenes
    left = sum(milliseconds for milliseconds, _ in scenes)
    kept, spare = [], 0
    for milliseconds, picture in earlier:
        spare = min(spare + milliseconds, left - SHORTEST_GIF_FRAME_MS)
        if spare >= SHORTEST_GIF_FRAME_MS:
            kept.append((spare, picture))
            left -= spare
            spare = 0
    return [*kept, (max(left, SHORTEST_GIF_FRAME_MS), last)]
