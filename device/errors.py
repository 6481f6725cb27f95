"""The errors that are a person's to fix, or a disk's doing, and not a programmer's."""


class Refused(Exception):
    """Bad input. The message names the cause, and nothing was changed."""


class NewerSave(Refused):
    """A later release wrote the save, so this one leaves it alone."""

    def __init__(self) -> None:
        super().__init__("the save is from a newer Tavernbox: upgrade to open it")


class Damaged(Refused):
    """Stored data is not of the shape that was written."""

    def __init__(self, what: str) -> None:
        super().__init__(f"the save is damaged: {what}")
