"""Card names: which spellings are the same card, and the basic lands, which need no database."""

import re

from device.files.decks.printed import Printed
from device.files.strings import simplified

Key = tuple[str, ...]
"""The simplified name of each face of a card, front first."""

FOOTNOTE_MARKS = "*†‡"
# What a shop adds to tell printings apart: (Borderless), [Version 2], - Full Art.
_LABEL = re.compile(r"\([^()]*\)$|\[[^\[\]]*\]$| [-–—] [^-–—]*$")
_MOST_LABELS = 4

_NAMES = {
    "plains": "Plains Plaine Ebene Llanura Pianura Planície Равнина 平地 平原 들",
    "island": "Island Île Insel Isla Isola Ilha Остров 島 海岛 海島 섬",
    "swamp": "Swamp Marais Sumpf Pantano Palude Pântano Болото 沼 沼泽 沼澤 늪",
    "mountain": "Mountain Montagne Gebirge Montaña Montagna Montanha Гора 山 山脉 山脈 산",
    "forest": "Forest Forêt Wald Bosque Foresta Floresta Лес 森 树林 樹林 숲",
    "wastes": "Wastes",
}
_SNOWY = (
    *("Snow-Covered {}", "Snow Covered {}", "{} enneigée", "{} enneigé", "{} innevata"),
    *("Verschneite {}", "Verschneiter {}", "Verschneites {}", "{} nevada", "{} nevado"),
    *("{} da neve", "Заснеженная {}", "Заснеженный {}", "Заснеженное {}"),
    *("冠雪の{}", "覆雪{}", "눈 덮인 {}"),
)


def _spellings() -> dict[str, Printed]:
    lands = {}
    for land, names in _NAMES.items():
        plain = Printed(land.title(), "land", mana=() if land == "wastes" else (land,))
        snowy = plain._replace(name=f"Snow-Covered {plain.name}")
        for name in names.split():
            lands[simplified(name)] = plain
            lands.update((simplified(form.format(name)), snowy) for form in _SNOWY)
    return lands


_BASICS = _spellings()
BASIC_NAMES = sorted({land.name for land in _BASICS.values()})


def basic_land(name: str) -> Printed | None:
    return _BASICS.get(simplified(name))


def name_key(name: str) -> Key:
    """The same for `A/B` and `A // B`, and for `A` and its reversible printing `A // A`."""
    plain = simplified(name)
    if "/" not in plain:
        return (plain,)
    faces = (face.strip() for face in plain.split("/"))
    return tuple(dict.fromkeys(filter(None, faces))) or (plain,)


def possible_names(listed: str) -> list[str]:
    """The whole name first, since real names have brackets too; then less each label in turn."""
    names = [listed]
    name = listed.strip(FOOTNOTE_MARKS + " ")
    while name and len(names) <= _MOST_LABELS:
        if name != listed:
            names.append(name)
        name, labelled = _LABEL.subn("", name, count=1)
        name = name.strip(FOOTNOTE_MARKS + " ") if labelled else ""
    return names
