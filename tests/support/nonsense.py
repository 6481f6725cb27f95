"""Seeded values and messages that no page of ours would send, but which are JSON."""

ODD_TEXTS = (
    *("", " ", "\n", "\0", "a\rb\tc", "\u202eadA", "\u200b", "\u0301", "\ufeff", "\U0010ffff"),
    *("{", "{name}", "{0.x}", "%s", "\\", '"', "<b>", "=1+1", "../..", "own/x", "ß" * 12, "İ"),
    *("🍺", "👨‍👩‍👧", "ﷺ" * 8, "e" + "\u0301" * 200, "W" * 300, "a b " * 70, "Ada", "ok", "0 0"),
    *(
        "0",
        "-1",
        "-0",
        "1",
        "2",
        "+3",
        "²",
        "٣",
        "１２",
        "1_0",
        "1,5",
        "1.",
        "1/0",
        "0x10",
        "-",
        ".",
    ),
    *("nan", "inf", "1e999", "1e-999", "1e99999999999", "9" * 20, "9" * 256, "9" * 4400),
    *("0." + "0" * 250 + "1", "25:61", "2027-02-30"),
)
ODD_NUMBERS = (0, 1, 2, -1, 255, 2**31, 2**63, -(2**63) - 1, 2**64, 10**400, 0.5, 1e308, -0.0)


def nested(depth):
    value = []
    for _ in range(depth):
        value = [value]
    return value


def odd_value(rng):
    text, number = rng.choice(ODD_TEXTS), rng.choice(ODD_NUMBERS)
    others = None, True, False, [], {}, [text, number, None], {text: number}, nested(400)
    return rng.choice([text, number, rng.choice(others)])


def spoilt(message, rng):
    """With one part, at any depth, left out or made odd."""
    if not (isinstance(message, dict | list) and message) or rng.random() < 0.05:
        return odd_value(rng)
    copy = message.copy()
    key = rng.choice([*message] if isinstance(message, dict) else range(len(message)))
    if rng.random() < 0.1:
        del copy[key]
    else:
        copy[key] = spoilt(copy[key], rng)
    return copy
