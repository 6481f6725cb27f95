"""Every screen, with long names and a full table:

python -m tests.gallery FOLDER [LANGUAGE] [TOUR ...]
"""

import random
import re
import sys
import tempfile
from pathlib import Path

from PIL import Image

from device.box.owner import updating
from device.box.screens.screen import show
from device.files.backups.archive import unpack
from device.files.backups.layout import OWNERS_SPARE, SAVED_BACKUP
from device.files.settings.model import BY_WORD
from device.games import GAMES, NIGHT, load
from device.language.library import OURS
from device.language.names import ENGLISH, SHIPPED
from device.updates.progress import UNDER_WAY, Progress, Stage
from hal.parts import Button
from hal.sim.photo import photo
from tests.support.box import BARE, OWN_CODE, PLAIN, POCKET, venue
from tests.support.homes import pack
from tests.support.networked import tour_network
from tests.support.night_tour import tour_night
from tests.support.owners_page import tour_owners_page
from tests.support.phones_tour import tour_phones
from tests.support.punchline_tour import tour_punchline
from tests.support.quiz_tour import tour_rounds
from tests.support.table_tour import tour_table
from tests.support.teams_tour import tour_teams
from tests.support.tourist import Tourist, speaking
from tests.support.turning_tour import tour_play_offs, tour_votes
from tests.support.upkeep_tour import tour_upkeep
from tests.support.wander import sensible_answer

LONGEST = [
    "Wilhelmina",
    "Maximilian",
    "Александра",
    "Mohammadou",
    "Nguyễn Văn",
    "居酒屋の山田",
    "Christabel",
    "Montgomery",
]
DIFFER_WITHOUT_A_MATRIX = ("picture", "key", "turn", "pick", "introduction", "answer")
FEWEST_STEPS = 20
"""A game that ends sooner is played again."""
COLUMNS, ROWS = 3, 6
TOURS = ("menus", "table", "phones", "network", *GAMES, NIGHT)


class Album:
    """Keeps a picture of each screen that differs in more than names and numbers."""

    lit = True

    def __init__(self, folder, names=LONGEST, language=ENGLISH, library=OURS):
        self._language, self._library = language, library
        self.pictures = {}
        self.pages = {}
        """Every different set of lines that was on the OLED, with its screen's name."""
        self._folder, self._names = folder, names
        self._variable = re.compile(
            r"[A-E]?\d+|[^\w ]|" + "|".join(name[:2] + r"\w*" for name in names)
        )

    def box(self, seed=1, settings=PLAIN, seats_names=True, **more):
        folder = Path(tempfile.mkdtemp(dir=self._folder))
        settings = speaking(self._language, settings._replace(library=self._library))
        box = Tourist(folder, seed, settings, watcher=self.look, lit=self.lit, **more)
        return box.seat(*self._names) if seats_names else box

    def look(self, box, press):
        lines, shown = tuple(box.written), box.box.showing.screen
        self.pages.setdefault(lines, box.screen)
        if not box.sim.matrix.working and box.screen not in DIFFER_WITHOUT_A_MATRIX:
            return
        key = box.sim.matrix.working, box.screen, *self._variable.sub("", box.text).split()[:3]
        # Of an animation, the last picture is the one to keep.
        if key not in self.pictures or (shown.passing and self.pictures[key][0] == lines):
            self.pictures[key] = lines, box.sim.oled.frame, box.sim.matrix.frame

    def sheets(self):
        photos = [photo(*self.pictures[key][1:]) for key in sorted(self.pictures)]
        width, height = photos[0].size
        for first in range(0, len(photos), COLUMNS * ROWS):
            sheet = Image.new("RGB", (COLUMNS * width, ROWS * height))
            for n, picture in enumerate(photos[first : first + COLUMNS * ROWS]):
                sheet.paste(picture, (n % COLUMNS * width, n // COLUMNS * height))
            yield sheet


def tour_game(album, id, rounds=3):
    """Whole games: plain, under a cap, on a bare box, with real props, with bots, with options.

    The last two are at the smallest table, in shots on the pocket build, and in points.
    """
    game = load(id)
    own = {prop.title(): "real" for prop in game.props}
    changed = {
        o.label: [*o.choices.values()][-2 if o.default == [*o.choices][-1] else -1]
        for o in game.options
        if o.label and not (o.owner or o.shelf)
    }
    ways = [(PLAIN, {})] * rounds + [(venue(evening_cap=2), changed), (BARE, {}), (PLAIN, own)]
    ways += [(PLAIN, {"bots": range(1, game.seats[-1])[:2]})] if game.bot else []
    full = len(ways)
    ways += [
        (venue(word="shot")._replace(hardware=POCKET.hardware), changed),
        (venue(word="point"), {}),
    ]
    for seed, (settings, rows) in enumerate(ways):
        rng = random.Random(seed)
        box = album.box(seed, settings).start(id, game.seats[-1 if seed < full else 0], **rows)
        for step in range(150):
            if box.screen == "over":
                if step >= FEWEST_STEPS:
                    break
                box.press("a").read_on()
            if rng.random() < 0.1:
                # Down may be an answer itself, and then the last one.
                if box.press(*["down"] * 4).match.state.over:
                    box.read_on()
                    break
                box.wait(0.1).open_menu().choose("What now?")
                while box.screen != "menu":
                    box.press("a")
                box.choose("Scores").press(*["down"] * rng.randrange(3), "a", "a", "b")
                box.press("b").restart().press("a").read_on()
            if rng.random() < 0.05 and box.match.begun and box.wait(2).undo().screen == "undo":
                box.press("a")
            if box.read_on().match.prompt.options or box.match.prompt.chance:
                box.answer(sensible_answer(box.match, rng))
            else:
                box.press("a").read_on()
        box.close()


def tour_menus(album):
    """Every menu, from the opening to a box that has fallen asleep."""

    def look_at(*labels, rows=12):
        for label in labels:
            here = box.screen
            box.choose(label).press(*["down"] * rows, "b")
            assert box.screen == here, label

    tour_updates(album)
    tour_upkeep(album)
    tour_lost_limits(album)
    tour_sitting_out(album)
    box = album.box().press("menu").choose("Rules")
    for game in GAMES:
        box.choose(load(game).show.title).press("a")
        while box.screen == "lesson":
            box.press("a")
        box.press("b")
    box.press("b")
    look_at("New table", "Power off")
    box.choose("Self-test").press(*Button)
    while box.screen != "menu":
        box.press("a")
    box.press("b").wait(130).press("a").set_up("deal", 8).choose("Type your names")
    box.press("a", "right", "a", "b", "b", "down", "down", "left", "left", *["a"] * 5)
    while box.screen == "name":
        box.press("b")
    box.choose("Bots").press("a", "down", "b", "b")
    box.set("Dodges", "0").set("Cards", "real").choose("Start").read_on().answer(1).answer("rule")
    box.press("a").read_on().answer(2).press("menu")
    look_at("What now?", "Rules", "Who is drinking", "End game")
    box.choose("Scores").press("a", "a", "b").choose("Join or leave", "Someone joins").press(
        "a", "b"
    )
    box.choose("Rule broken", LONGEST[1]).read_on().answer("safe").press("menu")
    box.choose("Join or leave", "Someone leaves", LONGEST[0]).read_on().press("b").wait(2)
    box.press("menu").choose("Join or leave", "Someone leaves", LONGEST[0]).read_on().press("menu")
    box.choose("Join or leave", "Someone joins").press("a").read_on().press("menu")
    box.choose("Owner").press("up", "a").choose("Owner").press("up", "up", "down", "down", "a")
    box.read_on().press("up", "a").read_on().press(*["up"] * 6, "a").read_on()
    box.press(*OWN_CODE, "a", "up", "a").read_on().press(*OWN_CODE, "a", *OWN_CODE, "a").read_on()
    box.press("b")
    for _ in range(3):
        box.choose("Owner").press("up", "a")
    box.read_on().wait(60).choose("Owner").enter_code()
    look_at("Games on offer", "Limits", "Forget all names", "Games played", "Faults seen")
    look_at("Language", "Tables' languages", "Packs", rows=9)
    look_at("Tonight", "Restore a backup", "Save to card")
    box.choose("Restore a backup").press("a", "down", "b", "b")
    saved = box.folder / SAVED_BACKUP
    others = pack(unpack(saved)._replace(box="another"))
    for data in (others, others[:-30]):
        saved.write_bytes(data)
        box.choose("Restore a backup").press("a", "down", "down", "b", "b")
    box.choose("Set up the Pico", "Set it up").press("a")
    box.wait(400).press("a").wait(3600).press("a", "a", "a", "up", "a")
    box.press("menu").choose("Power off", "Power off").close()


def tour_lost_limits(album):
    """A limit that has gone from the file, and then the loss of all that the owner chose."""
    box = album.box(settings=venue(evening_cap=3))
    box.settings = box.settings._replace(venue=box.settings.venue._replace(evening_cap=BY_WORD))
    box.restart().read_on().store.db.write("DELETE FROM kept")
    (box.folder / OWNERS_SPARE).write_text("")
    box.restart().read_on().press("menu").choose("Owner").read_on().close()


def tour_sitting_out(album):
    """A full table picks a game that seats four."""
    box = album.box().set_up("deal", 8).press("b").choose(load("cards").show.title)
    box.press("a").choose("Start").read_on().close()


def tour_updates(album):
    """Each stage of an update, and each way that it can end."""
    box = album.box()
    for stage in Stage:
        if stage in UNDER_WAY:
            box.box.navigator.interrupt(show(updating.Updating(Progress(stage, 40))))
        else:
            detail = "button panel" if stage is Stage.LOST_A_PART else "10.10.10"
            box.box.health.add_news(updating.outcome(Progress(stage, detail=detail)))
        box.wait(0.1).read_on()
    box.close()


def tour(album, name, rounds=3):
    if name == "menus":
        tour_menus(album)
    elif name == "table":
        tour_table(album, LONGEST)
    elif name == "phones":
        tour_phones(album)
        tour_owners_page(album)
    elif name == "network":
        tour_network(album, LONGEST)
    elif name == NIGHT:
        tour_night(album, LONGEST)
    elif name == "teams":
        tour_teams(album)
    else:
        tour_game(album, name, rounds)
    if name == "likely":
        tour_votes(album)
        tour_play_offs(album)
    if name == "quiz":
        tour_rounds(album)
    if name == "punchline":
        tour_punchline(album, LONGEST)


def main(target, *wanted):
    language = next((code for code in wanted if code in SHIPPED), ENGLISH)
    Path(target).mkdir(parents=True, exist_ok=True)
    for name in [name for name in wanted if name != language] or TOURS:
        with tempfile.TemporaryDirectory() as folder:
            album = Album(folder, language=language)
            tour(album, name)
        for number, sheet in enumerate(album.sheets(), 1):
            sheet.save(Path(target) / f"{name}-{number}.png")
        print(f"{name}: {len(album.pictures)} screens in {target}/{name}-*.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
