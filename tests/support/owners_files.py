"""A box that reads its owner's folders at each start, and small files to upload to it."""

from io import BytesIO

from PIL import Image

from device.files.settings.reading import read_settings
from tests.support.box import SimBox

QUESTIONS = "question,answer,wrong1\nCapital of Peru?,Lima,Quito\nNo answer here?,,\n2 + 2?,4,5\n"
CARDS = "kind,title,text,picture\ncard,Sing,Sing a line,mic\ncard,Hum,Hum a line,mic\n"
OWN_DECK = "count,name,kind,attack,defence\n20,Forest,land,,\n12,Owl,creature,2,1\n"
DECK_LIST = "4 Grizzly Bears\n2 Bare Grylls\n20 Forest\n\n1 Naturalize\n"
DATABASE = (
    '[{"object": "card", "name": "Grizzly Bears", "type_line": "Creature", '
    '"power": "2", "toughness": "2"}]'
)
DUTCH = """msgid "The name of your language, in that language"
msgstr "Nederlands"

msgid "Files"
msgstr "Bestanden"

msgid "{name}'s turn"
msgstr "Wie?"
"""


def png(colour, size=(14, 14)):
    Image.new("RGB", size, colour).save(file := BytesIO(), "PNG")
    return file.getvalue()


class BoxWithFolders(SimBox):
    def __init__(self, folder, **more):
        super().__init__(folder, lit=False, packs=folder / "packs", **more)

    def switch_on(self, decks=None):
        self.settings = read_settings(self.folder / "settings.toml")
        super().switch_on(self.folder / "decks")

    def files(self):
        """All that is in the owner's folders, but for drafts."""
        paths = [
            path
            for name in ("packs", "decks", "languages")
            for path in self.folder.glob(f"{name}/*")
        ]
        return {f"{p.parent.name}/{p.name}": p.read_bytes() for p in paths if p.is_file()}
