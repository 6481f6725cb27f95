"""What a browser at /owner is sent: the door, or the sections and the sheet of one of them."""

from functools import cached_property
from typing import Any

from device.box import text as box_text
from device.box.owner_page import text
from device.box.owner_page.section import Parts, Section, find_sections
from device.box.owner_page.sheet import Sheet
from device.box.owner_page.tab import Message, Tab
from device.box.phones.text import PAGE_WORDS
from device.language import Viewer
from hal.journal import log


class Pages:
    """All are in the venue's language."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._states: dict[type, Any] = {}
        self._broken: set[str] = set()

    @cached_property
    def sections(self) -> dict[str, Section]:
        """None is loaded for a stranger."""
        return find_sections()

    @property
    def viewer(self) -> Viewer:
        """The same object, until the language or its file changes."""
        return self._parts.phones.pages.viewer(self._parts.languages.of_the_venue)

    def forget(self) -> None:
        self._states = {}

    def all_that_they_show(self) -> object:
        """As far as the box keeps count of it."""
        saves, preferences = self._parts.saves, self._parts.preferences
        counts = saves.session and saves.session.number, saves.changes, self._parts.worker.loads
        table = self._parts.phones.table
        return saves.session, counts, table.changes, table.request, preferences.settings

    def words(self) -> dict[str, str]:
        return {key: self.viewer.word(w) for key, w in (PAGE_WORDS | text.PAGE_WORDS).items()}

    def door(self, is_waiting: bool) -> Message:
        """It holds nothing of the owner's, not even the venue's name."""
        said = text.CONFIRM_AT_THE_BOX if is_waiting else text.HOW_TO_GET_A_CODE
        return {"language": self._parts.languages.of_the_venue, "door": self.viewer.word(said)}

    def draft(self, place: list[str]) -> Sheet:
        """A place that is in no section becomes the first section's."""
        shown = self._shown()
        if not place or place[0] not in shown:
            place[:] = [next(iter(shown))]
        key, *within = place
        sheet = Sheet(self.viewer, self._parts.languages.of_the_venue, key, within, self._states)
        shown[key].draft(sheet, self._parts)
        return sheet

    def for_a_tab(self, tab: Tab) -> Message:
        word = self.viewer.word
        try:
            pieces = self.draft(tab.place).pieces
        except Exception:
            # Raised to the loop, it would have the box apologise every second, game or no game.
            if (key := "".join(tab.place[:1])) not in self._broken:
                self._broken.add(key)
                log.exception("A fault in the owner's page")
                self._parts.faults.add("bug")
            pieces = [{"kind": "text", "text": word(text.WENT_WRONG), "tone": "warning"}]
        page: Message = {
            "language": self._parts.languages.of_the_venue,
            "venue": self._parts.preferences.settings.venue.name or word(box_text.NAME),
            "sections": [
                {"key": key, "title": word(section.title), "picture": section.picture}
                for key, section in self._shown().items()
            ],
            "place": [*tab.place],
            "pieces": pieces,
        }
        if tab.question:
            ticket, (question, answers) = tab.question
            page["ask"] = {
                "ticket": ticket,
                "text": word(question),
                "answers": [*map(word, answers)],
            }
        return page

    def _shown(self) -> dict[str, Section]:
        return {key: each for key, each in self.sections.items() if each.is_shown(self._parts)}
