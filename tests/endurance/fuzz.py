"""Damaged inputs for each of our own parsers: python -m tests.endurance.fuzz [SECONDS_EACH [SEED]]

A sound sample is cut, spliced and stretched. Nothing may come out but a refusal or a named
problem, and no input may take long.
"""

import io
import json
import random
import sys
import tempfile
import time
import traceback
import zipfile
from contextlib import redirect_stderr, redirect_stdout, suppress
from functools import cache
from pathlib import Path

from device.cli.lines import read_lines
from device.cli.referee import Referee
from device.errors import Refused
from device.files import strings
from device.files.backups import known_networks
from device.files.backups.archive import open_backup
from device.files.backups.layout import KNOWN_NETWORKS, MANIFEST
from device.files.decks.importing import import_deck
from device.files.packs import numbers
from device.files.packs.packs import read_pack
from device.files.settings.model import Network
from device.files.settings.password_lines import for_the_journal
from device.files.settings.reading import settings_in
from device.files.settings.rewriting import rewritten
from device.files.settings.scrubbing import scrubbed
from device.games import GAMES
from device.language.catalogue import read_rule
from device.language.library import OURS
from tests.device.files.decks.samples import DATABASES, DECKS, scryfall
from tests.endurance.stated.archives import backup
from tests.support.box import SimBox
from tests.support.homes import zipped
from tests.support.nights import EXAMPLES
from tests.support.packs import put, question_rows, with_parts, workbook

SLOW = 1.0
"""Seconds of CPU, for an input of some kilobytes."""
MARKS = [
    *"\n\r\"',;|/\\[]{}()<>&*:=#.-+ \t0x\0\x1b²٣\u2028“”é🍺%?!",
    *(
        "\\ud800",
        "\\u0000",
        "&#27;",
        "&#xD800;",
        "<b>",
        "**",
        '"""',
        "null",
        "true",
        "NaN",
        "1e999",
        "-1",
    ),
    *("9" * 30, "9" * 5000, "[]", "{}", '""', "[network]\n", "password", "n", "1,000", "\ufeff"),
]
SETTINGS = """[venue]
name = "The Crown"  # ours
games = ["deal",
  'quiz']
evening_cap = 6
[network]
mode = "venue"
name = "Bar"
password = "hunter2hunter2"  # Wi-Fi password: hunter2hunter2
country = "GB"
[deal]
tiles = {take1 = 9, safe = 3}
[pins]
menu = "none"
"""
CHANGES = {"venue.name": 'A "B"', "network.mode": "hotspot", "network.password": "", "deal.alts": 2}
QUESTIONS = [{"question": "Why &amp; how?", "correct_answer": "1,000", "incorrect_answers": ["a"]}]
LOGIN = {"name": "Bar", "password": "hunter2hunter2", "is_in_the_file": True}
NETWORKS = {"version": 1, "venues": [LOGIN], "hotspot": LOGIN, "drawn": LOGIN, "taken_out": "a"}
SCRIPT = "phone Ada de\nphone Bo\ntap Ada 1\ntype Bo hello\nwait 1.5\naway Bo\nmenu\na\n"
RULES = [
    "nplurals=2; plural=n != 1;",
    "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);",
]


def damaged(sample, rng):
    for _ in range(rng.choice([1, 1, 2, 4])):
        at, other = rng.randint(0, len(sample)), rng.randint(0, len(sample))
        piece = rng.choice(
            [rng.choice(MARKS), rng.choice(MARKS), sample[other : other + rng.randint(1, 12)], ""]
        )
        piece *= rng.choice([1] * 12 + [3, 40, 3000 // (len(piece) + 1)])
        sample = sample[:at] + piece + sample[at + rng.choice([0, 0, 1, 1, 3, 8, 40, 9999]) :]
    return sample


def settings(text, _):
    for problem in settings_in(text.encode(), OURS).problems:
        assert str(problem) and for_the_journal(problem)
    with suppress(Refused):
        scrubbed(text, ["hunter2hunter2"]).encode()
    data, written = rewritten(text.encode(), CHANGES, 2, OURS)
    after = settings_in(data, OURS)
    assert all(after.value(key) == CHANGES[key] for key in written)


def pack(name):
    return lambda text, folder: read_pack(put(folder, name, text))


@cache
def a_workbook():
    return workbook(A=[*question_rows(2), ["When?", (45000, "d/m/yy"), (0.5, "0%"), True]])


def part_of(archive, ending):
    found = []
    with_parts(archive, {ending: lambda xml: found.append(xml) or xml})
    return found[0]


def sheet(ending):
    def read(text, folder):
        read_pack(put(folder, "a.xlsx", with_parts(a_workbook(), {ending: lambda _: text})))

    return [part_of(a_workbook(), ending)], read


def cell(text, _):
    for clean in (strings.as_text, strings.printable, strings.simplified, strings.letters):
        clean(text)
    numbers.yes_or_no(text)
    numbers.plain_number(text, numbers.decimal_mark([text], "de", ";"))


def deck(text, folder):
    import_deck(put(folder, "deck", text), put(folder, "cards", scryfall()))


def database(text, folder):
    import_deck(put(folder, "deck", "4 Bog Hound"), put(folder, "cards", text))


def referee(text, _):
    own = Referee(None)
    for _, line in read_lines(io.BytesIO(text.encode())):
        reply = json.dumps(own.reply(line or ""), allow_nan=False)
        assert "failed inside" not in reply, reply


def requests(game):
    new = {"new": game, "players": ["Ada", "Bo", "Cy"], "seed": 7, "options": {}, "chance": "box"}
    more = [{"answer": "ok"}, {"answer": 1}, {"act": "join", "player": "Di"}, {"undo": True}]
    return "\n".join(map(json.dumps, [new, *more]))


def script(text, folder):
    box = SimBox(Path(tempfile.mkdtemp(dir=folder)), lit=False)
    try:
        box.script.play(read_lines(io.BytesIO(text.encode())))
        assert not box.box._faults.counts().get("bug")
    finally:
        box.close()


@cache
def a_backup():
    with zipfile.ZipFile(io.BytesIO(backup([100_000, 1]))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def manifest(text, folder):
    open_backup(put(folder, "b.zip", zipped(a_backup() | {MANIFEST: text}, zipfile.ZIP_STORED)))


def networks(text, folder):
    known = known_networks.read(put(folder, KNOWN_NETWORKS, text).parent)
    known_networks.write(folder, known.learning(Network(mode="hotspot", name="Pub")))


def plural_rule(text, _):
    if rule := read_rule(text):
        for count in (0, 1, 1001, 10**9):
            assert isinstance(rule.form_for(count), int)


def parsers():
    """By name, the samples and what reads them."""
    tables = [path.read_text()[:900] for path in sorted(EXAMPLES.glob("*.csv"))]
    databases = [data.decode() for _, data in sorted(DATABASES.items()) if data[:1] in b"[{<"]
    return {
        "settings": ([SETTINGS], settings),
        "pack in CSV": (tables, pack("a.csv")),
        "pack in JSON": ([json.dumps({"results": QUESTIONS * 2})], pack("a.json")),
        "workbook's sheet": sheet("sheet1.xml"),
        "workbook's styles": sheet("styles.xml"),
        "workbook's contents": sheet("workbook.xml"),
        "cell": (["1,234.5", "(£1 234,5)", "1.5E+06", "<b>a</b> &amp; **b**", "33%"], cell),
        "deck": ([*DECKS.values()], deck),
        "card database": (databases, database),
        "referee": ([*map(requests, GAMES)], referee),
        "script": ([SCRIPT], script),
        "manifest": ([a_backup()[MANIFEST].decode()], manifest),
        "network.json": ([json.dumps(NETWORKS)], networks),
        "plural rule": (RULES, plural_rule),
    }


def fault_in(read, text, folder):
    began = time.process_time()
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()), suppress(Refused):
            read(text, folder)
    except Exception:
        return traceback.format_exc(-3)
    return f"it took {took:.1f} s" if (took := time.process_time() - began) > SLOW else ""


def fuzz(name, samples, read, seconds, seed):
    """Prints each different fault. Returns how many inputs it tried, and how many kinds failed."""
    rng, tried, faults = random.Random(f"{name} {seed}"), 0, set()
    with tempfile.TemporaryDirectory() as folder:
        fault_in(read, samples[0], Path(folder))  # so that its imports are not timed
        end = time.process_time() + seconds
        while time.process_time() < end:
            text, tried = damaged(rng.choice(samples), rng), tried + 1
            fault = fault_in(read, text, Path(folder))
            if fault and (kind := fault[:9] + fault.rpartition('File "')[2][:90]) not in faults:
                faults.add(kind)
                print(f"{name}, input {tried}: {text[:500]!r}\n{fault[-700:]}")
    return tried, len(faults)


def main(seconds="5", seed="1"):
    failed = 0
    for name, (samples, read) in parsers().items():
        tried, faults = fuzz(name, samples, read, float(seconds), seed)
        print(f"{name}: {tried} inputs, {faults} faults", flush=True)
        failed += faults
    return failed


if __name__ == "__main__":
    sys.exit(bool(main(*sys.argv[1:])))
