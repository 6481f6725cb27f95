"""The limits of the settings file and of language files."""

import json

from device.files.owners_folders import dropped_files
from device.files.settings.reading import read_settings
from device.language.library import Library
from device.language.text import OWN_NAME
from tests.endurance.stated.limit import Limit, file, files, padded


def settings(folder):
    return " ".join(map(str, read_settings(folder / "settings.toml").problems))


def whole_settings(folder):
    return "".join(str(p) for p in read_settings(folder / "settings.toml").problems if not p.line)


def setting(name, most, form, cause, fill=lambda n: "a" * n):
    return Limit(
        f"The setting {name}",
        most,
        file("settings.toml", lambda n: form.format(fill(n))),
        settings,
        cause,
    )


def languages(folder):
    return " ".join(complaint.cause for complaint in Library(dropped_files(folder)).complaints)


def po(translation="Keuzes"):
    return f'msgid "{OWN_NAME}"\nmsgstr "Anders"\nmsgid "Menu"\nmsgstr "{translation}"\n'


WIFI = '[network]\nmode = "venue"\ncountry = "GB"\n'
CODES = ["nl", "sv", "da", "fi", "cs", "hu", "ro", "sk", "sl", "hr", "tr", "el", "bg"]
SETTINGS = [
    Limit(
        "The settings' bytes",
        256 * 1024,
        file("settings.toml", lambda n: padded("", n, 80, "#")),
        settings,
        "256 KB",
    ),
    Limit(
        "The settings and their headings",
        500,
        file("settings.toml", lambda n: "[venue]\n" + 'name = "A"\n' * (n - 1)),
        whole_settings,
        "500 settings",
    ),
    setting("venue.name", 40, '[venue]\nname = "{}"', "40"),
    setting("venue.evening_cap", 99, "[venue]\nevening_cap = {}", "99", str),
    setting("network.name", 32, WIFI + 'name = "{}"', "32"),
    setting(
        "network.password", 63, WIFI + 'name = "Bar"\npassword = "{}"', "63", lambda n: "z" * n
    ),
    setting("deal.activities, each", 120, '[deal]\nactivities = ["{}"]', "120"),
    setting(
        "deal.activities, in all",
        1000,
        "[deal]\nactivities = {}",
        "1000",
        lambda n: json.dumps([f"Hop {k}" for k in range(n)]),
    ),
    Limit(
        "Languages' files",
        12,
        files(lambda n: {f"{code}.po": po() for code in CODES[:n]}),
        languages,
        "12 files",
    ),
    Limit(
        "A language's bytes",
        2**20,
        file("nl.po", lambda n: padded(po(), n, 2, "#")),
        languages,
        "1 MB",
    ),
    Limit(
        "A language's phrase", 400, file("nl.po", lambda n: po("a" * n)), languages, "400 letters"
    ),
]
