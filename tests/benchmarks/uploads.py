"""What an upload to `tavernbox sim` costs: its time, its memory, and a phone's wait meanwhile."""

import json
import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from time import perf_counter, sleep

from device.files.packs.packs import read_pack
from tests.benchmarks.figure import Figure
from tests.support.owners_files import DATABASE
from tests.support.owners_socket import OwnersSocket
from tests.support.packs import as_csv, put, question_rows, workbook
from tests.support.served import Visitor, simulator

ROUNDS = 3
BETWEEN_TAPS = 0.06
"""Seconds, which keeps a phone under its limit."""
SETTLING = 4.0
"""The box has then looked at its own files."""


def packs():
    return {
        "60 rows of CSV": ("a.csv", as_csv(question_rows(60)).encode()),
        "20,000 rows of xlsx": ("b.xlsx", workbook(Sheet1=question_rows(20_000))),
    }


def peak_megabytes(process):
    return (
        int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1e3
    )


def tap(phone):
    """It is refused, but only once the box's loop has come to it."""
    start = perf_counter()
    phone.send(json.dumps({"tap": 0, "number": "", "id": "t"}))
    while "tapped" not in json.loads(phone.recv(30)):
        pass
    wait = 1000 * (perf_counter() - start)
    sleep(BETWEEN_TAPS)
    return wait


def upload(name, data):
    """Milliseconds to the page's word, the slowest tap during and before, and the peaks in MB."""
    with tempfile.TemporaryDirectory() as folder, simulator(folder) as process:
        visitor = Visitor(process.port)
        with visitor.socket("/owner/ws") as socket, visitor.socket() as phone:
            owner = OwnersSocket(socket, process.port)
            phone.send('{"hello": {"role": "phone"}}')
            sleep(SETTLING)
            at_rest, before = max(tap(phone) for _ in range(15)), peak_megabytes(process)

            def send():
                start = perf_counter()
                assert owner.upload(name, data)["said"]
                return 1000 * (perf_counter() - start)

            with ThreadPoolExecutor(1) as thread:
                sending, taps = thread.submit(send), [tap(phone)]
                while not sending.done():
                    taps.append(tap(phone))
            return sending.result(), max(taps), at_rest, peak_megabytes(process), before


def reading(name, data):
    with tempfile.TemporaryDirectory() as folder:
        path, start = put(Path(folder), name, data), perf_counter()
        read_pack(path)
        return 1000 * (perf_counter() - start)


def figures():
    card = DATABASE[1:-1] + ",\n"
    database = "c.json", f"[{card * (60_000_000 // len(card))}{DATABASE[1:]}".encode()
    for what, file in (packs() | {"a card database of 60 MB": database}).items():
        rounds = map(list, zip(*(upload(*file) for _ in range(ROUNDS)), strict=True))
        times, taps, at_rest, peaks, before = rounds
        if file is database:
            yield Figure(f"Uploading {what}", "a second", times, [1000] * ROUNDS, "ms")
        else:
            alone = [reading(*file) for _ in range(ROUNDS)]
            yield Figure(f"Uploading {what}", "only reading it", times, alone, "ms")
        yield Figure("The slowest tap meanwhile", "at rest", taps, at_rest, "ms")
        yield Figure("The game's peak memory", "before", peaks, before, "MB")
