"""Every screen of a quiz night. Its own words are names, which no language has to translate."""

from device.box import season_text
from device.box import text as box_text
from device.games.night import text
from tests.support.box import BARE, PLAIN
from tests.support.packs import put, workbook
from tests.support.party import Party

HEADINGS = ["round", "question", "answer", "wrong1", "wrong2", "closest", "points", "seconds"]


def tour_night(album, names):
    """By phone, then on a bare box with no phones, and then the owner's menu."""
    box = _box_with_a_night(album, names, PLAIN)
    party, word = Party(box), box.box.viewer().word
    phones = [party.phone(name) for name in names[:5]]
    _begin(box, names[0])
    for typed in (None, names[1:6], ["0", "1,000", "-2.5", "12", "12"]):
        _with_help(box).choose(word(text.ASK_IT))
        for n, phone in enumerate(phones):
            phone.type(typed[n]) if typed else phone.tap(phone.choices[n % 4]["label"])
        if box.read_on().match.state.owes_the_standings:
            box.choose(word(text.STANDINGS)).read_on()
    box.choose(word(text.OVERRULE)).press("down", "a").wait(9)
    box.choose(word(text.OVERRULE)).press("up", "up", "a").wait(9)
    box.choose(word(text.OVERRULE), word(text.EARLIER)).press("a", "b", "b", "b")
    box.choose(word(text.CORRECT)).press("a", "right", "a").wait(9).choose(
        word(text.STANDINGS)
    ).read_on()
    box.choose(word(text.END_EARLY), word(text.END_IT))
    _to_the_games(box).close()

    box = _begin(_box_with_a_night(album, names, BARE), names[0])
    while not getattr(box.match.question, "may_pick", ()):
        options = box.read_on().match.prompt.options
        box.answer(options[-1] if options else "next 0 0")
    box.choose(word(text.PICK_A_WINNER)).press("a")
    _to_the_games(box).owners_menu().choose(season_text.QUIZ_NIGHTS)
    for row in (season_text.WHICH_PACKS, season_text.TABLE, season_text.WHICH_COUNT):
        box.choose(row).press("b")
    box.choose(season_text.NEW_SEASON, season_text.NEW_SEASON, season_text.TABLE).close()

    box = album.box()
    box.owners_menu().choose(season_text.QUIZ_NIGHTS, season_text.WHICH_PACKS).close()


def _box_with_a_night(album, names, settings):
    long, answer = " ".join(names), f"{names[1]} {names[2]}"
    rows = [
        [*HEADINGS, "picture"],
        [long[:32], f"{long}?", *names[:3], "", 100, "", "123.png"],
        ["", f"{names[0]}?", answer, "", "", "", 2, 60],
        ["2", f"{long} {long}?", 12, "", "", "yes", "", 30],
        ["", f"{names[3]}?"],
        ["", f"{names[4]}?", *names[4:7], "", "", 20],
        ["tiebreak", f"{names[5]}?", names[6]],
    ]
    box = album.box(settings=settings)
    sheets = {names[1]: rows, names[2]: [[names[3]]]}
    box.packs = put(box.folder / "packs", f"{names[0]}.xlsx", workbook(**sheets)).parent
    watcher, box.watcher = box.watcher, None  # the news of a pack has its own tour
    box.restart().read_on().watcher = watcher
    return box


def _begin(box, title):
    _to_the_games(box).choose(title)
    if box.screen == "players":
        box.dial(8).press("a")
    _with_help(box.choose(box_text.START).read_on())
    return box.press("a")


def _with_help(box):
    """With four buttons, the way to the menu would undo."""
    if box.read_on().sideways:
        box.open_menu().choose(box_text.WHAT_NOW)
        while box.screen in ("help", "menu"):
            box.press("b" if box.screen == "menu" else "a")
    return box


def _to_the_games(box):
    while box.screen != "games":
        box.press("a")
    return box
