"""Makes docs/pictures/phones.png, tv.png and table.png from games that are really played.

Run it as `python -m tests.page_pictures`. It needs Chromium, and Roboto to look like a phone.
"""

import random
from contextlib import closing
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

from tests.support.box import PLAIN, SimBox
from tests.support.browser import BoxPage, chromium
from tests.support.page_tour import NAMES, box_with_packs
from tests.support.party import Party
from tests.support.phone_pages import TV, Easel, room_for
from tests.support.served import ServedBox

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
PHONE, BEZEL, GAP = (360, 700), 10, 20
TAPS = 250
MIDDLE = 900
"""The width of the TV and the box, between two phones."""
DUNGEON = "Dungeons & Drinking"


def liveliness(page):
    """Half of the squares face up is best."""
    faces = [square["face"] for square in page.get("board", ())]
    return min(faces.count("up"), faces.count("down"))


def offers(page, part):
    return any(part in choice for choice in page.get("choices", ()))


def best_page(folder, game, is_wanted, language="en", on_the_tv=False):
    """Of those wanted, the one with the liveliest board, and the page's own words."""
    lot, seen = random.Random(1), []
    with closing(box_with_packs(folder / f"{game} {language} {on_the_tv}")) as box:
        party = Party(box)
        tv, phones = party.tv(), [party.phone(name, language=language) for name in NAMES[:4]]
        watched = [tv] if on_the_tv else phones
        titles = [title for title, _, _ in party.phones.table.lobby.offers()]
        phones[0].send(phones[0].message_for(phones[0].choices[titles.index(game)]))
        for _ in range(TAPS):
            if phones[0].page["kind"] == "result":
                break
            seen += [viewer.page for viewer in watched if is_wanted(viewer.page)]
            phone = next(phone for phone in phones if phone.choices)
            wanders = offers(phone.page, "square") and lot.random() < 0.5
            phone.send(phone.message_for(lot.choice(phone.choices[: None if wanders else 1])))
    return max(seen, key=liveliness), watched[0].messages[0]["words"]


def photograph(easel, page, words):
    easel.show(page, words=words)
    if easel.page.locator(".costly").count():
        easel.tab.click(".costly")
    easel.page.evaluate("document.activeElement.blur()")
    return Image.open(BytesIO(easel.page.screenshot()))


def rounded(size, radius):
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *size), radius, fill=255)
    return mask


def side_by_side(screens):
    width, height = (side + 2 * BEZEL for side in PHONE)
    sheet = Image.new("RGBA", (len(screens) * (width + GAP) - GAP, height))
    for n, screen in enumerate(screens):
        left = n * (width + GAP)
        ImageDraw.Draw(sheet).rounded_rectangle((left, 0, left + width - 1, height), 26, "#3a3540")
        sheet.paste(screen, (left + BEZEL, BEZEL), rounded(PHONE, 16))
    return sheet


def a_moment_of_deal(folder):
    """Both displays, the TV's page, and the pages of two phones, the first of which is to move."""
    lot = random.Random(1)
    with closing(SimBox(folder, seed=3)) as box:
        party = Party(box)
        languages = zip(NAMES, ("en", "en", "de", "en"), strict=False)
        tv, phones = party.tv(), [party.phone(name, language=code) for name, code in languages]
        phones[0].tap("Deal or No Drink", "Start")
        while True:
            phone = next(phone for phone in phones if phone.choices)
            if phone is phones[1] and offers(phone.page, "square") and liveliness(phone.page) > 7:
                break
            wanders = offers(phone.page, "square")
            phone.send(phone.message_for(lot.choice(phone.choices[: None if wanders else 1])))
        box.wait(8)
        pages = [(each.page, each.messages[0]["words"]) for each in (tv, phone, phones[2])]
        return box.sim.oled.frame, box.sim.matrix.frame, *pages


def the_box(browser, oled, matrix):
    """As the simulator's page draws it."""
    with closing(ServedBox()) as box:
        box.look_like(PLAIN.hardware)
        box.hardware.matrix.show(matrix)
        box.hardware.oled.show(oled)
        tab = BoxPage(browser, box.url)
        tab.page.set_viewport_size({"width": 1280, "height": 720})
        tab.until(lambda: tab.oled() == oled)
        return Image.open(BytesIO(tab.page.locator("#box").screenshot()))


def one_table(tv, box, left, right):
    tv, box = (p.resize((MIDDLE, MIDDLE * p.height // p.width), Image.LANCZOS) for p in (tv, box))
    phones = [side_by_side([screen]) for screen in (left, right)]
    x, y = phones[0].width + 2 * GAP, tv.height + 2 * BEZEL + GAP
    sheet = Image.new("RGBA", (2 * x + MIDDLE, y + box.height))
    frame = (x - BEZEL, 0, x + MIDDLE + BEZEL - 1, tv.height + 2 * BEZEL - 1)
    ImageDraw.Draw(sheet).rounded_rectangle(frame, BEZEL, "#3a3540")
    sheet.paste(tv, (x, BEZEL))
    sheet.paste(box, (x, y), rounded(box.size, 28))
    for phone, edge in zip(phones, (0, sheet.width - phones[0].width), strict=True):
        sheet.paste(phone, (edge, (sheet.height - phone.height) // 2))
    return sheet


def main():
    with TemporaryDirectory() as name, chromium() as browser:
        folder = Path(name)
        wanted = [
            ("Deal or No Drink", lambda page: offers(page, "square")),
            (DUNGEON, lambda p: offers(p, "square") and offers(p, "cost")),
            ("Trading Card Dungeon", lambda page: offers(page, "share")),
            ("Ring of Fire", lambda page: page["kind"] == "news" and page.get("alert"), "de"),
        ]
        on_the_tv = best_page(
            folder,
            DUNGEON,
            lambda page: page["kind"] == "news" and "picture" in page,
            on_the_tv=True,
        )
        oled, matrix, of_the_tv, *of_the_phones = a_moment_of_deal(folder / "table")
        box = the_box(browser, oled, matrix)
        with room_for(browser, box_with_packs(folder / "pictures")) as room:
            phone = Easel(room, "p", PHONE)
            screens = [photograph(phone, *best_page(folder, *each)) for each in wanted]
            side_by_side(screens).save(FOLDER / "phones.png", optimize=True)
            television = Easel(room, "tv", TV)
            pair = [photograph(phone, *each) for each in of_the_phones]
            table = one_table(photograph(television, *of_the_tv), box, *pair)
            table.save(FOLDER / "table.png", optimize=True)
            tv = photograph(television, *on_the_tv)
            tv.resize((1280, 720), Image.LANCZOS).save(FOLDER / "tv.png", optimize=True)


if __name__ == "__main__":
    main()
