"""The Files section: the owner's packs."""

from functools import partial

from device.box import text
from device.box.owner_page.section import Parts, Section
from device.box.owner_page.sheet import Sheet


def draft(sheet: Sheet, parts: Parts) -> None:
    if not parts.packs.all:
        sheet.text(text.NO_PACKS)
    for pack in parts.packs.all:
        switch = partial(parts.preferences.switch_pack, pack.name)
        sheet.card(pack.name).switch(text.ON, parts.packs.is_on(pack), switch)


SECTION = Section(text.PACKS, "common/card-back", 20, draft)
