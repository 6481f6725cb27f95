"""The pages between games: picking one, setting it up, and playing again."""

from functools import partial

from device import games
from device.box import season_text, teams_text
from device.box import text as box_text
from device.box.phones import seating, text
from device.box.phones.draft import Action, Draft, picture_of, score_of
from device.box.phones.table import Table
from device.box.play.lobby import cover_of
from device.box.play.seats import NAME_LENGTH
from device.box.play.setting_up import SettingUp
from device.box.screens import text as screen_text
from device.engine.measure import POINT
from device.engine.options import Option
from device.engine.scenes import Score
from device.engine.state import MAX_SEATS, Player
from device.errors import Refused
from device.files.packs.dealing import LoadedPack
from device.language import lines, translated
from device.session.backdrop import Backdrop
from device.session.quiz_nights import as_scores
from device.session.view import Words

MOST_VALUES_TO_STEP = 3
"""An option with more opens a list of them."""


def show_the_seats(draft: Draft, table: Table, me: str = "") -> None:
    """With each one's wins tonight. Seats that the box only dealt are nobody's yet."""
    evening = table.saves.evening
    people = evening.playing if evening.phones or evening.games else []
    if _awaits_a_host(table) and evening.phones:
        _show_the_teams(draft, table, me)
        return
    scores = [
        Score(Player(n, person.name, n, person.bot), "★" * min(person.wins, 5))
        for n, person in enumerate(people)
    ]
    draft.show_scores(Backdrop(scores), me)


def _awaits_a_host(table: Table) -> bool:
    """One of a room full of strangers must not start another game for the first eight."""
    evening = table.saves.evening
    is_a_room = len(evening.phones) > MAX_SEATS and not evening.games
    return table.is_hosted or (is_a_room and bool(table.lobby.hosted_offers()))


def _show_the_teams(draft: Draft, table: Table, me: str) -> None:
    """A phone has only its own."""
    teams = table.saves.evening.teams
    scores = [
        score_of(Score(Player(n, team.name, n, team.bot), ""), str(n + 1))
        for n, team in enumerate(teams)
        if team.name == me or not me
    ]
    draft.page["has_teams"] = True
    draft.page["banner"] = draft.viewer.word(teams_text.TEAMS(count=len(teams)))
    if not me:
        draft.page["standings"] = scores
    elif scores:
        draft.page["me"] = scores[0]


def lobby_page(draft: Draft, table: Table, me: str) -> None:
    saves = table.saves
    show_the_seats(draft, table, me)
    if saves.has_open_match:
        title = saves.title_of_the_open_match()
        draft.say("lobby", Words(box_text.GAME_WAITING, title, "common/wait"))
        draft.choice(box_text.CARRY_ON, table.carry_on)
    elif "me" in draft.page and _awaits_a_host(table):
        title = translated(cover_of(table.lobby.hosting).title) if table.lobby.hosting else ""
        draft.say("lobby", Words(teams_text.WAITING_FOR_THE_HOST, "", "common/wait", title))
    elif "me" not in draft.page and _has_to_stand(table, me):
        draft.say("lobby", Words(teams_text.SEATS_ARE_TAKEN, picture="common/wait"))
    elif "me" not in draft.page:
        _offer_a_seat(draft, table, me)
    elif setting_up := _being_set_up(table):
        options = {option.key: option for option in setting_up.game.options}
        if me in table.opened:
            _list_the_values(draft, table, setting_up, options[table.opened[me]], me)
        elif me in table.adding:
            _ask_who_is_added(draft, table, me)
        else:
            _set_up(draft, table, setting_up, me)
    else:
        draft.say("lobby", Words(box_text.PICK_A_GAME))
        for title, chosen, picture in table.lobby.offers():
            draft.choice(title, partial(_choose, table, chosen), picture=picture_of(picture))


def _offer_a_seat(draft: Draft, table: Table, me: str) -> None:
    """A team was not asked at the door whether it drinks."""
    saves, has_drinks = table.saves, table.preferences.settings.venue.word != POINT

    def sit_down_dry() -> None:
        seating.note_not_drinking(me, saves)
        seating.sit_down(me, saves)

    notice = box_text.NOTICE if has_drinks else box_text.NOTICE_DRY
    draft.say("lobby", Words(text.JOIN_THE_TABLE, notice, "common/join"))
    draft.choice(text.TAKE_A_SEAT, partial(seating.sit_down, me, saves))
    if has_drinks and saves.evening.person(me).drinking:
        draft.choice(text.PAGE_WORDS["join_dry"], sit_down_dry)


def _has_to_stand(table: Table, me: str) -> bool:
    evening = table.saves.evening
    return evening.players == MAX_SEATS and evening.find(me) in evening.teams


def show_what_is_chosen(draft: Draft, table: Table) -> None:
    """On the TV, so that everybody can read about the game while it is set up."""
    if table.lobby.hosting:
        cover, venue = cover_of(table.lobby.hosting), table.preferences.settings.venue
        draft.say("attract", Words(translated(cover.title), "", cover.picture, venue.name))
    elif setting_up := _being_set_up(table):
        game = setting_up.game
        title, blurb = translated(game.show.title), translated(game.show.blurb)
        draft.say("attract", Words(title, blurb, games.cover(game.id).picture))


def show_the_season(draft: Draft, table: Table) -> bool:
    """On the TV, from the end of a quiz night until another game is picked. False if not."""
    is_due = table.saves.has_ended_a_night and not (table.lobby.hosting or table.chosen)
    scores = as_scores(table.saves.season) if is_due else []
    if scores:
        draft.say("attract", Words(season_text.TABLE, picture="night/podium"))
        draft.page["has_teams"] = True
        draft.page["standings"] = [score_of(score, score.player.name[0]) for score in scores]
    return bool(scores)


def after_a_game(draft: Draft, table: Table) -> None:
    draft.choice(box_text.AGAIN, partial(_play_again, table))
    draft.choice(box_text.OTHER_GAME, table.close_the_game)


def _being_set_up(table: Table) -> SettingUp | None:
    """None too if what was chosen is no longer on offer."""
    if table.chosen and table.chosen in [chosen for _, chosen, _ in table.lobby.offers()]:
        return table.lobby.setting_up(table.chosen)
    return None


def _choose(table: Table, chosen: str | LoadedPack | None) -> None:
    table.chosen, table.opened, table.adding = chosen, {}, {}


def _set_up(draft: Draft, table: Table, setting_up: SettingUp, me: str) -> None:
    game, saves = setting_up.game, table.saves
    missing = game.seats[0] - saves.evening.players
    said = lines(
        translated(game.show.blurb),
        text.PLAYERS_FROM_TO(fewest=game.seats[0], most=game.seats[-1]),
        text.BOTS_FILL_IN(count=missing) if missing > 0 else "",
    )
    draft.say("lobby", Words(translated(game.show.title), said, games.cover(game.id).picture))
    draft.meaning.append(game.id)
    draft.choice(box_text.START, partial(_start, table, setting_up))
    draft.page["back"] = draft.button(screen_text.BACK, partial(_choose, table, None))
    _add_the_settings(draft, table, setting_up, me)
    if saves.evening.players < min(game.seats[-1], MAX_SEATS):
        if game.bot:
            draft.row(text.ADD_A_BOT, partial(seating.add_a_seat, saves, bot=True))
        draft.row(text.ADD_A_PERSON, partial(table.adding.update, {me: True}))
    for person in saves.evening.playing:
        if not saves.evening.phone_of(person.name):
            remove = partial(seating.remove_a_seat, saves, person)
            draft.row(text.REMOVE_SEAT(name=person.name), remove)


def _ask_who_is_added(draft: Draft, table: Table, me: str) -> None:
    """On this phone alone, it asks what a phone's owner is asked at the door."""
    is_drinking = table.adding[me]

    def close() -> None:
        table.adding.pop(me, None)

    def add(typed: str) -> None:
        seating.seat_a_friend(typed, table.saves, is_drinking)
        close()

    draft.say("lobby", Words(text.ADD_A_PERSON, text.THEY_PLAY_ON_THE_BOX, "common/join"))
    draft.field(box_text.TYPE_A_NAME, "", add, longest=NAME_LENGTH)
    draft.page["back"] = draft.button(screen_text.BACK, close)
    if table.preferences.settings.venue.word != POINT:
        toggle = partial(table.adding.update, {me: not is_drinking})
        answer = box_text.YES if is_drinking else box_text.NO_POINTS
        draft.row(box_text.DRINKING, toggle, value=answer)


def _add_the_settings(draft: Draft, table: Table, setting_up: SettingUp, me: str) -> None:
    for row in setting_up.settings():
        assert row.change and row.value
        action: Action = partial(row.change, 1)
        if isinstance(row.then, Option):
            note = translated(row.then.note)
            if len(setting_up.options.on_offer(row.then)) > MOST_VALUES_TO_STEP:
                action = partial(table.opened.update, {me: row.then.key})
        else:
            note = text.PROP_NOTES.get(row.then, "")
        draft.row(row.label, action, value=row.value(), note=note)


def _list_the_values(
    draft: Draft, table: Table, setting_up: SettingUp, option: Option, me: str
) -> None:
    """On this phone alone. The others keep the set-up."""

    def close() -> None:
        table.opened.pop(me, None)

    def pick(value: object) -> None:
        setting_up.options.choose(option, value)
        close()

    draft.say("lobby", Words(translated(option.label), translated(option.note)))
    draft.meaning += [setting_up.game.id, option.key]
    draft.page["back"] = draft.button(screen_text.BACK, close)
    present = setting_up.options.value_of(option)
    for value, word in setting_up.options.on_offer(option).items():
        draft.row(word, partial(pick, value), value=text.TICK if value == present else "")


def _start(table: Table, setting_up: SettingUp) -> None:
    """One phone may not leave somebody else out."""
    seats = setting_up.game.seats
    if setting_up.sitting_out:
        too_many = text.PLAYERS_FROM_TO(fewest=seats[0], most=seats[-1])
        raise Refused(lines(too_many, text.START_IT_AT_THE_BOX))
    _begin(table, setting_up)


def _begin(table: Table, setting_up: SettingUp) -> None:
    """Bots fill the seats that the game cannot do without."""
    game, saves = setting_up.game, table.saves
    while saves.evening.players < game.seats[0]:
        seating.add_a_seat(saves, bot=game.bot is not None)
    setting_up.begin()
    table.lead_the_lid()


def _play_again(table: Table) -> None:
    session = table.saves.session
    chosen = session and table.lobby.still_on_offer(session.game)
    table.close_the_game()
    if chosen:
        _choose(table, chosen)
        _begin(table, table.lobby.setting_up(chosen))
