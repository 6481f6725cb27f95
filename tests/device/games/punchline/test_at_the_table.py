"""Punchline on the box, on phones and on the TV."""

import re
import unicodedata

import pytest

from device.box.drawing.font import SMALL
from device.box.drawing.layout import pages
from device.box.phones.seating import throw_out
from device.games import load
from device.games.punchline import board, screens, text
from device.games.punchline.openers import OPENERS
from device.games.punchline.steps import Counted, Entry, Outcome
from device.games.punchline.wording import legible
from device.language import Viewer
from device.language.library import OURS
from device.language.names import SHIPPED
from device.lights import SEAT_COLOURS
from device.session.moves import Called
from device.session.view import Words
from tests.pace.model import measure
from tests.support.party import Party
from tests.support.table import NAMES, each, start
from tests.support.told import shows, teach_everything

LINES = ("a goat", "my uncle", "soup", "the moon")


def table(box, with_phones=4, bots=0):
    party = Party(teach_everything(box, load("punchline")))
    phones, tv = [party.phone(name) for name in NAMES[:4]], party.tv()
    phones[0].tap("Punchline", *["Add a bot"] * bots, "Start")
    for phone in phones[with_phones:]:
        phone.drop()
    box.read_on()
    return phones[:with_phones], tv


def write(phones, lines=LINES):
    for phone, line in zip(phones, lines, strict=False):
        phone.type(line)


def vote(phone, line):
    [choice] = [choice for choice in phone.choices if line in choice["label"]]
    phone.send(phone.message_for(choice))


def test_on_the_box_alone_a_round_takes_two_presses_and_any_steering(box):
    teach_everything(box, load("punchline")).seat(*NAMES).start("punchline", 6)
    assert (box.screen, shows(box, "Ada first")) == ("aloud", True)
    box.press("a", "down", "a")
    assert (box.screen, shows(box, "Round 2/5. Bo first")) == ("aloud", True)
    assert each(box.match, "stars") == [0, 1, 0, 0, 0, 0]
    assert box.press("a").highlighted == ["Bo ★1"]


@pytest.mark.parametrize("bots", [(), (1, 2)])
def test_a_alone_plays_it_to_one_winner(box, bots):
    box.start("punchline", 6, bots)
    for _ in range(40):
        if box.screen != "over":
            box.press("a")
    assert (box.screen, len(box.match.state.winners)) == ("over", 1)


def test_who_wrote_which_changes_nothing_on_the_box_the_tv_or_a_third_phone(switch_on):
    def seen(lines):
        box, frames = switch_on(), []
        phones, tv = table(box)
        box.watcher = lambda box, press: frames.append((box.sim.oled.frame, box.sim.matrix.frame))
        write(phones, lines)
        box.wait(12)
        for phone in phones[:3]:
            vote(phone, "the moon")
        pages = [m["page"] for each in (tv, phones[3]) for m in each.messages if "page" in m]
        assert "my uncle" in tv.text
        return frames, [page | {"number": None, "invitation": None} for page in pages]

    assert seen(LINES) == seen(("soup", "a goat", "my uncle", "the moon"))


def test_the_reveal_is_on_every_display_and_stays_on_the_tv_while_a_theme_is_picked(box):
    (ada, bo, cy, di), tv = table(box)
    write([ada, bo, cy, di])
    lid = []
    box.watcher = lambda box, press: lid.append(box.text)
    for phone, line in ((ada, "soup"), (bo, "soup"), (cy, "a goat"), (di, "soup")):
        vote(phone, line)
    news = [m["page"] for m in bo.messages if m.get("page", {}).get("kind") == "news"][-1]
    best = news["reveal"][0]
    assert (best["label"], best["players"][0]["name"], best["wins"]) == ("★★★ soup", "Cy", True)
    assert "choices" not in news, "no phone can take it from the others"
    assert any("★★★ soup: Cy" in words for words in lid)
    assert (bo.page["title"], tv.page["reveal"]) == ("Next theme?", news["reveal"])
    assert bo.page["text"] == ["Best line: Cy"]


def test_somebody_with_no_phone_speaks_votes_on_the_box_and_can_win(box):
    phones, _ = table(box, with_phones=3)
    write(phones)
    assert box.wait(screens.TO_WRITE).screen == "aloud"
    assert shows(box, "Now aloud: Di")
    box.press("a")
    for phone in phones:
        vote(phone, "What Di said")
    assert (box.screen, shows(box, "Di")) == ("shield", True)
    box.press("a", "a")
    assert (each(box.match, "stars")[3], sum(each(box.match, "stars"))) == (3, 4)


def test_a_silent_phone_passes_and_the_others_play_on(box):
    phones, _ = table(box)
    write(phones[:3])
    box.wait(screens.TO_WRITE)
    assert len(phones[3].choices) == 4


def test_an_empty_line_is_no_pass(box):
    [ada, *_], _ = table(box)
    assert (bool(ada.type("  ").notice), "field" in ada.page) == (True, True)


@pytest.mark.parametrize("bots", [0, 2])
def test_it_does_not_play_on_to_an_empty_room(switch_on, bots):
    box = switch_on(lit=False)
    table(box, bots=bots)
    assert box.wait(1800).match.state.turns <= 1


@pytest.mark.parametrize("rude", ["oh rude thing", unicodedata.normalize("NFD", "très rude 🦙")])
def test_a_line_that_was_struck_out_stays_so_to_the_end_screen(box, rude):
    (ada, *others), tv = table(box)
    write([ada, *others], ("oh", "pass", "pass", "pass"))
    for phone in (ada, *others):
        phone.send(phone.message_for(phone.choices[0]))
    write([ada, *others], (rude, *LINES[1:]))
    assert "rude" in tv.text
    throw_out(box.box.saves.evening.phone_of("Ada"), box.box.saves, with_its_words=True)
    box.wait(0.1).read_on()
    shown = []
    box.watcher = lambda box, press: shown.extend([box.text, tv.text, others[0].text])
    for phone in others:
        vote(phone, "***")
    while box.screen != "over":
        phone = next(phone for phone in others if phone.choices)
        phone.send(phone.message_for(phone.choices[0]))
        box.read_on()
    assert "“***”" in tv.text
    assert [words for words in shown if "rude" in words] == []


@pytest.mark.parametrize(
    "line",
    ["🦙🦙", "nice 🦙", "안녕", "สวัสดี", "مرحبا", "Żółć, ça?", "гуска", "ラーメン屋々", "שלום"],
)
def test_the_box_points_to_a_phone_for_just_the_lines_that_it_cannot_draw(line):
    assert ("see a phone" in legible(line)) == (SMALL.drawable(line) != line)


def test_a_phone_shows_a_line_in_any_script_as_it_was_typed(box):
    phones, _ = table(box)
    write(phones, ("🦙🦙", "<b>안녕</b>", "soup", "the moon"))
    assert {"🦙🦙", "<b>안녕</b>"} < {choice["label"][3:] for choice in phones[3].choices}
    assert "phone" not in phones[3].text


@pytest.mark.parametrize("lines", range(1, 9))
def test_each_line_has_a_bar_of_its_own_inside_the_ring_and_more_votes_are_taller(lines):
    players = start("punchline", 8, "box").state.seated[:lines]
    votes = [7, 1, *[0] * 6]
    counted = Counted(None, [Outcome(Entry([p], "x"), votes[p.seat]) for p in players])
    inside, *bars = board.result(counted)
    colour_at = {cell: light.colours[0] for light in bars for cell in light.cells}
    sizes = [[*colour_at.values()].count(SEAT_COLOURS[p.seat]) for p in players]
    assert len(colour_at) == sum(len(light.cells) for light in bars)
    assert set(colour_at) < set(inside.cells)
    assert (sizes == sorted(sizes, reverse=True), len(set(sizes))) == (True, min(lines, 3))


def test_the_venues_openers_come_first_and_are_then_a_theme(switch_on, tmp_path):
    (tmp_path / "packs").mkdir()
    (tmp_path / "packs" / "house.csv").write_text(
        "kind,text\nprompt,Our cat...\nprompt,Our dog...\n"
    )
    phones, tv = table(switch_on(lit=False, packs=tmp_path / "packs").read_on())
    openers = {tv.page["title"]}
    write(phones, ["soup"] * 4)
    for phone in phones:
        phone.tap("House specials")
    assert openers | {tv.page["title"]} == {"Our cat...", "Our dog..."}


def test_with_phones_everybody_acts_every_30_seconds_and_it_takes_under_ten_minutes():
    pace = measure("punchline", phones=True, seeds=2)
    assert (pace.longest_wait <= 30, pace.longest_game < 10, pace.hurried) == (True, True, [])


def test_on_the_box_alone_it_takes_under_ten_minutes():
    pace = measure("punchline", seeds=2)
    assert (pace.longest_game < 10, pace.hurried) == (True, [])


def test_on_the_box_alone_a_latecomer_joins_the_opener_that_is_on_show(box):
    opener = box.start("punchline", 3).match.state.opener
    box.box.session.submit(None, box.box.session.number, Called("join", "Zed"))
    box.wait(0.1).read_on().press("a").read_on()
    assert (box.screen, shows(box, "Zed"), box.match.state.opener) == ("best", True, opener)


@pytest.mark.parametrize("code", SHIPPED)
def test_every_opener_fits_one_page_with_who_speaks_first_or_the_hint_to_think(code):
    viewer, first = Viewer(language=OURS.catalogue(code)), text.ALL_SAY(name="Wilhelmina")
    shown = [Words(opener, first) for opener in OPENERS]
    shown += [Words(opener, text.NO_PHONE(), "punchline/write") for opener in OPENERS]
    assert [words for words in map(viewer.word_fields, shown) if len(pages(words)) > 1] == []


def test_the_clock_on_the_box_cannot_be_read_as_part_of_the_count_beside_it(box):
    table(box)
    assert re.search(r"1:\d\d +4 to answer", box.text)
