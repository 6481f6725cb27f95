"""A limit follows its person through names, tables, restarts and damage."""

import random
import re
import sqlite3
from contextlib import closing

import pytest

from device import games
from device.box import text
from device.games.deal import text as deal
from device.session import text as session_text
from device.store.files import NAME
from tests.device.box import guests
from tests.device.box.guests import add_to_count, dealing, end_game, from_the_menu, join, leave
from tests.support.box import venue

TALLY = games.cover("tally").title
DRINKING_GAMES = [game for game in games.GAMES if games.load(game).drinking]
ALCOHOL = r"\d+ sips?\b"


def gets(box, name):
    page = add_to_count(box, name, 1).news
    box.read_on()
    return page.removeprefix(session_text.GETS(name=name, drinks=""))


def press_a_until(box, arrived):
    for _ in range(60):
        if arrived():
            return box
        box.press("a")
    raise AssertionError(f"A alone gets no further than {box.screen}: {box.text}")


@pytest.fixture(params=["1 water", "1 point"])
def spared(request):
    """What Abigail is handed: she has reached the cap, or is not drinking."""
    return request.param


@pytest.fixture
def table(switch_on, spared):
    box = switch_on(settings=venue(evening_cap=3), lit=False).seat("Abigail", "Bo", "Cy")
    box.start("tally", 3)
    if spared == "1 water":
        return add_to_count(box, "Abigail", 3).read_on()
    return guests.toggle_drinking(box, "Abigail")


def test_saying_no_to_drink_and_then_typing_a_name_still_means_no_and_shows(box):
    box.set_up("tally").choose(text.WHO_DRINKS).press("a").set(text.DRINKING, text.NO)
    assert text.ON_POINTS(name="Dan") in box.choose(text.CHANGE_NAME).type("Dan\n").press("a").text
    assert gets(box.press("b").choose(text.START).read_on(), "Dan") == "1 point"


def test_it_still_means_no_if_the_name_is_that_of_somebody_who_drank_before(switch_on):
    box = switch_on(lit=False).seat("Ada", "Bo", "Dan").start("tally", 3)
    end_game(leave(add_to_count(box, "Dan", 1).read_on(), "Dan").read_on()).choose(TALLY)
    box.choose(text.PLAYERS).dial(3).press("a").choose(text.WHO_DRINKS).press("down", "down", "a")
    box.set(text.DRINKING, text.NO).choose(text.CHANGE_NAME).type("Dan\n").press("a", "b")
    assert gets(box.choose(text.START).read_on(), "Dan") == "1 point"


def test_a_renamed_seat_keeps_its_limit_and_so_does_the_old_name(table, spared):
    guests.name_seat(end_game(table).choose(TALLY), 0, "Abby").press("a", "b")
    assert gets(table.choose(text.START).read_on(), "Abby") == spared
    assert gets(join(table, "Abigail").read_on(), "Abigail") == spared


def test_whoever_leaves_and_then_joins_with_a_alone_is_themselves_again(table, spared):
    from_the_menu(leave(table, "Abigail").read_on(), text.JOIN_OR_LEAVE, text.SOMEONE_JOINS)
    assert gets(table.press("a").read_on(), "Abigail") == spared


@pytest.mark.parametrize("pause", ["power cut", "quiet"])
@pytest.mark.parametrize("between_games", [True, False])
def test_after_a_pause_a_alone_keeps_a_table_that_has_a_limit(table, spared, pause, between_games):
    box = end_game(table) if between_games else table
    box.restart() if pause == "power cut" else box.wait(box.settings.idle.abandoned + 1)
    press_a_until(box, lambda: box.screen in ("games", "turn"))
    if box.screen == "games":
        box.choose(TALLY, text.START).read_on()
    assert gets(box, "Abigail") == spared


@pytest.mark.parametrize("same_evening", [True, False])
@pytest.mark.parametrize("way", ["set-up", "joining"])
def test_a_new_table_asks_whether_a_known_name_is_on_the_same_evening(
    table, spared, same_evening, way
):
    box = from_the_menu(end_game(table), text.NEW_TABLE, text.NEW_TABLE).restart().set_up("tally")
    if way == "set-up":
        guests.name_seat(box, 1, "abigail")
    else:
        join(box.choose(text.START).read_on(), "Abigail")
    assert text.SAME_EVENING in box.text
    box.press("a") if same_evening else box.choose(text.START_AFRESH)
    if way == "set-up":
        box.press("b").choose(text.START)
    assert gets(box.read_on(), "Abigail") == (spared if same_evening else "1 sip")


def test_a_new_table_is_not_dealt_the_name_of_somebody_with_a_limit(switch_on):
    for seed in range(6):
        box = switch_on(seed=seed, lit=False).start("tally", 8)
        names = {player.name for player in box.match.state.players}
        for name in names:
            add_to_count(box, name, 1).read_on()
        from_the_menu(end_game(box), text.NEW_TABLE, text.NEW_TABLE)
        assert not names & {person.name for person in box.evening.playing}


def test_names_typed_before_any_game_do_not_pass_to_strangers(box):
    box.set_up("deal").choose(text.TYPE_NAMES).type("Sam\n").restart()
    assert "Sam" not in press_a_until(box, lambda: box.match).match.setup.players


def test_a_round_spares_by_name_whoever_is_out_has_left_or_waits_to_join(switch_on):
    box = switch_on(settings=dealing("take1", max_shots=1, alts=0), lit=False)
    box.seat("Uma", "Bo", "Cy", "Di").start("deal", Cards=text.REAL)
    guests.toggle_drinking(box, "Uma").answer(1).answer("take1").answer(2)
    assert deal.ONLY_THESE_DRINK(names="Bo, Cy, Di") in box.answer("waterfall").text
    leave(box.answer("ok"), "Uma").read_on()
    assert session_text.ALL_BUT(names="Uma", drinks="1 sip") in box.answer(3).give("social").text


def zero_the_first_page(folder):
    with (folder / NAME).open("r+b") as file:
        file.write(bytes(4096))


def run_sql(statement):
    def damage(folder):
        with closing(sqlite3.connect(folder / NAME)) as db, db:
            db.execute(statement)

    return damage


DAMAGE = [
    zero_the_first_page,
    lambda folder: (folder / NAME).write_bytes(b""),
    lambda folder: (folder / NAME).unlink(),
    run_sql("UPDATE kept SET value = '[' WHERE key = 'evening'"),
    run_sql("UPDATE steps SET entry = '[', snapshot = '['"),
    run_sql("DELETE FROM steps WHERE seq > (SELECT min(seq) FROM steps)"),
]


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_to_the_saves_lifts_nobodys_limit(table, spared, damage):
    table.close()
    damage(table.folder)
    table.switch_on()
    press_a_until(table, lambda: table.screen in ("games", "turn"))
    if table.screen == "games":
        table.choose(TALLY)
        press_a_until(table, lambda: table.screen == "turn")
    assert gets(table, "Abigail") == spared


class Minder:
    """A watcher that fails if any screen tells one person to drink, whatever she is called."""

    def __init__(self, name):
        self.name, self.rounds_seen = name, 0

    def __call__(self, box, press):
        match, page = box.match, box.page
        if not match or box.screen in ("join", "name"):
            return
        her = next((p for p in match.state.players if p.name == self.name), None)
        if her is None:
            return
        assert not re.search(rf"\b{self.name}(, \w+)*(:| just got) {ALCOHOL}", self._less(page)), (
            page
        )
        assert not re.search(f"Everyone: {ALCOHOL}|all drink", page), page
        if re.search(f"All but [^:]*: {ALCOHOL}|The rest drink", page):
            assert self.name in page, page
        assert not re.search(rf"only these drink: [^.]*\b{self.name}\b", page), page
        asked = guests.is_asking(box) and match.prompt.player is her
        if asked and match.prompt.id != "target" and box.screen != "dig":
            page = page.removeprefix(box.news)
            others = "|".join(p.name for p in match.state.players if p is not her)
            assert not re.search(ALCOHOL, re.sub(f"({others}).*", "", page)), page
        self.rounds_seen += bool(re.search(ALCOHOL, page))

    def _less(self, page):
        return page.replace(f"All but {self.name}", "")


class Mishaps:
    """All that can befall her, with nobody choosing anything but what the cursor offers."""

    def __init__(self, box, rng, game):
        self.box, self.rng, self.game, self.her = box, rng, game, box.watcher
        self.table = guests.Guests(box, rng)

    def one(self):
        rare = [
            self.step_outside,
            self.rename,
            self.new_table,
            self.restart,
            self.rest,
            self.damage,
        ]
        if self.box.match.state.over or self.rng.random() < 0.12:
            self.rng.choice(rare[1:] if self.box.match.state.over else rare)()
            self.to_a_game()
        elif self.box.screen == "over":
            self.box.press("a")
        else:
            self.table.play()

    def to_a_game(self):
        box = self.box
        while not box.match or box.screen in ("resume", "notice", "table", "message"):
            box.choose(games.cover(self.game).title) if box.screen == "games" else box.press("a")
        playing = [each.name for each in (*box.match.state.players, *box.match.queued)]
        assert self.her.name in playing

    def step_outside(self):
        box, name = self.box, self.her.name
        if not any(p.name == name and not p.leaving for p in box.match.state.seated):
            return
        guests.to_the_question(box)
        if box.screen == "over" or box.box.showing.screen.takes_text:
            return
        leave(box, name)
        while name in [player.name for player in box.match.state.seated] and box.screen != "over":
            self.table.play()
        if not guests.to_the_question(box).match.state.over:
            from_the_menu(box, text.JOIN_OR_LEAVE, text.SOMEONE_JOINS).press("a")
        if box.screen == "refused":
            guests.close_the_menu(box)
        if name not in [each.name for each in (*box.match.state.seated, *box.match.queued)]:
            self.to_the_set_up().choose(text.PLAYERS).dial(4).press("a")
            self.sit_down(3, name)

    def to_the_set_up(self):
        box = self.to_the_list()
        return box.choose(games.cover(self.game).title)

    def to_the_list(self):
        box = self.box.read_on() if self.box.match.state.over else self.box
        if box.box.showing.screen.takes_text:
            box.press("b")
        return from_the_menu(box, text.OTHER_GAME) if box.match.state.over else end_game(box)

    def sit_down(self, seat, name):
        box = guests.name_seat(self.box, seat, name)
        self.her.name = name
        press_a_until(box, lambda: box.screen == "seats").press("b").choose(text.START)

    def rename(self):
        names = [person.name for person in self.to_the_set_up().evening.playing]
        self.sit_down(names.index(self.her.name), f"Abi{self.rng.choice('abcdef')}")

    def new_table(self):
        box = from_the_menu(self.to_the_list(), text.NEW_TABLE, text.NEW_TABLE)
        press_a_until(box, lambda: box.screen == "games").choose(games.cover(self.game).title)
        box.press("a")
        self.sit_down(self.rng.randrange(4), self.her.name)

    def restart(self):
        self.box.restart()

    def rest(self):
        self.box.wait(self.box.settings.idle.abandoned + 1).press("a")

    def damage(self):
        self.box.close()
        self.rng.choice(DAMAGE)(self.box.folder)
        self.box.switch_on()


@pytest.mark.parametrize("seed", guests.seeds(1))
@pytest.mark.parametrize("game", DRINKING_GAMES)
@pytest.mark.sweep(one_in=8)
def test_no_mishap_has_a_screen_tell_her_to_drink(table, spared, game, seed):
    box = end_game(table).choose(games.cover(game).title).choose(text.PLAYERS).dial(4).press("a")
    box.watcher = Minder("Abigail")
    mishaps = Mishaps(box.choose(text.START).read_on(), random.Random(f"{game}{seed}"), game)
    for _ in range(250):
        mishaps.one()
    assert box.watcher.rounds_seen, "the others drank, so the screens were read rightly"
