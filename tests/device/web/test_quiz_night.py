"""A whole quiz night in real Chromium, from the upload to the download, through a killed box."""

import csv
from collections import Counter
from contextlib import closing

from tests.support.browser import chromium
from tests.support.owners_files import png
from tests.support.phone_pages import USUAL
from tests.support.real_box import RealRoom

SHEET = """round,question,answer,wrong1,wrong2,closest,points,picture
Maps,Whose flag is this?,Libya,Chad,Mali,,,libya.png
,What is the capital of Iceland?,Reykjavík,,,,3,
Sums,How many keys has a piano?,88,,,yes,2,
,Which is a prime?,Seven,Nine,Ten,,5,
"""
OWLS, FORMULA, MARKUP, LATE = TEAMS = "The Quizzical Owls", "=1+1", "<b>Bold</b>, Ltd", "Latecomers"
PHOTOS_WIDTH = "document.querySelector('.photo img')?.naturalWidth"


class Night:
    """The tally is told what each answer is worth, and asks the box nothing."""

    def __init__(self, room):
        self.room, self.tally, self.phones = room, Counter(), {}
        self.host = room.owner(USUAL)
        self.tv = room.tv((960, 540))

    def upload(self, name, data):
        with self.host.answered():
            file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
            self.host.page.set_input_files("input[type=file]", file)
        assert "fault" not in self.host.answers[-1]

    def join(self, *names):
        for name in names:
            self.phones[name], self.tally[name] = self.room.phone(name), 0

    def sees(self, tab, words):
        self.room.until(lambda: words in tab.text)

    def on_to(self, label):
        """The host reads on until the page has this button, and taps it."""
        host = self.host
        while (button := self.room.until(lambda: self._next_of(label))) != label:
            host.tap(button)
        host.tap(label)

    def _next_of(self, label):
        buttons = label, "Go on", "Standings"
        return next((each for each in buttons if self.host.button(each).count()), None)

    def answer(self, name, words, worth):
        phone = self.phones[name]
        self.room.until(lambda: phone.is_live and phone.kind == "asked")
        if phone.page.locator("input").count():
            phone.page.fill("input", words)
            words = "OK"
        assert phone.tap(words).answers[-1]["counted"]
        self.tally[name] += worth

    def kill_the_box(self):
        with self.room.power_cut():
            pass
        self.room.until(lambda: "code" in " ".join(self.room.lid()["words"]) and self.host.is_live)
        self.room.press(*self.room.lid()["code"], "a")


def test_an_uploaded_sheet_is_hosted_through_a_kill_and_its_download_matches_a_tally(tmp_path):
    with chromium() as browser, closing(RealRoom(browser, tmp_path)) as room:
        night = Night(room)
        host, tv = night.host.go("files"), night.tv
        night.upload("libya.png", png("green", (600, 300)))
        night.upload("Tuesday.csv", SHEET.encode())
        with host.go("host").answered():
            host.page.get_by_role("group", name="Tuesday").get_by_role("button").click()
        night.join(OWLS, FORMULA, MARKUP)
        night.sees(tv, MARKUP)
        host.tap("Start")

        night.on_to("Ask it")
        for tab in tv, night.phones[OWLS]:
            assert room.until(lambda tab=tab: tab.page.evaluate(PHOTOS_WIDTH)) == 600
        night.answer(OWLS, "Libya", 1)
        night.answer(FORMULA, "Chad", 0)
        night.sees(host, f"Waiting for {MARKUP}")
        host.button("Close the question").click()
        host.tap("Close the question")

        night.on_to("Ask it")
        night.answer(OWLS, " REYKJAVIK", 3)
        night.answer(FORMULA, "Rekyavik", 0)
        night.kill_the_box()
        night.sees(night.phones[FORMULA], "Rekyavik")
        night.sees(host, f"Waiting for {MARKUP}")
        assert "Reykjavík" not in host.text + tv.text
        night.sees(host.tap("Show me the answer"), "Reykjavík")
        night.answer(MARKUP, "Rekyavik", 0)
        night.on_to("Overrule a mark")
        host.tap("Wrong: Rekyavik")
        night.tally.update({FORMULA: 3, MARKUP: 3})

        night.join(LATE)
        night.on_to("Ask it")
        for name, guess, worth in (OWLS, "70", 0), (FORMULA, "100", 0), (MARKUP, "87", 2):
            night.answer(name, guess, worth)
        night.answer(LATE, "52", 0)
        night.on_to("Correct a score")
        host.tap(OWLS).page.fill(".game input", "-2")
        host.tap("OK")
        night.tally[OWLS] -= 2

        night.on_to("Ask it")
        for name in TEAMS:
            night.answer(name, *(("Nine", 0) if name == FORMULA else ("Seven", 5)))
        night.on_to("Show the result")
        night.sees(tv, "Final standings")
        host.tap("Go on")
        night.sees(tv, f"{MARKUP} wins!")
        night.sees(night.phones[OWLS], "Place 2 of 4")
        with host.tap("Finish").page.expect_download() as download:
            host.tap("Download the results")
        with open(download.value.path(), encoding="utf-8-sig", newline="") as file:
            rows = [(row["team"], int(row["points"])) for row in csv.DictReader(file)]

        # A spreadsheet takes a cell that starts with an apostrophe for text.
        names = {FORMULA: f"'{FORMULA}"}
        assert rows == [(names.get(name, name), n) for name, n in night.tally.most_common()]
        assert not [error for tab in room.tabs for error in tab.errors]
