"""The Settings section: a form that is made from the settings' own definitions."""

from functools import partial
from typing import Any

from device import games
from device.box import text as box_text
from device.box.owner.health import of_a_setting
from device.box.owner_page.outcomes import Ask
from device.box.owner_page.section import Parts, Section
from device.box.owner_page.sections import settings_text as text
from device.box.owner_page.setting_words import a_change, choices_of, offered
from device.box.owner_page.sheet import Sheet
from device.engine.options import ON_OFF, Option
from device.errors import Refused
from device.files.settings import form, sections
from device.files.settings.limits import GAMES, is_limit
from device.files.settings.meanings import fault_of
from device.files.settings.model import Problem
from device.files.settings.stored import as_stored, not_stored
from device.files.settings.text import NOT_IN_THE_FILE, QUOTED
from device.language import capitalised, lines, listed, translated

PROBLEMS_SHOWN = 10


def draft(sheet: Sheet, parts: Parts) -> None:
    parts.settings_file.notice_an_edit()
    _draft_what_disagrees(sheet, parts)
    if sheet.place and sheet.place[0] in games.GAMES:
        _draft_a_game(sheet, parts, sheet.place[0])
        return
    in_the_file = parts.settings_file.exists and not parts.settings_file.fault
    sheet.text(text.AT_ONCE_AND_IN_THE_FILE if in_the_file else text.AT_ONCE, "quiet")
    cards: dict[str, Sheet] = {}
    for key, option in _of_the_box(parts):
        if isinstance(option.default, tuple):
            _draft_a_list(sheet, parts, key, option)
            continue
        title = box_text.LIMITS if is_limit(key) else _title(key.partition(".")[0])
        if title not in cards:
            cards[title] = sheet.card(title)
        _draft_a_setting(cards[title], parts, key, option)
    if parts.preferences.muted:
        sound = cards[_title("sound")]
        sound.text(text.IS_MUTED, "warning")
        sound.button(text.SWITCH_IT_ON, parts.preferences.toggle_mute)
    card = sheet.card(text.EACH_GAME)
    for game in games.GAMES:
        if offered(game) or parts.preferences.settings.games.get(game):
            card.link(_title(game), game)


def _of_the_box(parts: Parts) -> list[tuple[str, Option]]:
    """With those of the games' options that only an owner sets. The long lists come last."""
    has_lights = parts.preferences.settings.hardware.matrix.enabled
    found = [
        (key, option)
        for section in sections.names()
        if section != "matrix" or has_lights
        for key, option in offered(section).items()
        if section in sections.BOX or option.owner
    ]
    return sorted(found, key=lambda each: isinstance(each[1].default, tuple))


def _title(section: str) -> str:
    found = sections.section(section)
    return translated(found.title or found.about)


def _draft_a_game(sheet: Sheet, parts: Parts, game: str) -> None:
    sheet.link(text.ALL_SETTINGS)
    options, note = offered(game), text.WHAT_A_TABLE_STARTS_WITH
    card = sheet.card(_title(game), note if options else "", games.cover(game).picture)
    for key, option in options.items():
        if not option.owner:
            _draft_a_setting(card, parts, key, option)
    given = parts.preferences.settings.games.get(game, {})
    if tables := [name for name in given if f"{game}.{name}" not in options]:
        card.text(text.FROM_THE_FILE(keys=listed(tables)), "quiet")


def _draft_what_disagrees(sheet: Sheet, parts: Parts) -> None:
    """Wherever the file says one thing and the box does another."""
    settings, file = parts.preferences.settings, parts.settings_file
    problems = [*map(_without_what_was_typed, settings.problems)]
    problems += not_stored(settings, parts.store.shelf)
    if not (problems or file.fault):
        return
    card = sheet.card(box_text.SETTINGS, parts.home.settings.name, "common/warning", "warning")
    for problem in problems[:PROBLEMS_SHOWN]:
        card.text(capitalised(of_a_setting(problem)))
    if more := len(problems[PROBLEMS_SHOWN:]):
        card.text(box_text.MORE_PROBLEMS(count=more))
    if file.fault:
        card.text(NOT_IN_THE_FILE(cause=file.fault))
        card.text(listed(parts.preferences.unwritten()), "quiet")
        card.button(text.TRY_AGAIN, file.catch_up)


def _without_what_was_typed(problem: Problem) -> Problem:
    """A faulty line may hold a mistyped code or password, and its cause may quote it."""
    if not problem.line:
        return problem
    section = problem.key.partition(".")[0]
    is_known = section in sections.names() and problem.key in offered(section)
    key = problem.key if is_known else ""
    return problem._replace(key=key, message=text.WRONG_VALUE if key else text.UNREAD_LINE)


def _draft_a_setting(card: Sheet, parts: Parts, key: str, option: Option) -> None:
    label, choices, value = form.label_of(option), choices_of(key, parts), _value(parts, key)
    note = translated(option.note) or option.help
    if option.owner:
        note = lines(note, box_text.FROM_THE_NEXT_GAME)
    change = partial(_change, parts, key)
    if choices == ON_OFF:
        card.switch(label, value, change, note, about=key)
    elif type(option.default) is int and _takes_others(option, choices):
        special = {n: word for n, word in choices.items() if str(n) not in word}
        note = lines(note, *(text.MEANS(value=n, meaning=word) for n, word in special.items()))
        card.field(label, str(value), change, note, figures=True, about=key)
    elif choices:
        if value not in choices:
            choices[value] = str(value)
        card.select(label, choices, value, change, note, about=key)
    else:
        card.field(label, str(value), change, note, about=key)


def _takes_others(option: Option, choices: dict[Any, str]) -> bool:
    """A list would keep an owner from the numbers that only the file could then set."""
    others = set(range(min(choices, default=0) - 1, max(choices, default=0) + 2)) - choices.keys()
    return not choices or any(not fault_of(option, number) for number in others)


def _draft_a_list(sheet: Sheet, parts: Parts, key: str, option: Option) -> None:
    label, note = form.label_of(option), translated(option.note) or option.help
    choices, card = choices_of(key, parts), sheet.card(label, note)
    if not choices:

        def split(typed: str) -> object:
            return _change(parts, key, [*filter(None, map(str.strip, typed.split(",")))])

        card.field(label, ", ".join(_value(parts, key)), split)

    def chosen() -> list[Any]:
        return [*(_value(parts, key) or (choices if key == GAMES else ()))]

    def toggle(choice: object, on: bool) -> object:
        now = chosen()
        wanted = [each for each in choices if (on if each == choice else each in now)]
        if key == GAMES and not wanted:
            raise Refused(text.AT_LEAST_ONE)
        # All of them is stored as none, so that a later release's games are on offer too.
        return _change(parts, key, [] if key == GAMES and wanted == [*choices] else wanted)

    now = chosen()
    for choice, name in choices.items():
        card.switch(name, choice in now, partial(toggle, choice), about=choice)


def _value(parts: Parts, key: str) -> Any:
    if key == "venue.language":
        return parts.languages.of_the_venue
    value = form.in_force(as_stored(parts.preferences.settings, parts.store.shelf), key)
    option = sections.option(key)
    # A deck may have been deleted or switched off since it was chosen.
    return option.default if option.shelf and value not in choices_of(key, parts) else value


def _change(parts: Parts, key: str, entered: object) -> Ask | None:
    typed = entered.strip() if isinstance(entered, str) else entered
    try:
        value = form.checked(parts.preferences.settings, key, typed)
    except Refused as refusal:
        label = QUOTED(words=form.label_of(sections.option(key)))
        raise Refused(Problem(None, "", refusal.words).about(label)) from None
    carry_out = partial(_carry_out, parts, key, value)
    if form.is_looser(key, value, old := _value(parts, key)):
        question = lines(text.LOOSENS, a_change(key, old, value, parts))
        return Ask(question, {text.CHANGE_IT: carry_out})
    carry_out()
    return None


def _carry_out(parts: Parts, key: str, value: object) -> None:
    parts.preferences.change(key, value)
    parts.languages.follow_the_settings()
    parts.settings_file.catch_up()


SECTION = Section(text.SETTINGS, "common/name", 30, draft)
