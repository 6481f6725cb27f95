"""The clips that a moment is made of: the build-up, the picture, then who and how many."""

from collections.abc import Sequence
from math import inf
from typing import TypeVar, cast

from device.box.drawing import sound
from device.box.drawing.font import PLAIN
from device.box.drawing.pictures import picture
from device.box.matrix import dice, numbers, seats
from device.box.matrix.timeline import Clip, Inset, Layers, Lettering
from device.engine.measure import POINT, WATER, Serving
from device.engine.messages import Glimpse, Suspense, Throw
from device.engine.state import Player
from device.lights import (
    SIDE,
    WHITE,
    Colour,
    Layer,
    Light,
    Sprite,
    cell,
    colour_of_seat,
    dimmed,
    position,
)
from device.session.backdrop import Backdrop, is_same

GROW, TURN = 0.2, 0.17
SHORTEST_PICTURE = 0.6
TRAVEL, FIGURE = 0.3, 0.45
FOOTSTEP, LONGEST_WALK = 0.17, 1.0
GLIMPSE = 0.1
COUNT_SECONDS = 0.7
"""These are all in seconds."""
BESIDE_A_GLASS = 9
"""The LEDs that are left for a number."""
SCROLL = 10
"""LEDs a second. Any faster, and the letters' strokes would count as flashes."""
Rectangle = tuple[int, int, int, int]
Numbers = TypeVar("Numbers", bound=tuple[int, ...])
_INSIDE_THE_RING: Rectangle = (1, 1, 14, 14)


def at_rest(backdrop: Backdrop, glowing: Player | None = None) -> list[Layer]:
    return [*seats.ring(backdrop, [glowing or backdrop.active]), *backdrop.board]


def still(name: str, backdrop: Backdrop, about: Player | None, seconds: float = inf) -> Sprite:
    """A picture in the colour of whom it is about, and facing them."""
    turns = seats.facing(backdrop.place_of(about))
    return Sprite(name, tint=seats.colour_of(about), turns=turns, seconds=seconds)


def emblem(name: str) -> list[Sprite]:
    """A picture with no match behind it."""
    return [Sprite(name, seconds=inf)] if name else []


def reveal(name: str, backdrop: Backdrop, about: Player | None, tune: str = "") -> Clip:
    ring = seats.ring(backdrop, [about], gauges=False)
    return Clip(
        max(picture(name).seconds, SHORTEST_PICTURE),
        lambda seconds: [*ring, still(name, backdrop, about, seconds)],
        sound.tune(tune),
    )


def turn_over(cells: Sequence[int], backdrop: Backdrop) -> list[Clip]:
    """A card's back grows from its place on the board, and turns edge on."""
    under, ring = at_rest(backdrop), seats.ring(backdrop, [backdrop.active], gauges=False)
    back, start = [still("common/card-back", backdrop, backdrop.active)], around(cells)
    return [
        Clip(
            GROW,
            lambda t: [*under, Inset(back, between(start, _INSIDE_THE_RING, t / GROW))],
            sound.tune("flip"),
        ),
        Clip(
            TURN, lambda t: [*ring, Inset(back, between(_INSIDE_THE_RING, (7, 1, 2, 14), t / TURN))]
        ),
    ]


def walk(
    frames: Sequence[Sequence[Layer]], backdrop: Backdrop, walker: Player | None
) -> list[Clip]:
    under, seconds = at_rest(backdrop, walker), min(FOOTSTEP, LONGEST_WALK / max(len(frames), 1))
    return [Clip(seconds, [*under, *frame], sound.tune("step")) for frame in frames]


def tumble(throws: Sequence[Throw]) -> list[Clip]:
    return [
        Clip(length / 1000, dice.dice(dice.tumbled(throws, stage)), sound.rattle(length, clicks))
        for stage, (length, clicks) in enumerate(dice.TUMBLE)
    ]


def suspense(build_up: Suspense, backdrop: Backdrop) -> list[Clip]:
    """A clip for each frame, so that the OLED and the clicks keep step with the matrix."""
    name, ring = build_up.picture, seats.ring(backdrop, [], gauges=False)
    frames = build_up.frames or [
        Glimpse(GLIMPSE, [still(name, backdrop, backdrop.active, (n + 0.5) * GLIMPSE)])
        for n in range(round(max(picture(name).seconds, SHORTEST_PICTURE) / GLIMPSE))
    ]
    return [Clip(f.seconds, [*ring, *f.layers], sound.tune(f.sound or "tick")) for f in frames]


def hand_out(servings: Sequence[Serving], backdrop: Backdrop) -> list[Clip]:
    """A glass travels to each seat, and then the number faces whoever gets it."""
    ring = seats.ring(backdrop, [serving.player for serving in servings])
    trips = [(_glass(s.word), seats.middle_of(backdrop.place_of(s.player))) for s in servings]
    return [
        Clip(
            TRAVEL,
            lambda t: [*ring, *(_on_its_way(g, (8, 8), to, t / TRAVEL) for g, to in trips)],
            sound.tune("drink"),
        ),
        Clip(FIGURE, count(servings, backdrop)),
    ]


def count(servings: Sequence[Serving], backdrop: Backdrop) -> Layers:
    """How many, beside a glass. One drinker's number is in their colour, and faces them."""
    drinkers, amounts, words = zip(*servings, strict=True)
    alone = drinkers[0] if all(is_same(drinker, drinkers[0]) for drinker in drinkers) else None
    amount = sum(amounts) if alone else min(amounts)
    number = numbers.lettered(amount, seats.colour_of(alone), BESIDE_A_GLASS)
    glass = Sprite(_glass(max(words, key=words.count)), 1 + BESIDE_A_GLASS, 6)
    turned = Inset([number, glass], turns=seats.facing(backdrop.place_of(alone)))
    return [turned, *seats.ring(backdrop, drinkers)]


def hand_over(giver: Player, taker: Player | None, backdrop: Backdrop) -> Clip:
    """A glint crosses the table from one seat to another."""
    start, end = (seats.middle_of(backdrop.place_of(player)) for player in (giver, taker))
    ring, length = seats.ring(backdrop, [giver, taker]), 2 * TRAVEL
    return Clip(length, lambda t: [*ring, _on_its_way("map/glint", start, end, t / length)])


def confetti(name: str, backdrop: Backdrop, winners: Sequence[Player], seconds: float) -> Clip:
    ring = seats.ring(backdrop, winners, gauges=False)
    about = winners[0] if len(winners) == 1 else None
    colours = [colour_of_seat(player.seat) for player in winners] + [WHITE]

    def layers(elapsed: float) -> Layers:
        flakes = [
            Light(
                [cell(1 + 5 * n % 14, 1 + int(7 * n + elapsed * (6 + n % 4)) % 14)],
                [colours[n % len(colours)]],
            )
            for n in range(12)
        ]
        return [*ring, *flakes, still(name, backdrop, about, elapsed)]

    return Clip(seconds, layers, sound.tune("win"))


def scroll(words: str, colour: Colour) -> Clip:
    width = PLAIN.width(words)
    return Clip(
        (width + SIDE) / SCROLL,
        lambda t: [Lettering(words, SIDE - int(t * SCROLL), 3, colour, PLAIN)],
    )


def one_two_three() -> list[Clip]:
    beep = sound.tune("count")
    return [Clip(COUNT_SECONDS, numbers.totals([Throw((), n)]), beep) for n in (1, 2, 3)]


def timer(seconds_left: int, seconds: int) -> Light:
    """The ring drains, and turns red for the last fifth."""
    colour = (40, 0, 0) if 5 * seconds_left <= seconds else dimmed(WHITE, 5)
    return Light(seats.RING[: len(seats.RING) * seconds_left // seconds], [colour])


def around(cells: Sequence[int]) -> Rectangle:
    xs, ys = zip(*map(position, cells), strict=True)
    return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def between(start: Numbers, end: Numbers, share: float) -> Numbers:
    """A point, box or colour that is this share of the way from one to the other."""
    parts = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return cast(Numbers, tuple(parts))


def _glass(word: str) -> str:
    return f"map/{word if word in (WATER, POINT) else 'drink'}"


def _on_its_way(name: str, start: tuple[int, int], end: tuple[int, int], share: float) -> Sprite:
    x, y = between(start, end, share)
    return Sprite(name, x - 2, y - 2)
