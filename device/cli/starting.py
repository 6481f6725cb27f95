"""What the commands that run the box have in common."""

import os
import signal
from argparse import Namespace
from pathlib import Path

from device.box import text
from device.box.loop import Box
from device.box.owner import owner_text
from device.cli.places import home_for, settings_file
from device.errors import Refused
from device.files.backups.layout import UNFINISHED
from device.files.owners_folders import DECKS, LANGUAGES, PACKS
from device.files.settings.model import Settings
from device.files.settings.reading import read_settings
from device.session.view import Words
from device.store.store import Store
from hal.journal import log
from hal.notify import Notifier


def finish_restoring(args: Namespace, store: Store) -> str:
    """Finish a restore that was cut off, before the settings are read. Returns any fault."""
    if (args.data / UNFINISHED).exists():
        from device.files.backups.restoring import finish

        try:
            finish(home_for(args), store)
        except Refused as refusal:
            return refusal.words
    return ""


def tell_of_the_restore(box: Box, trouble: str) -> None:
    if trouble:
        said = text.as_a_sentence(trouble)
        box.health.add_news(Words(owner_text.BACKUP(), said, "common/warning"))


def settings_for(args: Namespace) -> Settings:
    """Each fault in them is noted in the journal."""
    path = settings_file(args.config, args.data)
    settings = read_settings(path)
    for problem in settings.problems:
        from device.files.settings.password_lines import for_the_journal

        log.warning(f"{path}: {for_the_journal(problem)}")
    for complaint in settings.library.complaints:
        from device.files.unquoted import unquoted

        log.warning(f"{path.parent / LANGUAGES}: {unquoted(complaint.cause)}")
    return settings


def stop_on_signals(box: Box) -> None:
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: box.stop())


def run_until_stopped(box: Box, folder: Path) -> None:
    stop_on_signals(box)
    box.switch_on(folder / DECKS, folder / PACKS)
    box.run(Notifier(os.environ))
