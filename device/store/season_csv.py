"""A quiz night's results and the season's table, for a spreadsheet."""

import re

from device.store.report import as_a_spreadsheet
from device.store.season import QuizNight, Season

LONGEST_TITLE = 30


def night_as_csv(season: Season, night: QuizNight, semicolons: bool = False) -> bytes:
    """A row for each team, and two columns for each question: its answer, and the points won."""
    questions, answers = season.sheet_of(night)
    headings: list[str | int] = ["place", "team", "points", *["corrections"] * bool(questions)]
    for number, question in enumerate(questions, 1):
        headings += [f"Q{number}: {question.text}", f"Q{number} points"]
    rows: list[list[str | int]] = [[team.place, team.name, team.points] for team in night.teams]
    for row, team, its_answers in zip(rows, night.teams, answers, strict=False):
        row.append(team.points - sum(won for _, _, won in its_answers))
        for mark, given, won in its_answers:
            row += [given, won if mark else ""]
    return as_a_spreadsheet([headings, *rows], semicolons)


def season_as_csv(season: Season, semicolons: bool = False) -> bytes:
    rows = [[line.place, line.name, line.points, line.nights, line.wins] for line in season.table()]
    return as_a_spreadsheet([["place", "team", "points", "nights", "wins"], *rows], semicolons)


def name_for_a_night(night: QuizNight) -> str:
    words = re.findall(r"[^\W_]+", night.title[:LONGEST_TITLE])
    return "-".join(["quiz-night", str(night.number), *words]) + ".csv"


def name_for_the_season(season: Season) -> str:
    return f"quiz-season-{season.number}.csv"


def all_files(season: Season, semicolons: bool) -> dict[str, bytes]:
    """By name. A night without its answers is left out, or it would spoil an earlier copy."""
    files = {
        name_for_a_night(night): night_as_csv(season, night, semicolons)
        for night in season.nights_with_answers()
    }
    if season.table():
        files[name_for_the_season(season)] = season_as_csv(season, semicolons)
    return files
