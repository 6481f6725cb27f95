"""Keep samples of all that this release stores, in a new folder: python -m tests.freeze"""

import json
import random
import shutil
import tempfile
import tomllib
from pathlib import Path

from device import __version__
from device.cli.referee import Referee
from device.engine.report import report
from device.files.backups.layout import Home
from device.files.backups.making import gather
from device.files.decks.importing import import_deck
from device.files.settings.reading import read_settings
from device.games import GAMES, load
from device.network.messages import Wish
from device.store.store import Store
from device.updates import archive
from tests.support.command import tavernbox
from tests.support.homes import new_home, pack
from tests.support.nights import put_the_example
from tests.support.owners_page import open_the_page
from tests.support.packs import put, question_rows, workbook
from tests.support.po import po
from tests.support.stored_bar import StoredBar
from tests.support.tourist import Tourist
from tests.support.updating import FILES, write
from tests.support.wander import sensible_answer

FROZEN = Path(__file__).parent / "frozen"
STEPS = 7
SETTINGS = """\
[hardware]
preset = "waveshare-oled-hat"

[venue]
name = "The Crown"
language = "Español"
evening_cap = 12

[deal]
highest_limit = 8

[cards]
deck = "Owls"
"""
PACK = """\
kind,title,text,answer,who,drinks,copies,language,turns
question,,What is the pub cat called?,Biscuit,,,,,
tile,Karaoke!,{me} and {someone} sing.,,nobody,,2,,
activity,,Brinda en verso.,,,,,es,
card,Thumbs,The last thumb loses.,,loser,1,9,,
card,No names,Nobody may say a name.,,,1,3,,4
"""
SERIAL = "0000000012345678"
"""Without one, a backup would name its box by the path of a temporary folder."""
GUESTS = {"Ada": "en", "Bo": "en", "Zoë": "de", "Юля": "en"}
A_SUNDAY_EVENING = 1_801_425_600


def save_in_mid_game(folder, game, deck, data):
    settings = read_settings(folder / "settings.toml")
    box = Tourist(data, settings=settings, packs=folder / "packs", lit=False).seat("Юля", "Bo")
    box.store.shelf("decks").put("Owls", deck)
    box.restart().read_on().seat("Юля", "Bo")
    guest = box.box.saves.evening.person("Юля")
    guest.drinks, guest.drinking = 2, False
    box.box.preferences.change("sound.volume", 1)
    box.box.preferences.toggle_mute()
    title = "friday" if game == "pack" else load(game).show.title
    box.press("a").choose(title).press("a").choose("Start").read_on()
    rng = random.Random(1)
    for _ in range(STEPS):
        box.answer(sensible_answer(box.match, rng))
    names = [person.name for person in box.evening.playing]
    saved = {"reply": report(box.match) | {"events": []}, "names": names}
    box.close()
    shutil.copy(data / "tavernbox.db", folder / f"{game}.db")
    return saved


def transcript(game):
    desk, rng = Referee(None), random.Random(1)
    request = {"new": game, "players": ["Ada", "Bo", "Zoë"], "seed": 7, "chance": "box"}
    for _ in range(STEPS + 1):
        reply = desk.reply(json.dumps(request))
        yield json.dumps([request, reply], separators=(",", ":")) + "\n"
        if not reply["prompt"]:
            return
        request = {"answer": rng.choice(reply["prompt"]["options"] or ["No names"])}


def backup(home):
    with Store.copy_of(home.data) as store:
        return pack(gather(home._replace(serial=SERIAL), store.db.rows())[0])


def set_up_a_bar(home):
    """Its owner changes things on the box, opens the page, and lets four phones in."""
    put_the_example(home.folder / "packs")
    bar = StoredBar(home, {})
    bar.preferences.change_together({"venue.evening_cap": 30, "sound.volume": 2})
    network = bar.network
    network.join(Wish("venue", "Crown guests", "not a real password", "GB"))
    network.start_hotspot()
    network.wish()
    open_the_page(bar.party).drop().connect(time=A_SUNDAY_EVENING, zone=0).drop()
    bar.box.press("menu", "a")  # which closes the page
    for name, language in GUESTS.items():
        bar.phones[name] = bar.party.phone(name, drinking=name != "Юля", language=language)
    return bar


def begin(bar, title):
    table = bar.party.phones.table
    table.close_the_game()
    if packs := [pack for pack in bar.box.box.packs.all if pack.name == title]:
        table.lobby.setting_up(packs[0]).begin()
        table.lead_the_lid()
    else:
        bar.box.wait(0.1)
        bar.phones["Ada"].tap(title, "Start")
    bar.box.wait(0.1)


def half_a_round(bar, after):
    """To the first round that follows so many turns, which two of the four phones answer."""
    box, phones = bar.box, [*bar.phones.values()]
    bar.play_until(
        lambda: (
            box.match.state.turns >= after
            and box.match.round
            and all(phone.page["kind"] == "asked" for phone in phones)
        )
    )
    for phone in phones[1::2]:
        bar.move(phone)


def some_bids(bar, after):
    bar.play_until(lambda: bar.box.match.state.turns >= after and bar.box.screen == "bid")


def an_evening(folder, root):
    """One box through a whole evening. Its data folder is kept as each game is under way."""
    home = new_home(root, {"settings.toml": '[venue]\nname = "The Crown"\n'})
    bar, moments = set_up_a_bar(home), {}
    begin(bar, "Friday")
    bar.play_out()
    for moment, title, play in (
        ("quiz", "Pub quiz", half_a_round),
        ("punchline", "Punchline", half_a_round),
        ("liars", "Liar's dice", some_bids),
        ("night", "Friday", half_a_round),
    ):
        begin(bar, title)
        play(bar, after=2)
        moments[moment] = bar.settle().knows()
        bar.close()
        shutil.copytree(home.data, folder / moment, ignore=shutil.ignore_patterns("lock"))
        (folder / "backup.zip").write_bytes(backup(home))
        bar = StoredBar(home, bar.tokens).play_out()
    bar.close()
    shutil.copytree(home.folder, folder / "card")
    return {"tokens": bar.tokens, "moments": moments}


def main():
    if (folder := FROZEN / __version__).exists():
        raise SystemExit(f"{__version__} is frozen already. Raise the version first.")
    folder.mkdir()
    settings = put(folder, "settings.toml", SETTINGS)
    packs = [
        put(folder / "packs", "friday.csv", PACK),
        put(folder / "packs", "quiz.xlsx", workbook(Questions=question_rows(2))),
    ]
    put(folder / "languages", "es.po", po({"Pick a game": "¿A qué jugamos?"}))
    deck = import_deck(FROZEN / "1" / "Owls.csv", None).cards
    in_force = json.loads(tavernbox("config", "check", settings).stdout)
    expected = {
        "deck": deck,
        "settings": {
            section: {key: in_force[section][key] for key in keys}
            for section, keys in tomllib.loads(SETTINGS).items()
        },
        "packs": {
            p.name: json.loads(tavernbox("pack", "check", p, "--json").stdout) for p in packs
        },
        "saves": {},
    }
    with tempfile.TemporaryDirectory() as root:
        for game in (*GAMES, "pack"):
            expected["saves"][game] = save_in_mid_game(folder, game, deck, Path(root, game))
        (folder / "backup.zip").write_bytes(backup(Home(Path(root, "deal"), settings)))
        expected["evening"] = an_evening(folder / "evening", Path(root, "bar"))
        archive.pack(write(Path(root, "release"), FILES), folder / "small.update")
        expected["update"] = {"system": archive.SYSTEM, "files": sorted(FILES)}
    for game in GAMES:
        put(folder, f"{game}.jsonl", "".join(transcript(game)))
    put(folder, "expected.json", json.dumps(expected, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main()
