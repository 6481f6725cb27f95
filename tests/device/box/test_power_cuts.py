"""Whenever the power goes, the table is still told everything."""

import random
import shutil
from typing import NamedTuple

import pytest

from device import games
from device.box import text
from device.box.screens.board import Board
from device.box.screens.text import STILL_HAS_IT
from device.engine.report import report
from device.games import GAMES
from device.games.quiz.text import REPLACED
from device.language import Viewer
from device.store.files import NAME
from tests.device.box.guests import (
    Guests,
    Onlooker,
    Page,
    every_table,
    is_against_the_clock,
    is_asking,
    look_on,
    seeds,
    tables,
    to_a_question_with_no_clock,
    to_the_question,
    wind_forward,
)
from tests.support.box import SimBox, arrows_to, scene_of

MOVES = 50


class Timed(NamedTuple):
    """A page that was against the clock. Telling it again as it was would be a second chance."""

    page: Page
    holder: str | None

    def check(self, told):
        if self.holder:
            assert STILL_HAS_IT(name=self.holder) in told[-1].text
        else:
            assert (REPLACED in told[-2].text, told[-1].screen) == (True, self.page.screen)
            assert told[-1].text != self.page.text


class Undone(NamedTuple):
    """A board whose cursor an undo put on the move taken back. A restart need not do so."""

    page: Page
    cursor: int

    def steer_to_it(self, box):
        """Returns the board as it then looks."""
        box.press(*arrows_to(scene_of(box.match), self.cursor))
        return look_on(box).pages[0]


def _as_seen(box, page):
    screen = box.box.showing.screen
    if is_against_the_clock(box):
        holder = getattr(screen, "holder", None)
        return Timed(page, holder and holder.name)
    if isinstance(screen, Board) and box.box.session.view(Viewer()).undone:
        return Undone(page, screen._cursor)
    return page


class PowerCuts(Onlooker):
    """Keeps the files as they are at each screen, and what the table sees from there on.

    A cut between two writes leaves the same files wherever it falls, in an animation or on a
    page. So the earliest screen with those files stands for all: it has the most still to come.
    """

    def __init__(self):
        super().__init__()
        self.cuts, self._running, self._files = [], [], None

    def __call__(self, box, press):
        seen = len(self.pages)
        super().__call__(box, press)
        if len(self.pages) == seen or not box.match:
            return
        files = {name: (box.folder / name).read_bytes() for name in (NAME, f"{NAME}-wal")}
        if files != self._files:
            self._files = files
            self.cuts.append((files, []))
            self._running.append(self.cuts[-1][1])
        page = _as_seen(box, self.pages[-1])
        for to_come in self._running:
            to_come.append(page)
        if box.box.session._open.clocks.running or is_asking(box) or box.screen == "over":
            self.interrupt()

    def interrupt(self):
        """What follows depends on what people do next."""
        self._running = []

    def check(self, folder):
        for files, to_come in self.cuts:
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            for name, content in files.items():
                (folder / name).write_bytes(content)
            box = SimBox(folder, watcher=Onlooker(), lit=False)
            has_news = to_the_question(box).carries_news  # which its build-up comes before
            offer, *told = box.watcher.pages
            if isinstance(undone := to_come[-1], Undone):
                to_come = [*to_come[:-1], undone.page]
                if undone.cursor != scene_of(box.match).start:
                    told[-1] = undone.steer_to_it(box)
            box.close()
            assert offer.screen == "resume"
            if isinstance(to_come[-1], Timed):
                *to_come, timed = to_come
                timed.check(told)
            assert _words(_missing(to_come, told)) == [], _words(told)
            if to_come[:1] == told[-1:] and not has_news:
                assert _words(told) == _words(to_come), "what had been read was told again"


def _missing(wanted, told):
    """The first of the wanted pages that does not come in its turn, and those after it."""
    told = iter(told)
    return next((wanted[n:] for n, page in enumerate(wanted) if page not in told), [])


def _words(pages):
    return [(page.screen, page.text) for page in pages]


@pytest.mark.parametrize("seed", seeds(1))
@pytest.mark.parametrize(("game", "table"), every_table())
@pytest.mark.sweep(one_in=8)
def test_cut_at_any_moment_the_table_is_told_all_that_it_would_have_been(
    switch_on, tmp_path, game, table, seed
):
    cuts, rng = PowerCuts(), random.Random(f"{game} {table} {seed}")
    box = switch_on(seed=seed, watcher=cuts).start(game, **tables(game)[table])
    guests = Guests(box, rng)
    for move in range(2 * MOVES):  # ticking a long list takes many moves, and saves once
        if move >= MOVES and len(cuts.cuts) > MOVES // 3:
            break
        if box.match and rng.random() < 0.15:
            cuts.interrupt()
            guests.meddle()
        else:
            guests.play()
    assert len(cuts.cuts) > MOVES // 3
    cuts.check(tmp_path / "cut")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep
def test_cut_in_the_last_turns_or_on_the_end_screen_the_ending_is_told(switch_on, tmp_path, game):
    box = wind_forward(switch_on().start(game), steps_left=4)
    cuts = box.watcher = PowerCuts()
    cuts(box, None)
    box.play_out(None if box.match.game.bot else lambda match: match.prompt.options[-1])
    assert cuts.cuts[-1][1][-1].screen == "over"
    cuts.check(tmp_path / "cut")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep
def test_at_a_question_with_no_clock_one_press_resumes_there_with_no_old_news(box, game):
    box.start(game, games.load(game).seats[-1])
    for _ in range(10):
        if to_a_question_with_no_clock(box.press("a")).match.state.over:
            break
        live, has_news = report(box.match) | {"events": []}, box.carries_news
        box.restart().sim.buzzer.take_played()
        if box.press("a").screen == "shield":
            box.press("a", "a")
        assert (box.screen, report(box.match)) == (live["prompt"]["id"], live)
        assert has_news or len(box.sim.buzzer.take_played()) <= 2  # whose turn it is, and no more


def test_a_game_is_not_set_aside_however_often_the_power_goes_on_one_page(box):
    page = box.start("tally").answer("roll").give(2).page
    for _ in range(6):
        assert box.restart().choose(text.CARRY_ON).page == page


def test_a_finished_game_is_told_once_more_and_then_makes_way(box):
    ending = wind_forward(box.start("deal"), 1).play_out().page
    assert box.restart().choose(text.CARRY_ON).page == ending
    assert box.press("a").screen == "notice"
    assert box.restart().screen == "notice"


def test_a_game_that_was_switched_off_on_its_end_screen_is_not_offered(box):
    wind_forward(box.start("deal")).press("menu").choose(text.POWER_OFF, text.POWER_OFF)
    assert box.restart().screen == "notice"
