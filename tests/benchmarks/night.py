"""A quiz night through the real server, for 32 teams beside one for eight.

Each box has its teams behind one address, and a TV. They take turns for 60 questions, of which
every third is typed. Each team answers at a random moment within one second, in one of eight
languages, with saves unsynced. Every tap must be counted, and the final scores must match the
clients' own tally. Ten more questions have all their answers sent in one instant.
"""

import json
import re
import select
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import monotonic, sleep

from tests.benchmarks import phone_servers
from tests.benchmarks.figure import Figure
from tests.benchmarks.phone_lines import Line, Phone
from tests.benchmarks.phone_servers import LANGUAGES, running

FEW, MANY = 8, 32
QUESTIONS, IN_A_ROUND = 60, 10
SPREAD = 1.0
"""Seconds within which all answer."""
QUESTIONS_AT_ONCE = 10
TITLE = "Bench"
ROUTER = "127.0.0.2"
PATIENCE = 20


def sheet(questions):
    """Every third answer is typed."""
    rows = [
        f"Round {n // IN_A_ROUND + 1},Question {n}?,right,{'wrong,worse,worst' if n % 3 else ',,'}"
        for n in range(questions)
    ]
    return "\n".join(["round,question,answer,wrong 1,wrong 2,wrong 3", *rows])


class Night(ExitStack):
    """`tavernbox sim` with a TV, and so many teams behind one address. A at the box hosts it."""

    def __init__(self, teams, questions):
        super().__init__()
        folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        (folder / "packs").mkdir()
        (folder / "packs" / f"{TITLE}.csv").write_text(sheet(questions))
        command = [sys.executable, "-m", phone_servers.__name__, "box", folder]
        self._box = self.enter_context(running(command))
        port = int(re.search(r":(\d+)/", self._box.stdout.readline())[1])
        with closing(Line(port, "/sim/ws")) as tab:
            code = next(filter(None, iter(lambda: json.loads(tab.next_text())["view"]["table"], 0)))
        self.tv = self.enter_context(closing(Line(port)))
        self.tv.send(json.dumps({"hello": {"role": "tv"}}))
        self.phones, self._lot, self.lost = [], Random(1), 0
        for n in range(teams):
            phone = self.enter_context(closing(Phone(port, ROUTER, LANGUAGES[n % len(LANGUAGES)])))
            phone.ask({"join": {"code": code, "name": f"Team {n}"}})
            self.phones.append(phone)
            if not n:
                self._start(phone)
        self.tally = dict.fromkeys(self.phones, 0)

    def _start(self, first):
        """The rest join before the first question."""
        while not (offers := [c for c in first.page.get("choices", ()) if c["label"] == TITLE]):
            self._skip_a_second()
        first.ask(first.tap(offers[0]))
        first.ask(first.tap(first.page["choices"][0]))
        assert first.counted, first.page.get("notice")

    def _skip_a_second(self):
        print(file=self._box.stdin)
        sleep(0.03)
        self._catch_up()

    def _catch_up(self):
        for line in self.tv, *self.phones:
            line.catch_up()

    def host_until(self, kind):
        """Presses A until the phones have such a page."""
        for _ in range(100):
            self._skip_a_second()
            if self.phones[0].page["kind"] == kind:
                sleep(0.1)
                self._catch_up()
                return
            self._skip_a_second()
            print(monotonic(), file=self._box.stdin)
            self._box.stdout.readline()
            sleep(0.06)
        raise AssertionError(f"no phone was sent a page of the kind {kind}")

    def ask(self, spread):
        """Milliseconds from the last answer until the last phone has the reveal."""
        self.host_until("asked")
        answers = [(phone, json.dumps(self._answer_of(phone))) for phone in self.phones]
        self._lot.shuffle(answers)
        moments, began = sorted(self._lot.uniform(0, spread) for _ in answers), monotonic()
        for moment, (phone, answer) in zip(moments, answers, strict=True):
            if (wait := began + moment - monotonic()) > 0:
                sleep(wait)
            last_answer = monotonic()
            phone.send(answer)
        waiting = {phone.socket: phone for phone in self.phones}
        while waiting:
            ready = select.select(waiting, [], [], PATIENCE)[0]
            assert ready, "an answer was lost, so the question never closed"
            last_reveal = monotonic()
            for socket in ready:
                if waiting[socket].catch_up() and "reveal" in waiting[socket].page:
                    del waiting[socket]
        self.lost += sum(not phone.counted for phone in self.phones)
        return 1000 * (last_reveal - last_answer)

    def _answer_of(self, phone):
        word = self._lot.choice(["right", "right", "wrong", "worse"])
        self.tally[phone] += word == "right"
        if "field" in phone.page:
            return phone.tap(phone.page["field"]) | {"text": word}
        return phone.tap(next(c for c in phone.page["choices"] if c["label"] == word))

    def points_astray(self):
        self.host_until("result")
        return sum(abs(int(p.page["me"]["figure"]) - points) for p, points in self.tally.items())


def play(questions, spread):
    """The two take turns, so that both meet the machine in the same mood."""
    with Night(MANY, questions) as many, Night(FEW, questions) as few:
        times = [[night.ask(spread) for night in (many, few)] for _ in range(questions)]
        return *zip(*times, strict=True), many.lost + many.points_astray()


def percentile_95(values):
    return quantiles(values, n=20)[-1]


def figures():
    many, few, lost = play(QUESTIONS, SPREAD)
    name = f"{QUESTIONS} questions, {MANY} teams answering within {SPREAD:g} s"
    yield Figure(f"{name}: lost or mis-scored", "given", [lost], [QUESTIONS * MANY], "answers", 0)
    name, beside = f"The last answer to the last reveal, {MANY} teams", f"{FEW} teams"
    yield Figure(f"{name}, median", beside, [median(many)], [median(few)], "ms", MANY / FEW)
    slow = [percentile_95(many)], [percentile_95(few)]
    yield Figure(f"{name}, 95th percentile", beside, *slow, "ms")
    many, few, lost = play(QUESTIONS_AT_ONCE, 0)
    assert not lost
    yield Figure(f"{name} in one instant, median", beside, [median(many)], [median(few)], "ms")
