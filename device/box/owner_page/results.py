"""The quiz nights' results and the season's table, on the owner's page."""

from functools import partial

from device.box import season_text
from device.box.owner_page.outcomes import Download, Say
from device.box.owner_page.section import Parts
from device.box.owner_page.sections import backups_text as text
from device.box.owner_page.sheet import Sheet
from device.language import Verbatim, listed
from device.store import season_csv
from device.store.report import wants_semicolons
from device.store.season import Line, QuizNight

NIGHTS_A_PAGE = 5
TEAMS_SHOWN = 10
"""The download has them all."""


class SeasonCache:
    """The season is read again only once it may have changed, since a draft must be quick."""

    def __init__(self) -> None:
        self.mark: object = None
        self.season = 0
        self.nights: list[QuizNight] = []
        self.table: list[Line] = []
        self.counted: dict[int, bool] = {}


def _up_to_date(sheet: Sheet, parts: Parts) -> SeasonCache:
    cache, saves = sheet.state(SeasonCache), parts.saves
    season, session = saves.season, saves.session
    mark = season.mark, saves.changes, session and session.number, saves.logbook.today
    if mark != cache.mark:
        cache.nights, cache.table = season.nights()[::-1], season.table()
        cache.mark, cache.season, cache.counted = mark, season.number, season.nights_counted()
    return cache


def draft(sheet: Sheet, parts: Parts) -> None:
    cache = _up_to_date(sheet, parts)
    sheet.heading(season_text.QUIZ_NIGHTS)
    pages = -(-len(cache.nights) // NIGHTS_A_PAGE)
    page = next((n for n in range(1, pages + 1) if sheet.place == ("nights", str(n))), 1)
    if page == 1:
        _draft_the_season(sheet.card(season_text.TABLE), parts, cache)
    for night in cache.nights[(page - 1) * NIGHTS_A_PAGE : page * NIGHTS_A_PAGE]:
        _draft_a_night(sheet, parts, night, cache.counted.get(night.number))
    sheet.pager(page, pages, "nights")


def draft_the_latest(sheet: Sheet, parts: Parts) -> None:
    cache = _up_to_date(sheet, parts)
    for night in cache.nights[:1]:
        _draft_a_night(sheet, parts, night, cache.counted.get(night.number))


def is_past_the_first_page(sheet: Sheet) -> bool:
    return sheet.place[:1] == ("nights",) and sheet.place[1:] != ("1",)


def has_semicolons(parts: Parts) -> bool:
    return wants_semicolons(parts.languages.of_the_venue)


def _draft_the_season(card: Sheet, parts: Parts, cache: SeasonCache) -> None:
    season = parts.saves.season
    if not cache.table:
        card.text(season_text.NO_NIGHTS, "quiet")
        return
    table = card.table(season_text.TABLE, [text.TEAM, text.NIGHTS, text.POINTS])
    for line in cache.table[:TEAMS_SHOWN]:
        name = season_text.NUMBERED(number=line.place, words=Verbatim(line.name))
        table.row(name, line.nights, line.points)
    if more := len(cache.table[TEAMS_SHOWN:]):
        card.text(text.MORE_TEAMS(count=more), "quiet")

    def download() -> Download:
        data = season_csv.season_as_csv(season, has_semicolons(parts))
        return Download(season_csv.name_for_the_season(season), data)

    def start_afresh() -> Say:
        season.start_afresh()
        return Say(season_text.NEW_SEASON_NOTE)

    card.button(text.GET_THE_TABLE, download)
    card.button(text.NEW_SEASON, start_afresh, text.NEW_SEASON_NOTE, "danger", about=cache.season)


def _draft_a_night(sheet: Sheet, parts: Parts, night: QuizNight, counts: bool | None) -> None:
    season = parts.saves.season
    title = season_text.NUMBERED(number=night.number, words=Verbatim(night.title))
    card = sheet.card(title, listed([night.date, "" if night.is_finished else text.NOT_FINISHED]))
    leaders = [team for team in night.teams if team.place == 1][:TEAMS_SHOWN]
    card.values(
        [
            (text.FIRST_PLACE, listed(Verbatim(team.name) for team in leaders)),
            (text.TEAMS, len(night.teams)),
        ]
    )
    if counts is not None:
        card.switch(text.COUNTS, counts, partial(_count, parts, night.number))

    def download() -> Download:
        """Of the night as it is now, which may be under way."""
        now = next((each for each in season.nights() if each.number == night.number), night)
        data = season_csv.night_as_csv(season, now, has_semicolons(parts))
        name = season_csv.name_for_a_night(now).removesuffix(".csv")
        return Download(f"{'-'.join(filter(None, (name, now.date)))}.csv", data)

    card.button(text.GET_THE_RESULTS, download)


def _count(parts: Parts, number: int, counts: bool) -> None:
    if parts.saves.season.nights_counted().get(number, counts) != counts:
        parts.saves.season.toggle(number)
