"""Every tune. All lie from 2 to 4 kHz, where a piezo is loudest, and none tells anything alone."""

from hal.parts import Tone

C, C_SHARP, D, E_FLAT, E, F = 2093, 2217, 2349, 2489, 2637, 2794
F_SHARP, G, A_FLAT, A, B_FLAT, B = 2960, 3136, 3322, 3520, 3729, 3951
REST = 0
CLICK = 12

TUNES: dict[str, tuple[Tone, ...]] = {
    "hello": ((C, 70), (E, 70), (G, 110)),
    "turn": ((E, 45), (REST, 20), (A, 70)),
    "flip": tuple((hertz, 55) for hertz in (C, D, E, F_SHARP, A_FLAT, B_FLAT)),
    "step": ((D, CLICK),),
    "drink": ((G, 60), (D, 60), (REST, 25), (G, 60), (D, 60), (REST, 25), (C, 130)),
    "safe": ((E, 60), (B, 130)),
    "good": ((D, 70), (F_SHARP, 70), (A, 150)),
    "bad": ((F_SHARP, 110), (REST, 20), (C, 240)),
    "out": ((E_FLAT, 170), (REST, 30), (D, 170), (REST, 30), (C_SHARP, 170), (C, 320)),
    "roar": (*((hertz, 30) for hertz in (C, E_FLAT, C_SHARP, E) * 4), (C, 160)),
    "magic": tuple((hertz, 45) for hertz in (C, G, D, A, E, B, G, B)),
    "clash": ((B, 30), (REST, 70), (B_FLAT, 30), (REST, 70), (B, 30), (F, 140)),
    "sneak": ((C, 40), (REST, 90), (E_FLAT, 40), (REST, 90), (F_SHARP, 40), (REST, 40), (G, 70)),
    "rattle": tuple(tone for hertz in (F, C, A, D, G, C) for tone in ((hertz, CLICK), (REST, 45))),
    "shout": ((B, 160), (REST, 30), (F, 60), (E, 60), (E_FLAT, 200)),
    "drum roll": tuple(tone for hertz in (C, D) * 3 for tone in ((hertz, CLICK), (REST, 21))),
    "rimshot": ((E, 50), (REST, 60), (C, 70), (REST, 200), *((B, 15), (B_FLAT, 15)) * 8),
    "crickets": (*((B, 25), (REST, 25)) * 3, (REST, 300)) * 2,
    "win": ((C, 110), (E, 110), (G, 110), (A, 220), (REST, 40), (G, 100), (A, 100), (B, 380)),
    "tick": ((G, CLICK),),
    "tock": ((D, CLICK),),
    "toss": ((E, 25), (G, 25), (B, 40)),
    "count": ((E, 120),),
    "go": ((A, 350),),
    "stop": ((B, 100), (REST, 50), (B, 100), (REST, 50), (B, 200)),
}


def tune(name: str) -> tuple[Tone, ...]:
    return TUNES[name] if name else ()


def rattle(milliseconds: int, clicks: int) -> list[Tone]:
    """Dice knocking about for exactly as long as one face of their tumble shows."""
    tones = []
    for n in range(clicks):
        gap = milliseconds * (n + 1) // clicks - milliseconds * n // clicks
        tones += [((F, C, A, D)[(n + clicks) % 4], CLICK), (REST, gap - CLICK)]
    return tones
