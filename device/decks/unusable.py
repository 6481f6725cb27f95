"""Why a deck file or a card database was refused."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from device.content.text import printable
from device.errors import Refused


class Unusable(Refused):
    """A refusal in parts, since a terminal names the file by its path and the box by its name."""

    def __init__(self, cause: str, advice: str = "", line: int = 0) -> None:
        super().__init__(cause, advice, line)
        self.cause = printable(f"line {line}: {cause}" if line else cause)
        self.advice = printable(advice)
        self.file = ""

    def __str__(self) -> str:
        where = f"{printable(self.file)}: " if self.file else ""
        return f"{where}{self.cause}. {self.advice}".strip()


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except Unusable as refusal:
        refusal.file = refusal.file or str(path)
        raise


def cut_off() -> Unusable:
    return Unusable("the file is cut off", "Copy or download it again.")


def no_names(line: int) -> Unusable:
    advice = "Export it again with a Name column: a product's number is not enough."
    return Unusable("the sheet has no card names", advice, line)
