"""The section that charts what gets played, from the report."""

from collections import Counter
from collections.abc import Sequence

from device import games
from device.box.owner import owner_text
from device.box.owner_page.section import Parts, Section
from device.box.owner_page.sheet import Sheet
from device.language import Large, Verbatim, counted, listed, phrase, translated
from device.store.nights import Nights, Played

TITLE = phrase("What gets played")
PERIOD = phrase("Period")
LATEST_NIGHTS = counted("The last {count} night", "The last {count} nights")
ALL_NIGHTS = phrase("All nights")
NIGHTS = phrase("Nights")
OTHERS = phrase("Others")
GAMES = counted("{count} game", "{count} games")
MINUTES = phrase("{minutes} min")
TONIGHT, RECENT, EVERY_NIGHT = 1, 30, 0
MOST_BARS = 12


class ChartState:
    """The period on show, and the report, which is read again only once it has changed."""

    def __init__(self) -> None:
        self.nights = RECENT
        self.mark: object = None
        self.games: list[Played] = []


def draft(sheet: Sheet, parts: Parts) -> None:
    state, report = sheet.state(ChartState), Nights(parts.store)
    if (mark := report.latest_page()) != state.mark:
        state.mark, state.games = mark, report.games()
    periods = {
        TONIGHT: owner_text.TONIGHT,
        RECENT: LATEST_NIGHTS(count=RECENT),
        EVERY_NIGHT: ALL_NIGHTS,
    }
    card = sheet.card(owner_text.GAMES)
    card.select(PERIOD, periods, state.nights, lambda nights: setattr(state, "nights", nights))
    logbook = parts.saves.logbook
    after = logbook.count_the_night() - state.nights if state.nights else -1
    played = [game for game in state.games if game.night > after]
    if state.nights == TONIGHT:
        played = logbook.tonight(among=state.games)
    if not played:
        card.text(owner_text.NOTHING_YET)
        return
    card.chart(TITLE, _bars(played))
    nights = 1 if state.nights == TONIGHT else len({game.night for game in played})
    card.values(
        [
            (NIGHTS, str(Large(nights))),
            (owner_text.GAMES, str(Large(len(played)))),
            (owner_text.MINUTES, str(Large(sum(game.minutes for game in played)))),
        ]
    )


def _bars(played: Sequence[Played]) -> list[tuple[str, float, str]]:
    """The most played first. A box may have had any number of packs, so the rest share a bar."""
    counts, minutes = Counter(game.game for game in played), Counter[str]()
    for game in played:
        minutes[game.game] += game.minutes
    names = [name for name, _ in counts.most_common()]
    alone = len(names) if len(names) <= MOST_BARS else MOST_BARS - 1
    groups = [*((_title(name), [name]) for name in names[:alone]), (OTHERS, names[alone:])]
    bars: list[tuple[str, float, str]] = []
    for label, group in groups:
        if count := sum(counts[name] for name in group):
            time = MINUTES(minutes=Large(sum(minutes[name] for name in group)))
            bars.append((label, count, listed([GAMES(count=count), time])))
    return bars


def _title(name: str) -> str:
    is_ours = name in (*games.GAMES, *games.UNLISTED)
    return translated(games.cover(name).title) if is_ours else Verbatim(name)


SECTION = Section(TITLE, "common/dice", 50, draft)
