"""The limits of the referee's lines and of a script's."""

import io
import json
from contextlib import redirect_stdout

from device.cli.lines import TOO_LONG, read_lines
from device.cli.referee import Referee
from tests.endurance.stated.limit import Limit, file, refusal_of
from tests.support.box import SimBox


def referee(folder):
    own = Referee(None)
    with open(folder / "lines", "rb") as lines:
        replies = [
            own.reply(line) if line else {"error": TOO_LONG} for _, line in read_lines(lines)
        ]
    return "".join(reply.get("error", "") for reply in replies)


def deep_referee(folder):
    """No request is sound at such a depth, so only the complaint about depth counts."""
    return said if "levels" in (said := referee(folder)) else ""


@refusal_of
def script(folder):
    with open(folder / "lines", "rb") as lines, redirect_stdout(io.StringIO()):
        SimBox(folder / "data", lit=False).script.play(read_lines(lines))


def new_game(name="Ada", **more):
    return json.dumps({"new": "deal", "players": [name, "Bo"], "seed": 1, **more})


def with_a_rule(length):
    answers = [1, "rule", "a" * length]
    return "\n".join([new_game(chance="table"), *(json.dumps({"answer": a}) for a in answers)])


LINES = [
    Limit(
        "The referee's line",
        64 * 1024,
        file("lines", lambda n: new_game().ljust(n)),
        referee,
        "64 KiB",
    ),
    Limit(
        "The referee's levels",
        32,
        file("lines", lambda n: '{"answer": ' + "[" * (n - 1) + "]" * (n - 1) + "}"),
        deep_referee,
        "32 levels",
    ),
    Limit("The referee's name", 64, file("lines", lambda n: new_game("a" * n)), referee, "64"),
    Limit("The referee's rule", 200, file("lines", with_a_rule), referee, "200"),
    Limit("A script's line", 64 * 1024, file("lines", "a".ljust), script, "64 KiB"),
    Limit(
        "A script's wait", 366 * 86_400, file("lines", "wait {}".format), script, "31622400 seconds"
    ),
]
