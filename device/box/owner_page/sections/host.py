"""Hosting a quiz night. The page is the session's own view for the box's seat."""

from dataclasses import dataclass, field
from functools import partial

from device.box import text as box_text
from device.box.owner_page.outcomes import Ask
from device.box.owner_page.section import Parts, Section
from device.box.owner_page.sections import host_lobby
from device.box.owner_page.sections import host_text as text
from device.box.owner_page.sheet import Sheet
from device.box.phones import seating
from device.box.phones.draft import Draft
from device.box.phones.page import Score
from device.box.phones.table import Browsing, Table
from device.box.phones.team_pages import TeamPage
from device.box.phones.text import TICK
from device.box.screens import text as screen_text
from device.engine.acts import LEAVE
from device.session.moves import Called, Move, Stale
from device.session.session import Session
from device.session.view import Asked

TEAMS = "teams"


@dataclass
class Desk:
    """What the host has open. None of it is saved."""

    browsing: Browsing = field(default_factory=Browsing)
    crib_for: object = None
    """The question whose answer was asked for. The next one's is hidden again."""


def draft(sheet: Sheet, parts: Parts) -> None:
    table, session = parts.phones.table, parts.saves.session
    if request := table.request:
        card = sheet.card(request.question, picture="common/question", about=id(request))
        card.button(request.yes, partial(table.decide, request, True), style="primary")
        card.button(request.no, partial(table.decide, request, False))
    if not (session and session.game.is_hosted):
        host_lobby.draft(sheet, parts)
    elif sheet.place == (TEAMS,) and not session.is_over:
        _list_the_teams(sheet, table, session)
    else:
        _show_the_game(sheet, table, session)


def _show_the_game(sheet: Sheet, table: Table, session: Session) -> None:
    desk, viewer = sheet.state(Desk), sheet.viewer._replace(seat=None)
    # A tap must count although answers keep coming in.
    moment = id(session), session.number_but_for_answers
    if desk.browsing.question != moment:
        desk.browsing = Browsing(question=moment)
    view = session.view(viewer, desk.browsing.path)._replace(since=moment[1])
    page = Draft(viewer, sheet.language)
    TeamPage(page, table, session, view, desk.browsing).fill()
    scores = page.page.pop("scores", [])  # 32 of them would push the host's buttons out of sight
    if page.page["kind"] == "result":
        page.choice(text.FINISH, table.close_the_game)
    sheet.game(page)
    if not all(line["wins"] for line in page.page.get("reveal", ())):
        sheet.text(text.HOW_TO_OVERRULE, "quiet")
    card = sheet.card(session.game.show.title)
    # While an answer is told or overruled, `crib` already gives that of the next question.
    if isinstance(view.page, Asked) and not desk.browsing.path and (crib := session.crib(viewer)):
        question = id(session), view.turn, crib
        if desk.crib_for == question:
            card.text(text.THE_ANSWER(answer=crib), "good")
        else:
            show = partial(setattr, desk, "crib_for", question)
            card.button(text.SHOW_THE_ANSWER, show, about=view.turn)
    if view.can_undo:
        undo = partial(session.submit, None, view.number, Move.PEEK)
        card.button(screen_text.UNDO, undo, text.UNDO_TAKES_BACK, about=moment)
    if not session.is_over:
        card.link(text.THE_TEAMS, TEAMS)
        host_lobby.offer_to_end(card, table, text.WILL_NOT_COUNT)
    if scores:
        _list_the_scores(sheet.card(box_text.SCORES), scores)


def _list_the_scores(card: Sheet, scores: list[Score]) -> None:
    """In a round, those who have yet to answer are named first."""
    if silent := [score["name"] for score in scores if score.get("answered") is False]:
        card.text(screen_text.WAITING_FOR(names=", ".join(silent)), "warning")
    card.values(
        (
            f"{score['place']}. {score['name']}",
            f"{TICK * score.get('answered', 0)} {score['figure']}",
        )
        for score in scores
    )


def _list_the_teams(sheet: Sheet, table: Table, session: Session) -> None:
    sheet.link(text.BACK_TO_THE_QUESTION)
    host_lobby.say_how_to_join(sheet, table)
    rows = sheet.table(text.THE_TEAMS, [text.TEAM, text.REMOVE])
    players = session.match.state.seated
    for team, name in zip(players, session.copy_for(sheet.viewer, players), strict=True):
        if team.leaving:
            rows.row(name.name, tone="quiet").text(text.IS_LEAVING)
        else:
            row = rows.row(name.name)
            row.button(text.REMOVE, partial(_ask_to_remove, table, session, team.name))
            host_lobby.note_its_phone(row, table, team.name)


def _ask_to_remove(table: Table, session: Session, name: str) -> Ask:
    def remove(with_its_name: bool) -> None:
        if table.saves.session is not session:
            raise Stale
        if with_its_name and (phone := table.saves.evening.phone_of(name)):
            seating.throw_out(phone, table.saves, with_its_words=True)
        else:
            session.submit(None, session.number, Called(LEAVE, name))

    answers: dict[str, partial[None]] = {text.REMOVE: partial(remove, False)}
    if table.saves.evening.phone_of(name):
        answers[text.AND_HIDE_ITS_NAME] = partial(remove, True)
    return Ask(text.REMOVE_THIS_TEAM(name=name), answers)


def _is_shown(parts: Parts) -> bool:
    table = parts.phones.table
    return table.is_hosted or bool(host_lobby.nights(parts))


SECTION = Section(text.HOST, "night/cover", 10, draft, _is_shown)
