"""Tours the box in one language, and finds the words that do not fit their screens."""

from itertools import pairwise
from unittest.mock import patch

from device.box.drawing.font import SMALL, Font
from device.box.screens.hints import TOP as HINTS
from tests.fit.faults import faults_of
from tests.fit.splits import splits_badly
from tests.gallery import Album, tour


class Proofreader(Album):
    """Looks at every screen as it is drawn."""

    lit = False

    def __init__(self, folder, language):
        super().__init__(folder, language=language)
        self.faults = {}
        """Each with the first screen that had it."""
        self.split = set()
        """Lines that some layout has ended in the middle of a word."""

    def look(self, box, press):
        lines, hints = tuple(box.written), box.box.navigator.hints()
        if lines in self.pages:
            return
        self.pages[lines] = box.screen
        found = list(faults_of(lines))
        found += [
            f"{line.text!r} ends inside a word"
            for line, below in pairwise(lines)
            if (line.text, line.font, below.text[:2]) in self.split
        ]
        at_the_foot = [line.text for line in lines if line.y == HINTS]
        is_awake = box.box.showing is box.box.navigator.showing
        hint = (
            SMALL.drawable(box.box.viewer().word(hints.a)) if is_awake and not hints.remark else ""
        )
        if hint and hint not in at_the_foot:
            found.append(f"the hint {hints.a!r} has no room beside {hints.b!r}")
        for fault in found:
            self.faults.setdefault(fault, f"{box.screen}: {' / '.join(x.text for x in lines)}")


def proofread(name, language, folder, rounds=1):
    reader, first_line = Proofreader(folder, language), Font.first_line

    def note_splits(font, text, width):
        line, rest = first_line(font, text, width)
        if rest and splits_badly(text, len(line)):
            reader.split.add((line, font, rest[:2]))
        return line, rest

    with patch.object(Font, "first_line", note_splits):
        tour(reader, name, rounds)
    return reader
