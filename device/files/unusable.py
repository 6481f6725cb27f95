"""Why a deck, a card database or a stream of JSON or XML was refused."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from device.errors import Refused
from device.files import fault_text
from device.files.strings import printable


class Unusable(Refused):
    """A refusal in parts, since a terminal names the file by its path and the box by its name."""

    def __init__(self, cause: str, advice: str = "", line: int = 0) -> None:
        super().__init__(cause, advice, line)
        self.cause = fault_text.ON_A_LINE(line=line, cause=cause) if line else cause
        self.advice = advice
        self.file = ""

    @property
    def reason(self) -> str:
        """The cause and the advice, which the box can translate."""
        if self.advice:
            return fault_text.ADVISED(cause=self.cause, advice=self.advice)
        return fault_text.ENDED(words=self.cause)

    def __str__(self) -> str:
        where = f"{printable(self.file)}: " if self.file else ""
        return where + printable(self.reason)


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """A refusal raised inside names this file, unless it already names another."""
    try:
        yield
    except Unusable as refusal:
        refusal.file = refusal.file or str(path)
        raise


def cut_off() -> Unusable:
    return Unusable(fault_text.CUT_OFF, fault_text.COPY_AGAIN)


def damaged(line: int = 0) -> Unusable:
    return Unusable(fault_text.DAMAGED, fault_text.COPY_AGAIN, line)
