"""The section that says how each part of the box is doing."""

import shutil
from contextlib import suppress

from device import __version__
from device.box import text as box_text
from device.box.network.text import NETWORK
from device.box.network.wording import of_the_state
from device.box.owner.health import PartState
from device.box.owner_page.section import Parts, Section
from device.box.owner_page.sheet import Sheet, Tone
from device.files.backups.layout import MB
from device.language import Large, phrase

TITLE = phrase("Parts")
PART = phrase("Part")
STATE = phrase("State")
SAVING = phrase("Saving")
WORKING = phrase("Working")
NOT_WORKING = phrase("Not working")
NOT_FITTED = phrase("Not fitted")
FREE = phrase("{megabytes} MB free")
NEARLY_FULL = phrase("Nearly full: {megabytes} MB free")
CHECK_ITS_LEAD = phrase("{part}: switch the box off, and check its lead.")
PLAY_GOES_ON = phrase(
    "The memory card is full or failing. Play goes on, but is not saved. Download a backup now."
)
WHAT_IT_CANNOT_SEE = phrase(
    "The box cannot notice a dead light, a silent buzzer or a stuck button by itself."
    " The self-test in the owner's menu finds those."
)
THE_BOX = phrase("The box")
LITTLE_ROOM = 20 * MB
STATES: dict[PartState, tuple[str, Tone]] = {
    PartState.WORKING: (WORKING, "good"),
    PartState.FAILING: (NOT_WORKING, "warning"),
    PartState.NOT_FITTED: (NOT_FITTED, "quiet"),
}


def draft(sheet: Sheet, parts: Parts) -> None:
    states, faults, db = parts.health.states(), parts.faults.counts(), parts.store.db
    for part, state in states.items():
        if state is PartState.FAILING:
            sheet.text(CHECK_ITS_LEAD(part=box_text.FAULTS[part]), "warning")
    if not db.saving:
        sheet.text(box_text.NEWER_SAVE if db.newer else PLAY_GOES_ON, "warning")
    card = sheet.card(THE_BOX)
    table = card.table(TITLE, [PART, STATE])
    rows = {part: STATES[state] for part, state in states.items()} | {"disk": _card(parts)}
    for part, (said, tone) in rows.items():
        table.row(box_text.FAULTS[part], said, tone=tone)
    said, tone = STATES[PartState.WORKING if db.saving else PartState.FAILING]
    table.row(SAVING, said, tone=tone)
    if network := parts.network:
        has_a_fault = network.fault or network.is_full
        tone = "warning" if has_a_fault else "good" if network.address else "quiet"
        table.row(NETWORK, of_the_state(network).headline, tone=tone)
    card.text(WHAT_IT_CANNOT_SEE, "quiet")
    card = sheet.card(box_text.FAULTS_SEEN)
    fitted = [part for part in box_text.FAULTS if states.get(part) is not PartState.NOT_FITTED]
    card.values((box_text.FAULTS[part], faults.get(part, 0)) for part in fitted)
    sheet.text(f"Tavernbox {__version__}", "quiet")


def _card(parts: Parts) -> tuple[str, Tone]:
    """By the fuller of its two partitions."""
    with suppress(OSError):
        folders = {parts.home.data, *filter(lambda path: path.exists(), [parts.home.folder])}
        free = min(shutil.disk_usage(folder).free for folder in folders)
        if free < LITTLE_ROOM:
            return NEARLY_FULL(megabytes=free // MB), "warning"
        return FREE(megabytes=Large(free // MB)), "good" if parts.store.db.saving else "warning"
    return STATES[PartState.FAILING]


SECTION = Section(TITLE, "common/bot", 60, draft)
