"""The host's page before a night: picking one, watching the teams join, and starting."""

from functools import partial

from device import games
from device.box import teams_text
from device.box import text as box_text
from device.box.owner_page import results
from device.box.owner_page.section import Parts
from device.box.owner_page.sections import host_text as text
from device.box.owner_page.sheet import Sheet
from device.box.phones import seating
from device.box.phones import text as phones_text
from device.box.phones.table import Table
from device.box.play.lobby import cover_of
from device.box.play.seats import TEAM_NAME_LENGTH
from device.box.play.setting_up import SettingUp
from device.engine.options import Option
from device.errors import Refused
from device.files.packs.dealing import LoadedPack
from device.language import lines, translated
from device.session.evening import Person

Night = str | LoadedPack


def nights(parts: Parts) -> dict[str, Night]:
    """By their titles. Any pack of questions will do, whether or not the box lists it as one."""
    listed = [night for _, night, _ in parts.phones.table.lobby.hosted_offers()]
    own_first = sorted((*listed, *parts.packs.possible_nights), key=_is_an_example)
    return {cover_of(night).title: night for night in own_first}


def _is_an_example(night: Night) -> bool:
    return isinstance(night, LoadedPack) and night.is_example


def _warn_of_gaps(sheet: Sheet, night: Night) -> None:
    """While the host can still mend the file, and before the room is told."""
    if isinstance(night, LoadedPack) and night.gaps:
        sheet.text(text.NOT_ALL_READ, "warning")


def draft(sheet: Sheet, parts: Parts) -> None:
    table, saves, on_offer = parts.phones.table, parts.saves, nights(parts)
    # By its title, since the host may have mended its file while the teams were joining.
    picked = table.lobby.hosting and on_offer.get(cover_of(table.lobby.hosting).title)
    if picked and not saves.has_open_match:
        _warn_of_gaps(sheet, picked)
        _set_up(sheet, table, table.lobby.setting_up(picked))
        return
    if saves.has_open_match and not saves.session:
        card = sheet.card(box_text.GAME_WAITING, saves.title_of_the_open_match(), "common/wait")
        card.button(box_text.CARRY_ON, table.carry_on, style="primary")
    elif saves.session and not saves.session.is_over:
        game = saves.session.game
        card = sheet.card(translated(game.show.title), text.IS_ON, games.cover(game.id).picture)
        offer_to_end(card, table)
    is_playing = saves.has_open_match and not (saves.session and saves.session.is_over)
    if saves.has_ended_a_night:
        results.draft_the_latest(sheet, parts)
    sheet.heading(text.PICK_A_NIGHT)
    if all(map(_is_an_example, on_offer.values())):
        sheet.text(lines(text.UPLOAD_YOUR_OWN, text.WHAT_A_SHEET_NEEDS), "quiet")
    for title, night in on_offer.items():
        card = sheet.card(title, picture=cover_of(night).picture)
        _warn_of_gaps(card, night)
        pick = partial(_pick, table, night)
        card.button(text.HOST_IT, pick, text.ENDS_THE_GAME if is_playing else "", "primary")


def offer_to_end(card: Sheet, table: Table, cost: str = "") -> None:
    asks, game = lines(box_text.END_THIS_GAME, cost), id(table.saves.session)
    card.button(box_text.END_GAME, table.close_the_game, asks, "danger", about=game)


def say_how_to_join(sheet: Sheet, table: Table) -> None:
    address, code = table.door.address, table.door.code
    if table.saves.evening.is_locked:
        sheet.text(phones_text.LOCKED, "warning")
    else:
        sheet.text(text.HOW_TO_JOIN(address=f"{address}/p", code=code))
    sheet.text(text.WHERE_THE_TV_IS(address=f"{address}/tv/{code}"), "quiet")


def note_its_phone(row: Sheet, table: Table, name: str) -> None:
    if not table.saves.evening.phone_of(name):
        row.text(text.NO_PHONE, "quiet")
    elif name not in table.saves.connected():
        row.text(text.NOT_CONNECTED, "quiet")


def _pick(table: Table, night: Night | None) -> None:
    """A box that has only just been switched on may still have last week's teams."""
    saves = table.saves
    if night:
        is_stale = table.lobby.is_opening and saves.evening.is_in_use
        saves.close()
        if is_stale and not saves.near_their_limit():
            saves.new_table()
    table.lead_the_lid(to_host=night)
    table.lobby.hosting = night


def _set_up(sheet: Sheet, table: Table, setting_up: SettingUp) -> None:
    game, teams = setting_up.game, setting_up.people
    title, blurb = translated(game.show.title), translated(game.show.blurb)
    card = sheet.card(title, blurb, games.cover(game.id).picture)
    say_how_to_join(card, table)
    for option in (row.then for row in setting_up.settings() if isinstance(row.then, Option)):
        values, value = setting_up.options.on_offer(option), setting_up.options.value_of(option)
        choose = partial(setting_up.options.choose, option)
        card.select(translated(option.label), values, value, choose, translated(option.note))
    card.button(box_text.START, partial(_start, table, setting_up), style="primary")
    card.button(text.ANOTHER_NIGHT, partial(_pick, table, None))
    sheet.heading(teams_text.TEAMS(count=len(teams)))
    if not setting_up.is_for_a_room:
        sheet.text(text.UNTIL_A_PHONE_JOINS, "quiet")
    _list_the_teams(sheet, table, setting_up)
    sheet.button(box_text.NEW_TABLE, partial(_new_table, table), text.ALL_JOIN_AGAIN)


def _list_the_teams(sheet: Sheet, table: Table, setting_up: SettingUp) -> None:
    evening, teams = table.saves.evening, setting_up.people
    on_the_box = evening.without_phones(teams)
    if phones := [team for team in teams if team not in on_the_box]:
        rows = sheet.table(text.THE_TEAMS, [text.TEAM, text.REMOVE])
        for team in phones:
            row = rows.row(team.name)
            asks = text.REMOVE_THIS_TEAM(name=team.name)
            row.button(text.REMOVE, partial(_remove, table, team), asks)
            note_its_phone(row, table, team.name)
    card = sheet.card(teams_text.WITH_NO_PHONE)
    counts = range(0 if phones else 1, setting_up.room_for_teams_with_no_phone + 1)
    seat = setting_up.seat_teams_with_no_phone
    card.select(text.THE_TEAMS, {n: str(n) for n in counts}, len(on_the_box), seat)
    for team in on_the_box:
        rename, longest = partial(_rename, table, team), TEAM_NAME_LENGTH
        card.field(teams_text.TEAM_NAME, team.name, rename, longest=longest, about=team.id)


def _remove(table: Table, team: Person) -> None:
    """Its phone goes too, and the name is free for whoever joins next."""
    if phone := table.saves.evening.phone_of(team.name):
        seating.stand_up(team.name, table.saves)
        table.saves.evening.phones.remove(phone)
        table.saves.keep_evening()


def _rename(table: Table, team: Person, typed: str) -> None:
    saves, evening = table.saves, table.saves.evening
    if typed != team.name:
        name = seating.checked_name(typed, saves, TEAM_NAME_LENGTH)
        evening.give_seat(evening.playing.index(team), name, True, saves.names_to_deal())
        saves.keep_evening()


def _new_table(table: Table) -> None:
    table.saves.new_table()
    _pick(table, table.lobby.hosting)


def _start(table: Table, setting_up: SettingUp) -> None:
    fewest, most = setting_up.game.seats[0], setting_up.game.seats[-1]
    if not fewest <= len(setting_up.people) <= most:
        raise Refused(phones_text.PLAYERS_FROM_TO(fewest=fewest, most=most))
    setting_up.begin()
    table.lobby.hosting = None
    table.lead_the_lid()
