"""A backup that is uploaded on the owner's page: what it holds, the question, and the restore."""

from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from device.box.owner import owner_text
from device.box.owner.backups import EVERYTHING, SET_UP, Brings
from device.box.owner.preferences import settings_of_a_backup
from device.box.owner_page.outcomes import Ask, Received, Say, Work
from device.box.owner_page.section import Parts
from device.box.owner_page.sections import backups_text as text
from device.box.owner_page.setting_words import a_change, offered
from device.box.owner_page.sheet import Sheet
from device.box.screens.text import NOT_SAVING
from device.box.text import GAMES_PLAYED
from device.errors import Refused
from device.files.backups import layout, memory_card
from device.files.backups.archive import open_backup
from device.files.backups.members import too_large
from device.files.backups.merging import decks_in
from device.files.backups.text import CANNOT_WRITE
from device.files.owners_folders import FOLDERS
from device.files.settings import form, sections
from device.files.settings.form_text import NAME
from device.files.settings.model import Settings
from device.files.settings.reading import read_settings, settings_in
from device.files.strings import excerpt
from device.language import lines, reworded
from device.language.library import Library
from device.store import copies, nights
from device.store.store import Store


class Summary(NamedTuple):
    """All that is kept of a backup in memory while the owner makes up their mind."""

    box: str
    settings: Settings
    figures: list[tuple[str, object]]


class Trouble:
    """Why the latest restore failed, after the page had been told that it had begun."""

    said = ""


def draft(card: Sheet, parts: Parts) -> None:
    trouble = card.state(Trouble)
    card.upload(text.CHOOSE_A_BACKUP, partial(_read, parts, trouble), _check_the_size)
    if trouble.said:
        card.text(trouble.said, "warning")
    elif parts.backups.began_with_a_restore:
        card.text(lines(owner_text.RESTORED, owner_text.RESTORED_NOTE), "good")


def _check_the_size(_: str, size: int) -> None:
    if size > layout.LARGEST_ZIP:
        raise too_large()


def _read(parts: Parts, trouble: Trouble, file: Received) -> Work:
    trouble.said, library = "", parts.preferences.settings.library
    job = partial(_summary_of, file.path, parts.home.settings, library)
    return Work(parts.backups.when_all_is_still(job), partial(_ask, parts, trouble, file))


def _summary_of(path: Path, own_settings: Path, library: Library) -> Summary:
    """Raises Refused for all that would be refused on the card."""
    backup = open_backup(path)
    has_a_file = layout.SETTINGS in backup.files
    file = (
        settings_in(backup.files[layout.SETTINGS], library)
        if has_a_file
        else read_settings(own_settings)
    )
    with Store.of(copies.only_the_report(backup.rows)) as store:
        games, settings = nights.Nights(store).games(), settings_of_a_backup(store, file)
    figures: list[tuple[str, object]] = [
        (NAME, settings.venue.name),
        *(
            (text.FILES_IN(folder=f), sum(name.startswith(f"{f}/") for name in backup.files))
            for f in FOLDERS
        ),
        (text.STORED_DECKS, len(decks_in(backup.rows))),
        (GAMES_PLAYED, str(len(games))),
        (text.LATEST_DATE, max((game.date for game in games), default="")),
    ]
    return Summary(backup.box, settings, [(what, figure) for what, figure in figures if figure])


def _ask(parts: Parts, trouble: Trouble, file: Received, summary: Summary) -> Ask:
    is_its_own, session = summary.box == parts.home.box, parts.saves.session
    looser = _looser_limits(parts, summary.settings)
    holds = lines(
        text.FROM_THIS_BOX if is_its_own else text.FROM_ANOTHER_BOX,
        *(text.A_FIGURE(what=what, figure=figure) for what, figure in summary.figures),
    )
    does = lines(
        text.WHAT_IT_BRINGS if is_its_own else text.WHAT_EACH_BRINGS,
        text.ENDS_THE_GAME if session and not session.is_over else "",
        text.CODE_STAYS,
    )
    paragraphs = filter(None, (holds, lines(text.LOOSER_LIMITS, *looser) if looser else "", does))
    question = lines(owner_text.USE_THIS_BACKUP, *(reworded(p, "\n{}".format) for p in paragraphs))
    ways: dict[str, Brings] = (
        {owner_text.RESTORE_IT: EVERYTHING}
        if is_its_own
        else {owner_text.COPY_THE_SET_UP: SET_UP, owner_text.REPLACE_THAT_BOX: EVERYTHING}
    )
    answers = {label: partial(_begin, parts, trouble, file, way) for label, way in ways.items()}
    return Ask(question, answers)


def _looser_limits(parts: Parts, theirs: Settings) -> list[str]:
    keys = (key for section in sections.names() for key in offered(section))
    ours = parts.preferences.settings
    both = ((key, form.in_force(ours, key), form.in_force(theirs, key)) for key in keys)
    return [
        a_change(key, old, new, parts) for key, old, new in both if form.is_looser(key, new, old)
    ]


def _begin(parts: Parts, trouble: Trouble, file: Received, brings: Brings) -> Say:
    """The box sends nothing while it restores, so that waits until the page has its reply."""
    if not parts.store.db.saving:
        raise Refused(CANNOT_WRITE(cause=NOT_SAVING()))
    try:
        path = file.path.rename(Path(mkdtemp(dir=parts.home.uploads)) / file.path.name)
    except OSError as error:
        raise memory_card.cannot_write(error) from None
    name, table = excerpt(file.name), parts.phones.table

    def failed(cause: str) -> None:
        trouble.said = lines(
            owner_text.BACKUP_NOT_USED, owner_text.FILE_AND_CAUSE(file=name, cause=cause)
        )

    def restore() -> None:
        table.wake_the_box()
        table.navigator.interrupt(parts.backups.restore_an_upload(path, brings, failed))

    parts.inbox.post(restore)
    return Say(text.RESTORING)
