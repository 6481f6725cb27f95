"""Liar's dice on the matrix: the standing bid, and the cups as they are lifted and counted."""

from collections.abc import Iterable, Sequence
from math import inf

from device.engine.messages import Glimpse
from device.games.liars.bids import Bid
from device.games.liars.state import Bluffer, Liars
from device.lights import (
    PIPS,
    SEAT_COLOURS,
    SIDE,
    WHITE,
    Colour,
    Layer,
    Light,
    Sprite,
    dimmed,
    facing,
)

PASSED_OVER = (1, 1, 1), (7, 7, 7)
"""The body and the pips of a die that does not count."""
ENOUGH, TOO_FEW, GOLD = (0, 48, 4), (48, 0, 0), (48, 36, 10)
PLINTH = 12
"""The row on which the standings rest."""
SHOUT, SHAKE, LOOK, VERDICT = 0.6, 0.4, 1.1, 1.5
"""Seconds for the call, for each tilt of the cup, for each that is lifted, and for the total."""
_DIGITS = [
    row.split()
    for row in (
        "### ### ### ### ..# ### ### ### ### ###",
        "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
        "#.# .#. ### .## ### ### ### ..# ### ###",
        "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
        "### ### ### ### ..# ### ### ..# ### ###",
    )
]
_TIMES = ((2, 9), (4, 9), (3, 10), (2, 11), (4, 11))
_SMALL_DICE = ((2, 1), (6, 1), (10, 1), (4, 5), (8, 5))
Dots = Iterable[tuple[int, int]]


def lights(game: Liars) -> list[Layer]:
    """The standing bid is in its bidder's colour, and faces whoever must answer it."""
    player = game.current
    if game.bidder and game.bid:
        return _sign(game.bid, SEAT_COLOURS[game.bidder.seat], game.place(player))
    if game.is_shaken or not any(each.stars for each in game.seated):
        return [_picture("liars/cup", game, player, inf)]
    return _standings(game.seated, game.place(player))


def _standings(players: Sequence[Bluffer], place: int) -> list[Layer]:
    """Between rounds, each player's stars are stacked on a plinth of their colour."""
    pitch = min(4, (SIDE - 1) // len(players))
    wide, left = max(1, pitch - 1), (SIDE + 1 - pitch * len(players)) // 2
    most = max(player.stars for player in players)
    rise = min(4, max(1, PLINTH // most))
    layers: list[Layer] = []
    for n, player in enumerate(players):
        columns = range(left + n * pitch, left + n * pitch + wide)
        feet = [PLINTH - 2 - rise * star for star in range(player.stars)]
        rows = [foot - up for foot in feet for up in range(max(1, rise - 1)) if foot - up > 0]
        plinth = [(x, y) for x in columns for y in (PLINTH, PLINTH + 1)]
        layers.append(facing(plinth, SEAT_COLOURS[player.seat], place))
        layers.append(facing([(x, y) for x in columns for y in rows], GOLD, place))
    return layers


def call(game: Liars, caller: Bluffer) -> list[Glimpse]:
    """The shout, and the cups as they rattle."""
    shout = [
        Glimpse(SHOUT / 4, [_picture("liars/call", game, caller, SHOUT * n / 4)]) for n in (0, 1)
    ]
    held = Glimpse(SHOUT, [_picture("liars/call", game, caller, inf)], sound="shout")
    leaning = [[_picture("liars/cup", game, caller, seconds)] for seconds in (0, 0.2)]
    return [*shout, held, *(Glimpse(SHAKE, cup, sound="rattle") for cup in leaning)]


def lifted(
    game: Liars, owner: Bluffer, dice: Sequence[int], face: int, so_far: int, reader: Bluffer
) -> Glimpse:
    """One player's dice, of which only those that count have a colour, above the count so far."""
    colour, place, pool = SEAT_COLOURS[owner.seat], game.place(reader), game.pool
    layers: list[Layer] = [facing(_number(so_far, top=10), colour, place)]
    for (x, y), die in zip(_SMALL_DICE, dice, strict=False):
        counts = pool.counts(die, face)
        body, pips = (dimmed(colour, 3), WHITE) if counts else PASSED_OVER
        layers += _die(x, y, 3, die, body, pips, place)
    return Glimpse(LOOK, layers, sound="rattle")


def total(game: Liars, bid: Bid, found: int, reader: Bluffer) -> Glimpse:
    """What there was, in green if that is enough and in red if not."""
    is_true = found >= bid.quantity
    sign = _sign(Bid(found, bid.face), ENOUGH if is_true else TOO_FEW, game.place(reader))
    return Glimpse(VERDICT, sign, "good" if is_true else "roar")


def _sign(bid: Bid, colour: Colour, place: int) -> list[Layer]:
    """So many, times a die."""
    return [
        facing(_number(bid.quantity, top=1), colour, place),
        facing(_TIMES, dimmed(WHITE, 3), place),
        *_die(7, 7, 7, bid.face, dimmed(colour, 12), WHITE, place),
    ]


def _picture(name: str, game: Liars, player: Bluffer, seconds: float) -> Sprite:
    turns = game.place(player) // 2
    return Sprite(name, tint=SEAT_COLOURS[player.seat], turns=turns, seconds=seconds)


def _number(number: int, top: int) -> Dots:
    """Five rows high, to leave room for dice. Every column is doubled, to be read from afar."""
    digits = [int(digit) for digit in str(number)]
    left = (SIDE + 1 - 7 * len(digits)) // 2
    return [
        (left + 7 * n + x, top + y)
        for n, digit in enumerate(digits)
        for y, row in enumerate(_DIGITS)
        for x in range(6)
        if row[digit][x // 2] == "#"
    ]


def _die(
    x: int, y: int, side: int, face: int, body: Colour, pips: Colour, place: int
) -> list[Light]:
    margin, pitch = (0, 1) if side == 3 else (1, 2)
    square = [(x + dx, y + dy) for dx in range(side) for dy in range(side)]
    dots = [(x + margin + pitch * (n % 3), y + margin + pitch * (n // 3)) for n in PIPS[face]]
    return [facing(square, body, place), facing(dots, pips, place)]
