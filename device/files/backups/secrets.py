"""A backup that may cross a network: it has no owner's code and no Wi-Fi password, anywhere."""

import re
from typing import Any

from device.engine import codec
from device.files.backups import layout, notes
from device.files.backups.archive import Backup
from device.files.backups.contents import Contents, Files
from device.files.settings import form, sections
from device.files.settings.example import example
from device.files.settings.limits import CAP, is_secret
from device.files.settings.model import USUAL_CAPS, Settings
from device.files.settings.rewriting import with_values
from device.store import keys
from hal.config import PRESETS

ABOUT_THE_FILE = (keys.OWNER, keys.WRITTEN, keys.WRONG_CODES, keys.DOUBTS_OVERRULED)
"""Kept values that hold the code, or that the new settings file makes needless."""
_SIGNS = re.compile(
    rb"owner.?code\W{0,4}[=:]|\[network\]|network\.password"
    rb"|settings\.toml|tavernbox-backup|tavernbox\.db|saves\.db"
)
"""A secret's own line, or the name of a file that has one, as an archive lists it."""
_LONGEST_SIGN = 64
_UNREAD_ENDINGS = (".db", ".gz", ".tgz", ".7z", ".rar", ".docx", ".odt", ".pages")
"""No folder has a use for these, and most are packed so that no sign would show."""


def without_secrets(backup: Backup, settings: Settings) -> tuple[Backup, list[str]]:
    """`settings` are those in force. Also returns the files that had to be left out.

    The owner's own file could have a secret in a note or a mistyped line, so none of it is copied.
    """
    others = backup.files.only(lambda name: name != layout.SETTINGS)
    kept_back = [name for name, file in others.contents.items() if _may_hold_one(name, file)]
    files = Files({layout.SETTINGS: settings_file(settings)})
    files |= others.only(lambda name: name not in kept_back)
    # A note may hold the checksum of a settings file, from which a short code could be worked out.
    kept = [
        row
        for row in backup.rows["kept"]
        if row[0] == keys.LAST_DAMAGE or not (row[0] in ABOUT_THE_FILE or notes.is_a_note(row[0]))
    ]
    kept += [(keys.OWNER, "{}"), (notes.NO_SECRETS, codec.to_json(True))]
    return backup._replace(files=files, rows=backup.rows | {"kept": kept}), kept_back


def settings_file(settings: Settings) -> bytes:
    """The example, with each value that is not the usual one."""
    preset = settings.hardware.preset
    usual, values = Settings(PRESETS[preset]), dict[str, Any]()
    for section in sections.names():
        for key in (f"{section}.{option.key}" for option in sections.section(section).options):
            if not is_secret(key) and _value(settings, key) != _value(usual, key):
                values[key] = _value(settings, key)
    if preset != Settings().hardware.preset:
        values["hardware.preset"] = preset
    if "venue.languages" in values:
        values["venue.language"] = settings.venue.language
    if values.get(CAP) == USUAL_CAPS[settings.venue.word]:
        del values[CAP]
    return with_values(example(), values).encode()


def _value(settings: Settings, key: str) -> Any:
    section, _, name = key.partition(".")
    if section == "hardware":
        return getattr(settings.hardware, name)
    if section == "pins":
        return getattr(settings.hardware.pins, name)
    value = settings.value(key)
    if value is not None and section not in sections.BOX:
        value = form.in_force(settings, key)
    return [*value] if isinstance(value, tuple) else value


def _may_hold_one(name: str, file: Contents) -> bool:
    """A copy of the settings may have strayed into a folder, under any name, zipped or not."""
    if ".toml" in name.lower() or name.lower().endswith(_UNREAD_ENDINGS):
        return True
    carried = b""
    for piece in file.pieces():
        # Dropping the zeros makes UTF-16 look like the rest.
        carried = carried[-_LONGEST_SIGN:] + piece.replace(b"\0", b"").lower()
        if _SIGNS.search(carried):
            return True
    return False
