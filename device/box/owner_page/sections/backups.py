"""The section of backups and results: what an owner downloads, and the way back in."""

from datetime import datetime
from functools import partial

from device.box import text as box_text
from device.box.owner import owner_text
from device.box.owner.backups import a_few
from device.box.owner_page import restoring, results
from device.box.owner_page.outcomes import Download, Work
from device.box.owner_page.section import Parts, Section
from device.box.owner_page.sections import backups_text as text
from device.box.owner_page.sheet import Sheet
from device.errors import Refused
from device.files.backups.archive import entries_of
from device.files.backups.contents import Contents
from device.files.backups.drafts import saves_of
from device.files.backups.making import gather_with_reasons
from device.files.backups.restoring import once_finished
from device.files.backups.secrets import without_secrets
from device.files.backups.zipping import zipped
from device.language import lines
from device.store.copies import only_the_report
from device.store.nights import Nights
from device.store.report import as_csv
from device.store.store import Store


class Omissions:
    """What the latest download left out."""

    said = ""


def draft(sheet: Sheet, parts: Parts) -> None:
    if not results.is_past_the_first_page(sheet):
        _draft_the_backups(sheet, parts)
    results.draft(sheet, parts)


def _draft_the_backups(sheet: Sheet, parts: Parts) -> None:
    omissions = sheet.state(Omissions)
    card = sheet.card(owner_text.BACKUP, text.WHAT_A_BACKUP_HOLDS)
    card.button(text.GET_A_BACKUP, lambda: _backup(parts, omissions), style="primary")
    if omissions.said:
        card.text(omissions.said, "warning")
    restoring.draft(sheet.card(owner_text.RESTORE_A_BACKUP, text.ASKS_FIRST), parts)
    card, logbook = sheet.card(text.REPORT, text.WHAT_THE_REPORT_HOLDS), parts.saves.logbook
    if logbook.today:
        card.text(text.TONIGHT_IS(number=logbook.count_the_night(), date=logbook.today))
    card.text(text.HOW_DATES_COME, "quiet")
    card.button(text.GET_THE_REPORT, lambda: _report(parts))


def _backup(parts: Parts, omissions: Omissions) -> Work:
    """From what is in memory, so that it also rescues a night that is not being saved."""
    if parts.store.db.newer:
        raise Refused(box_text.NEWER_SAVE)
    home, rows, name = parts.home, parts.store.db.rows(), _named(parts, "backup.zip")
    settings = parts.preferences.settings

    def job() -> tuple[Contents, list[str], list[str]]:
        backup, left_out, with_a_password = gather_with_reasons(home, rows)
        with Store.of({"kept": rows["kept"]}) as notes:
            backup, kept_back = without_secrets(once_finished(home, notes, backup), settings)
        entries = entries_of(backup, partial(saves_of, home.draft_of_saves))
        return zipped(name, entries), left_out, with_a_password + kept_back

    def then(made: tuple[Contents, list[str], list[str]]) -> Download:
        packed, left_out, kept_back = made
        omissions.said = lines(
            owner_text.LEFT_OUT(files=a_few(left_out)) if left_out else "",
            text.KEPT_BACK(files=a_few(kept_back)) if kept_back else "",
        )
        return Download(name, packed)

    return Work(parts.backups.when_all_is_still(job), then)


def _report(parts: Parts) -> Work:
    rows, name = parts.store.db.rows(), _named(parts, "report.csv")
    semicolons = results.has_semicolons(parts)

    def job() -> Download:
        with Store.of(only_the_report(rows)) as copy:
            return Download(name, as_csv(Nights(copy).games(), semicolons))

    return Work(job)


def _named(parts: Parts, file: str) -> str:
    stem, _, ending = file.rpartition(".")
    words = "tavernbox", stem, parts.saves.logbook.today
    return f"{'-'.join(filter(None, words))}.{ending}"


def _note_the_time(parts: Parts, time: datetime) -> None:
    parts.saves.logbook.set_the_time(time, parts.hardware.clock.now())


SECTION = Section(text.TITLE, "common/trophy", 40, draft, told_the_time=_note_the_time)
