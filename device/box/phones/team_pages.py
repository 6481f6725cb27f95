"""A hosted game's page. A team's holds nothing that another team's answer would change."""

from collections.abc import Sequence
from functools import partial

from device.box import teams_text
from device.box import text as box_text
from device.box.phones import page
from device.box.phones.draft import Draft, score_of
from device.box.phones.game_pages import GamePage, is_same_seat
from device.box.phones.table import Browsing, Table
from device.box.screens import text as screen_text
from device.engine.items import OWN_PICTURE
from device.engine.messages import Revealed
from device.engine.scenes import Score
from device.engine.state import MAX_SEATS, Player
from device.language import listed
from device.session.moves import Move
from device.session.session import Session
from device.session.view import Asked, News, Result, RoundSoFar, View
from device.session.wording import most_telling

LEADERS = 3
LINES_ON_A_PHONE, LINES_ON_THE_TV = 4, 6
MOST_NAMED = 3
"""Of those who gave one answer, or have yet to. More are only counted."""


class TeamPage(GamePage):
    """With no `team` it is the whole room's, for the TV and the host."""

    def __init__(
        self,
        draft: Draft,
        table: Table,
        session: Session,
        view: View,
        browsing: Browsing,
        team: str = "",
    ) -> None:
        super().__init__(draft, table, session, view, browsing)
        self._team = team

    def fill(self, me: str = "") -> None:
        super().fill(self._team)
        shown, word = self._page, self._draft.viewer.word
        # What was undone may be the answer to the very question that is open again.
        shown["recent"] = [word(box_text.UNDONE_LAST)] if self._view.undone else []
        shown["has_teams"] = True
        if self._shows_the_standings():
            shown["standings"] = shown.pop("scores")
        if self._team and "me" in shown:
            total = len(self._view.backdrop.scores)
            shown["standing"] = word(teams_text.PLACE(place=shown["me"]["place"], total=total))
        elif self._team and self._session.roster.is_joining(self._team):
            shown["banner"] = word(teams_text.IN_FROM_THE_NEXT)
        elif any(p.name == self._team and p.left for p in self._session.match.state.players):
            shown["banner"] = word(teams_text.NO_LONGER_IN)
        if "picture" in shown and shown["picture"]["name"].startswith(OWN_PICTURE):
            self._show_it_large(shown.pop("picture")["name"])

    def _shows_the_standings(self) -> bool:
        told = self._view.page
        if isinstance(told, Asked) and told.notices:
            told = told.notices[self._browsing.notices_read]
        return isinstance(told, Result) or (isinstance(told, News) and told.shows_standings)

    def _show_it_large(self, picture: str) -> None:
        if name := self._table.photos.as_a_photo(picture):
            self._page["photo"] = name

    def _show_the_scores(self, me: str, in_the_limelight: Player | None) -> None:
        scores: Sequence[Score] = self._view.backdrop.scores
        if self._team:
            own = [score for score in scores[LEADERS:] if score.player.name == me]
            scores = [*scores[:LEADERS], *own]
        self._page["scores"] = [score_of(score, str(score.place)) for score in scores]
        for score in (score for score in self._page["scores"] if score["name"] == me):
            self._page["me"] = score

    def _show_the_reveal(self, news: News) -> None:
        """A team always sees its own answer."""
        if not (revealed := [line for message in news.messages for line in message.reveal]):
            return
        seat = self._draft.viewer.seat if self._team else None
        own = [line for line in revealed if any(is_same_seat(p, seat) for p in line.players)]
        if self._draft.viewer.seat is not None:
            revealed = _for_the_room(revealed, own)
        telling = most_telling(revealed, LINES_ON_A_PHONE if self._team else LINES_ON_THE_TV)
        lines = [*telling, *(line for line in own if line not in telling)]
        self._page["reveal"] = [self._line_of(line, seat) for line in lines]

    def _line_of(self, line: Revealed, seat: int | None) -> page.Revealed:
        most = MAX_SEATS if not (self._team or self._view.backdrop.is_a_crowd) else MOST_NAMED
        named = [p for p in line.players if is_same_seat(p, seat)]
        named = named if self._team or len(line.players) > most else list(line.players)
        tokens = [page.Token(seat=p.seat, letter=str(p.seat + 1), name=p.name) for p in named]
        drawn = page.Revealed(label=line.label, players=tokens, wins=line.wins, faces=[])
        if more := len(line.players) - len(named):
            drawn["more"] = ("+" if named else "") + self._count(more)
        return drawn

    def _count(self, teams: int) -> str:
        return self._draft.viewer.word(teams_text.TEAMS(count=teams))

    def _round(self, asked: Asked, round: RoundSoFar) -> None:
        super()._round(asked, round)
        draft, shown = self._draft, round.shown.words
        if asked.scene is not None:
            self._page["caption"] = shown.caption
            if shown.picture:
                self._page["picture"] = page.Picture(name=shown.picture)
        if draft.viewer.seat is None and asked.scene is None:
            silent = screen_text.TO_ANSWER(count=len(round.waiting))
            close = partial(self._buttons.submit, Move.GO_ON)
            draft.choice(teams_text.CLOSE_THE_QUESTION, close, cost=silent)

    def _caption_while_waiting(self, round: RoundSoFar) -> str:
        if self._team:
            return round.shown.words.caption
        if len(round.waiting) <= MOST_NAMED:
            return screen_text.WAITING_FOR(names=listed(team.name for team in round.waiting))
        answered = len(round.answered)
        return teams_text.ANSWERED(number=answered, total=answered + len(round.waiting))

    def _show_who_has_answered(self, round: RoundSoFar) -> None:
        """Of those who are asked, which in a tie-break is not all."""
        if not self._team:
            asked = {t.seat: False for t in round.waiting} | {t.seat: True for t in round.answered}
            for score in (score for score in self._page["scores"] if score["seat"] in asked):
                score["answered"] = asked[score["seat"]]


def _for_the_room(revealed: Sequence[Revealed], own: Sequence[Revealed]) -> list[Revealed]:
    """Words that a stranger typed are not put before a whole bar. Lines that read alike join."""
    lines: dict[tuple[str, bool, bool], Revealed] = {}
    for line in revealed:
        shown = line if line in own else line._replace(label=line.in_public or line.label)
        key = shown.label, shown.wins, line in own
        if alike := lines.get(key):
            shown = shown._replace(players=[*alike.players, *shown.players])
        lines[key] = shown
    return list(lines.values())
