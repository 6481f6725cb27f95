"""The owner's menu for quiz nights: which packs are offered as one, and the season."""

from functools import partial

from device.box import season_text as text
from device.box.dialogues import Opens, await_packs, confirm, inform, submenu, switch
from device.box.owner import owner_text
from device.box.owner.packs import Packs
from device.box.screens.rows import Row
from device.box.screens.screen import Flow
from device.box.screens.standings import show_the_season
from device.engine.items import MOST_IN_A_NIGHT
from device.language import Viewer
from device.session.quiz_nights import as_scores
from device.store.season import Season


class QuizNights:
    """One row, which opens the rest."""

    def __init__(self, packs: Packs, season: Season) -> None:
        self._packs, self._season = packs, season

    def rows(self, viewer: Viewer) -> list[Row[Opens]]:
        rows = [
            Row[Opens](text.WHICH_PACKS(), self._offer),
            Row[Opens](text.TABLE(), self._table),
            Row[Opens](text.WHICH_COUNT(), self._which_count),
            Row[Opens](text.NEW_SEASON(), self._new_season),
        ]
        return [Row(text.QUIZ_NIGHTS(), partial(submenu, "nights", text.QUIZ_NIGHTS(), rows))]

    def _offer(self) -> Flow[None]:
        packs = self._packs
        yield from await_packs(packs)
        rows = [
            switch(pack.name, partial(packs.is_a_night, pack), partial(packs.toggle_night, pack))
            for pack in packs.possible_nights
        ]
        if rows:
            yield from submenu("packs", text.WHICH_PACKS(), rows)
        elif not packs.are_being_read:
            yield from inform(
                "message", text.QUIZ_NIGHTS(), text.NO_QUESTIONS(most=MOST_IN_A_NIGHT)
            )

    def _table(self) -> Flow[None]:
        scores = as_scores(self._season)
        return show_the_season(scores) if scores else _none_yet()

    def _which_count(self) -> Flow[None]:
        counted = self._season.nights_counted()

        def toggle(number: int) -> None:
            self._season.toggle(number)
            counted.update(self._season.nights_counted())

        rows = [
            switch(
                text.NUMBERED(number=night.number, words=night.title),
                partial(counted.__getitem__, night.number),
                partial(toggle, night.number),
            )
            for night in reversed(self._season.nights())
            if night.number in counted
        ]
        return submenu("counted", text.WHICH_COUNT(), rows) if rows else _none_yet()

    def _new_season(self) -> Flow[None]:
        asked, said = text.START_ONE(), text.NEW_SEASON_NOTE()
        if (yield from confirm(asked, said, owner_text.NOT_NOW(), text.NEW_SEASON())):
            self._season.start_afresh()


def _none_yet() -> Flow[None]:
    return inform("message", text.TABLE(), text.NO_NIGHTS())
