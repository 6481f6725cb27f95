"""What a box notes in its saves about backups. A restore never brings another box's notes."""

from typing import NamedTuple

from device.files.decks import ledger
from device.store import keys, losses
from device.store.rows import Rows
from device.store.store import Store

SEEN = "backups_seen"
RESTORED = "restored"
"""A flag: the box has yet to say that it was restored."""
TO_DO = "restoring"
LAST_RESTORE = "last_restore"
FORGETTING = "forgetting"
"""A flag: forgetting has begun, and the owner has yet to hear if it fell short."""
NOT_FORGOTTEN = "backups_not_forgotten"
"""The ids of backups that kept their names when the box forgot its own."""
NO_SECRETS = "made_without_secrets"
"""A flag in a backup that left by the owner's page: the box that takes it keeps its own."""


class LastRestore(NamedTuple):
    """What it changed, so that the box can say so, and undo that and no more."""

    before: str
    """The id of the backup of the box as it was."""
    history: bool
    wiring: bool
    files: dict[str, str]
    """By name, the checksum of each as the restore left it. Empty for one that it took away."""
    decks: dict[str, str]
    """Likewise, by key."""
    replaced: list[str]
    """The files whose earlier contents went to the folder `replaced`."""
    renamed: list[str]
    """The new names of the box's own decks that had to make way."""


def last_restore(store: Store) -> LastRestore:
    return store.recall(LAST_RESTORE, LastRestore("", False, False, {}, {}, [], []))


def lacks_secrets(rows: Rows) -> bool:
    return any(row[0] == NO_SECRETS for row in rows["kept"])


def is_a_note(key: object) -> bool:
    ours = SEEN, RESTORED, TO_DO, LAST_RESTORE, FORGETTING, NOT_FORGOTTEN, keys.LAST_DAMAGE
    return key in (*ours, NO_SECRETS, ledger.UNTOLD) or str(key).startswith(losses.UNTOLD)
