"""The results of the quiz nights, by team name, and the season's table that they make."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from device.engine import codec
from device.engine.answers import fold
from device.engine.results import Answer, Entrant, Put, Results
from device.store import keys
from device.store.nights import Nights
from device.store.store import Store

MOST_BYTES, MOST_BYTES_OF_ANSWERS = 150_000, 300_000
"""Past these the oldest nights go, or lose their answers. The latest is always whole."""
MOST_TEAMS_CARRIED = 500


class QuizNight(NamedTuple):
    """One night's standings."""

    title: str
    teams: Sequence[Entrant]
    is_finished: bool
    night: int = 0
    """The number of the switching-on, as in the report."""
    date: str = ""
    """As 2027-01-31, if the box knew it."""
    number: int = 0
    """From 1, through all seasons."""


class Sheet(NamedTuple):
    """One night's questions, and for each of its teams an answer to each."""

    questions: Sequence[Put] = ()
    answers: Sequence[Sequence[Answer]] = ()


class Line(NamedTuple):
    """One team in a season's table."""

    name: str
    """As it was last spelt."""
    nights: int
    wins: int
    points: int
    place: int = 0


@dataclass
class _Book:
    """All that is stored but the answers."""

    nights: list[QuizNight] = field(default_factory=list)
    latest: int = 0
    season: int = 1
    before_the_season: int = 0
    """The number of the last night of the season before."""
    left_out: list[int] = field(default_factory=list)
    carried: list[Line] = field(default_factory=list)
    """What this season's nights that had to go have added to its table."""

    def may_count(self, night: QuizNight) -> bool:
        return night.is_finished and night.number > self.before_the_season

    def counts(self, night: QuizNight) -> bool:
        return self.may_count(night) and night.number not in self.left_out


OpenNight = tuple[QuizNight, Sheet]


def of_a_match(title: str, results: Results, night: int, date: str) -> OpenNight:
    standings = QuizNight(title, results.teams, results.is_finished, night, date)
    return standings, Sheet(results.questions, results.answers)


class Season:
    """A night is stored only as its match is closed, in that same transaction.

    Until then it is read from the match itself. So no power cut loses it or counts it twice, and
    an undo after the end needs nothing taken back.
    """

    def __init__(
        self, store: Store, open_night: Callable[[], OpenNight | None] = lambda: None
    ) -> None:
        self._store, self._open_night = store, open_night

    @property
    def number(self) -> int:
        return self._book().season

    @property
    def mark(self) -> int:
        """Changes with what is stored, and is much quicker to get."""
        query = "SELECT value FROM kept WHERE key = ?"
        return hash(tuple(self._store.db.read(query, keys.QUIZ_RESULTS)))

    def nights(self) -> list[QuizNight]:
        """The oldest first, with one that is under way. The box may learn a date afterwards."""
        date_of, nights = cache(Nights(self._store).date_of), self._nights(self._book())
        return [night._replace(date=night.date or date_of(night.night)) for night in nights]

    def nights_with_answers(self) -> list[QuizNight]:
        book, sheets = self._book(), self._sheets()
        return [n for n in self._nights(book) if n.number in sheets or n.number > book.latest]

    def sheet_of(self, night: QuizNight) -> Sheet:
        """Empty for an old night, whose answers have made room for later ones."""
        if night.number > self._book().latest and (found := self._open_night()):
            return found[1]
        return self._sheets().get(night.number, Sheet())

    def table(self) -> list[Line]:
        """By points, and then by nights won."""
        book = self._book()
        return _added_up(book.carried, filter(book.counts, self._nights(book)))

    def nights_counted(self) -> dict[int, bool]:
        """By number, whether the table has each of this season's finished nights."""
        book = self._book()
        return {n.number: book.counts(n) for n in self._nights(book) if book.may_count(n)}

    def toggle(self, number: int) -> None:
        """Leaves a night out of the table, such as a rehearsal, or puts it back."""
        book = self._book()
        book.left_out = sorted(set(book.left_out) ^ {number})
        self._keep(book)

    def start_afresh(self) -> None:
        """The nights stay. One that is still being played is the first of the new season."""
        book = self._book()
        ended = [night.number for night in self._nights(book) if night.is_finished]
        book.before_the_season, book.carried = max([book.latest, *ended]), []
        book.season += 1
        self._keep(book)

    def keep_the_open_night(self) -> bool:
        """Returns whether there is one, and it was played to its end."""
        if not (found := self._open_night()):
            return False
        (night, sheet), book = found, self._book()
        book.latest += 1
        if is_worth_keeping := bool(night.teams and sheet.questions):
            book.nights.append(night._replace(number=book.latest))
            sheets = self._sheets() | {book.latest: sheet}
            newest = [*sheets.items()][_how_many_go([*sheets.values()], MOST_BYTES_OF_ANSWERS) :]
            self._store.keep(keys.QUIZ_ANSWERS, codec.dump(dict(newest)))
        if going := _how_many_go(book.nights, MOST_BYTES):
            table = _added_up(book.carried, filter(book.counts, book.nights[:going]))
            book.nights, book.carried = book.nights[going:], table[:MOST_TEAMS_CARRIED]
            book.left_out = [number for number in book.left_out if number >= book.nights[0].number]
        self._keep(book)
        return night.is_finished and is_worth_keeping

    def _nights(self, book: _Book) -> list[QuizNight]:
        found = self._open_night()
        if found and found[0].teams and found[1].questions:
            return [*book.nights, found[0]._replace(number=book.latest + 1)]
        return book.nights

    def _book(self) -> _Book:
        return self._store.recall(keys.QUIZ_RESULTS, _Book())

    def _keep(self, book: _Book) -> None:
        self._store.keep(keys.QUIZ_RESULTS, codec.dump(book))

    def _sheets(self) -> dict[int, Sheet]:
        """None is newer than the book, even if that was lost and has begun again."""
        latest = self._book().latest
        sheets = self._store.recall(keys.QUIZ_ANSWERS, dict[int, Sheet](), dict[int, Sheet])
        return {number: sheet for number, sheet in sheets.items() if number <= latest}


def _how_many_go(records: Sequence[object], room: int) -> int:
    """How many of the oldest must go for the rest to fit. The latest always stays."""
    for at in reversed(range(len(records))):
        room -= len(codec.to_json(codec.dump(records[at])))
        if room < 0:
            return min(at + 1, len(records) - 1)
    return 0


def _added_up(carried: Sequence[Line], nights: Iterable[QuizNight]) -> list[Line]:
    lines = {fold(line.name): line for line in carried}
    for team in (team for night in nights for team in night.teams):
        _, played, wins, points, _ = lines.get(fold(team.name), Line("", 0, 0, 0))
        line = Line(team.name, played + 1, wins + team.has_won, points + team.points)
        lines[fold(team.name)] = line
    ordered = sorted(lines.values(), key=lambda line: (-line.points, -line.wins, fold(line.name)))
    places: dict[tuple[int, int], int] = {}
    return [
        line._replace(place=places.setdefault((line.points, line.wins), place))
        for place, line in enumerate(ordered, 1)
    ]
