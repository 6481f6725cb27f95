"""Remake the pictures in docs/ from the simulator: python -m tests.pictures"""

import tempfile
from contextlib import closing
from pathlib import Path

from PIL import Image

from device.language.names import SHIPPED
from hal.sim.gif import write_gif
from hal.sim.photo import photo
from tests.support.box import NO_MATRIX, PAGES, PLAIN, POCKET, SimBox
from tests.support.browser import BoxPage, chromium
from tests.support.party import Party
from tests.support.served import ServedBox
from tools.table_card import table_card

DOCS = Path(__file__).parent.parent / "docs"
CARDS = DOCS / "table-cards"
SEED = 3
NAMES = ["Ida", "Sam", "Priya", "Jonas", "Mei", "Tom", "Olga", "Luca"]


def shot(box):
    return photo(box.sim.oled.frame, box.sim.matrix.frame)


def play_until(box, screen, turn=0):
    """To the first such screen from that turn on, with everyone playing like the bot."""
    while box.screen != screen or box.match.state.turns < turn:
        assert box.screen != "over", f"no {screen} screen came up"
        if box.screen in PAGES or not box.match.prompt.options:
            box.press("a")
        else:
            box.give(box.match.bot_answer())
    return box


def playing(root, game, screen, turn=0, settings=PLAIN, players=4, wait=2.2):
    box = SimBox(Path(tempfile.mkdtemp(dir=root)), SEED, settings).seat(*NAMES)
    play_until(box.start(game, players), screen, turn).script.wait(wait)
    return box


def stacked(*pictures):
    width, height = pictures[0].size
    stack = Image.new("RGB", (width, len(pictures) * height))
    for n, picture in enumerate(pictures):
        stack.paste(picture, (0, n * height))
    return stack


def fight(root):
    box = playing(root, "cards", "fight", 15, players=3)
    odds = shot(box)
    box.give("attack").press("down").tap("a").script.wait(1.8)
    return stacked(odds, shot(box))


def dungeon(root):
    box = playing(root, "dungeon", "turn", 12, wait=0.5)
    overview = shot(box)
    return stacked(overview, shot(box.wait(1.6)))


def tally(root):
    box = SimBox(Path(tempfile.mkdtemp(dir=root)), SEED).seat(*NAMES)
    box.start("tally", 3, Life_or_score="20 life").answer("score:Ida").answer(-6)
    change = shot(box.press("right", "a", "down", "down"))
    resting = shot(box.press("a"))
    return stacked(resting, change, shot(box.answer("die").give(20).wait(1)))


def key_of_cards(root):
    box = playing(root, "cards", "turn", players=3).press("menu").choose("What now?")
    while box.screen != "key":
        box.press("a")
    return box.wait(1)


def typing(root):
    box = SimBox(Path(tempfile.mkdtemp(dir=root)), SEED).set_up("deal").choose("Type your names")
    return box.press("down", "right", "right", "a")


def quiz(root):
    box = playing(root, "quiz", "commit", 5, wait=0)
    question, ticks = shot(box), shot(box.press("a", "a", "down", "a"))
    return stacked(question, ticks, shot(play_until(box.press("a", "a"), "turn", 8).wait(0.1)))


def potato(root):
    box = playing(root, "potato", "holder", 2).press("a").wait(4).press("a").wait(3)
    held = shot(box)
    box.script.wait(box.time_left + 0.5)
    return stacked(held, shot(box))


def liars(root):
    box = playing(root, "liars", "bid")
    while not box.match.state.bid or box.match.state.current.seat:
        play_until(box.give(box.match.bot_answer()), "bid")
    bidding, lifted = shot(box), []
    box.watcher = lambda box, press: box.screen == "unveil" and lifted.append(shot(box))
    box.give("liar")
    return stacked(bidding, lifted[len(lifted) // 2])


def punchline(root):
    box = SimBox(Path(tempfile.mkdtemp(dir=root)), SEED)
    party = Party(box)
    phones = [party.phone(name) for name in NAMES[:4]]
    phones[0].tap("Punchline", "Start")
    box.read_on()
    for phone, line in zip(phones, ("My uncle", "A goat", "The soup", "Tuesdays"), strict=True):
        phone.type(line)
    box.read_on()
    shots = []
    box.watcher = lambda box, press: box.screen == "news" and shots.append(shot(box))
    for phone, line in zip(phones, ("A goat", "The soup", "A goat", "A goat"), strict=True):
        phone.send(phone.message_for(next(c for c in phone.choices if line in c["label"])))
    return stacked(shot(playing(root, "punchline", "aloud")), shots[0])


def ring_and_likely(root):
    box = playing(root, "ring", "turn", 10)
    while not (box.match.state.rule and box.match.state.closing_turned):
        play_until(box, "turn", box.match.state.turns + 1)
    resting = shot(box.press("right").wait(0.1))
    return stacked(resting, shot(box.press("a")), shot(playing(root, "likely", "news")))


def film(box, turns):
    """Each picture of so many turns, with its milliseconds, at the pace of a table."""
    moments, tap = [(box.sim.clock.time, shot(box))], box.script.tap
    box.watcher = lambda box, press: moments.append((box.sim.clock.time, shot(box)))
    box.script.tap = lambda button: (box.script.wait(1.7 if button == "a" else 0.2), tap(button))
    play_until(box, box.screen, box.match.state.turns + turns).wait(0.5)
    hundredths = [round(100 * at) for at, _ in moments]
    for (_, picture), start, end in zip(moments, hundredths, hundredths[1:], strict=False):
        if end > start:
            yield 10 * (end - start), picture


def animation(root):
    frames = [
        *film(playing(root, "deal", "pick", 4, wait=0), 2),
        *film(playing(root, "dungeon", "turn", 4, wait=0), 2),
        *film(playing(root, "cards", "turn", 15, players=3, wait=0), 2),
    ]
    with open(DOCS / "pictures" / "play.gif", "wb") as file:
        write_gif(file, frames)


def pocket(root, browser):
    """The simulator's page, as it shows the pocket build."""
    frame = playing(root, "dungeon", "turn", 12, POCKET).sim.oled.frame
    with closing(ServedBox()) as box:
        box.look_like(POCKET.hardware)
        box.hardware.oled.show(frame)
        tab = BoxPage(browser, box.url)
        tab.page.set_viewport_size({"width": 768, "height": 400})
        tab.until(lambda: tab.oled() == frame)
        tab.page.locator("#box").screenshot(path=DOCS / "pictures" / "pocket.png")


def printed_card(browser, code, paper):
    with browser.new_page() as page:
        page.set_content(table_card(code))
        return page.pdf(format=paper)


def main():
    with tempfile.TemporaryDirectory() as root:
        stills = {
            "deal": shot(playing(root, "deal", "pick", 7)),
            "deal-choice": shot(playing(root, "deal", "shots")),
            "dungeon": dungeon(root),
            "dungeon-key": shot(playing(root, "dungeon", "key")),
            "dungeon-crone": shot(playing(root, "dungeon", "crone")),
            "dungeon-no-matrix": shot(playing(root, "dungeon", "turn", 12, NO_MATRIX)),
            "cards-map": shot(playing(root, "cards", "turn", 15, players=3)),
            "cards-key": shot(key_of_cards(root)),
            "cards-fight": fight(root),
            "tally": tally(root),
            "quiz": quiz(root),
            "potato": potato(root),
            "liars": liars(root),
            "punchline": punchline(root),
            "ring-and-likely": ring_and_likely(root),
            "names": shot(typing(root)),
        }
        animation(root)
    for name, picture in stills.items():
        picture.save(DOCS / "pictures" / f"{name}.png", optimize=True)
    with tempfile.TemporaryDirectory() as root, chromium() as browser:
        pocket(root, browser)
        for code in SHIPPED:
            (CARDS / f"{code}.html").write_text(table_card(code), encoding="utf-8")
            (CARDS / f"{code}.pdf").write_bytes(printed_card(browser, code, "A4"))


if __name__ == "__main__":
    main()
