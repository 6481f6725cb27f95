"""A section with every kind of piece, to try the frame of the owner's page."""

from device.box.owner_page.outcomes import Ask, Download, Say, Work
from device.box.owner_page.section import Section
from device.box.phones.draft import Draft
from device.errors import Refused
from device.session.view import Words

MARKUP = "<img src=x onerror=alert(1)>"
FILE = bytes(range(256)) * 1000


class Sample:
    """`done` lists what its actions were asked to do."""

    def __init__(self, box):
        self.done, self.name, self.is_on, self.size, self.question = [], "Crown", False, "pint", 1
        section = Section("Sample", "common/dice", -1, self.draft, told_the_time=self.note)
        pages = box.box.owners_page.pages
        pages.sections = {"sample": section, **pages.sections}
        self.time = None

    def note(self, parts, time):
        self.time = time

    def draft(self, sheet, parts):
        sheet.text(f"At {'/'.join(sheet.place)}: {MARKUP}")
        sheet.text("Mind the step.", "warning")
        sheet.heading("Controls")
        card = sheet.card("The bar", "As guests see it", "common/drink")
        card.field("Name", self.name, self.rename, "On every screen", longest=40)
        card.switch("Open late", self.is_on, lambda on: setattr(self, "is_on", on), "Past midnight")
        sizes = {"half": "A half", "pint": "A pint"}
        card.select("Size", sizes, self.size, lambda size: setattr(self, "size", size))
        card = sheet.card("Its figures")
        card.values([("Nights", 12), ("Longest game", "41 minutes")])
        card.chart("Played", [("Deal", 30, "30 games"), ("Quiz", 9, "9 games")])
        card.button("Download", lambda: Download("night.csv", FILE), style="primary")
        card.button("Wipe", lambda: self.done.append("wipe"), "It cannot be undone.", "danger")
        card.link("Deeper", "a/b", "2")
        table = sheet.table("Teams", ["Team", "Score", "Answer", "Do"])
        for team in ("Quizzly Bears", MARKUP):
            row = table.row(team, 7, "Paris", tone="good" if team != MARKUP else "")
            row.button("Remove", lambda team=team: self.done.append(team))
        sheet.pager(2, 5, "rows")
        sheet.upload("Choose files", self.take, self.check, "Up to 1 MB", several=True)
        draft = Draft(sheet.viewer, sheet.language)
        draft.say("asked", Words(f"Question {self.question}", "Who is right?", "quiz/cover"))
        draft.meaning.append(self.question)
        draft.choice("Next question", lambda: setattr(self, "question", self.question + 1))
        draft.field("Score", "0", self.done.append, lowest=0, highest=99)
        sheet.game(draft)

    def rename(self, name):
        if not name:
            raise Refused("a name needs a letter")
        self.name = name

    def check(self, name, size):
        if size > 1_000_000:
            raise Refused("it is too large")

    def take(self, received):
        def keep(data):
            self.done.append((received.name, data))
            return Say("Taken.")

        read = Work(received.path.read_bytes, keep)
        return Ask("Really?", {"Yes": lambda: read}) if received.name == "ask" else read
