import re
from gettext import NullTranslations
from threading import Event

import pytest
from PIL import Image

from device.box import text
from device.box.drawing import pictures
from device.engine.scenes import ON_THE_ARROWS
from device.files.packs import folder as reader
from device.files.packs.packs import read_pack
from device.games.deal import text as deal
from device.games.dungeon import text as dungeon
from device.games.quiz.in_turns import lay_out
from device.language.library import Library
from tests.device.box.guests import dealing
from tests.support.box import PLAIN, venue
from tests.support.packs import as_csv, put, question_rows

KARAOKE = "title,text,who,copies,picture\nKaraoke!,{me} sings.,nobody,12,mic.png\n"
CARDS = "kind,title,text,copies\ncard,Ace,Bow to {me}.,5\n"
LONG = " ".join(f"w{n}" for n in range(200))
CRONES = PLAIN._replace(
    games={
        "dungeon": {
            "tiles": {
                "path": 0,
                "wall": 0,
                "crone": 48,
                "thief": 0,
                "king": 0,
                "treasure": 1,
                "portal": 1,
            }
        }
    }
)


@pytest.fixture
def packs(tmp_path):
    (tmp_path / "packs").mkdir()
    return tmp_path / "packs"


@pytest.fixture
def with_packs(switch_on, packs):
    """A box that has told its news of these files, where _ stands for the dot."""

    def with_packs(settings=PLAIN, lit=False, **files):
        for name, content in files.items():
            put(packs, name.replace("_", "."), content)
        return switch_on(packs=packs, settings=settings, lit=lit).read_on().seat("Ada", "Bo")

    return with_packs


def pages(box):
    said = []
    while box.screen in ("message", "news", "aside", "activity", "lesson"):
        said.append(box.page)
        box.press("a")
    return " ".join(said)


def small_grid(**options):
    """Of eight tiles, which an owner's can fill."""
    settings = dealing("safe", **options)
    settings.games["deal"]["tiles"]["safe"] = 8
    return settings


def open_packs(box):
    box.press("menu").choose(text.OWNER).enter_code()
    return box.choose(text.PACKS)


def items(box):
    return box.match.setup.options.get("items", [])


def games_listed(box):
    labels = set()
    for _ in range(12):
        labels.update(box.press("down").highlighted)
    return labels


def test_a_new_or_changed_pack_is_told_of_once(switch_on, packs):
    put(packs, "friday.csv", "Question,Answer\nWho?,Me\nWhy?\n")
    put(packs, "old.xls", b"\xd0\xcf\x11\xe0")
    box = switch_on(packs=packs)
    told = pages(box)
    assert "1 row is skipped. Line 3: the question has no answer." in told
    assert "old.xls: the box cannot read this kind of file" in told
    assert box.restart().screen == "notice"
    put(packs, "friday.csv", "Question,Answer\nWho?,Me\nWhy?,So\n")
    assert pages(box.restart()) == "Pack ready friday: 2 questions. First: Who? Answer: Me"


def test_a_folder_full_of_packs_is_told_of_in_a_few_pages(switch_on, packs):
    for n in range(20):
        put(packs, f"rules {n}.txt", "No hats")
    told = pages(switch_on(packs=packs))
    assert (told.count("Pack ready"), "14 more packs" in told) == (6, True)


def test_an_example_is_silent_and_off_until_the_owner_switches_it_on(switch_on, packs):
    put(packs, "example-cards.csv", CARDS)
    box = switch_on(packs=packs)
    assert box.screen == "notice"
    assert "example-cards" not in games_listed(box.press("a"))
    put(packs, "example-cards.csv", CARDS + "card,Two")
    assert text.PACK_IS_OFF in pages(box.restart())
    open_packs(box.press("a")).set("example-cards", text.ON).press("b", "b", "b")
    assert "example-cards" in games_listed(box)
    assert "example-cards" in games_listed(box.restart().press("a"))


def test_a_pack_that_the_owner_switched_off_is_neither_offered_nor_dealt(with_packs):
    box = with_packs(tiles_csv=KARAOKE)
    open_packs(box).set("tiles", text.OFF).press("b", "b", "b").set_up("deal")
    with pytest.raises(AssertionError):
        box.row("Pack")
    assert items(box.choose(text.START).read_on()) == []


def test_a_table_chooses_among_the_packs_that_have_something_for_its_game(with_packs):
    box = with_packs(tiles_csv=KARAOKE, rules_txt="No hats", quiz_txt="Who? | Me").set_up("deal")
    assert box.choose(text.PACKS).page == "Play with these packs rules on tiles on"
    assert box.set("tiles", text.OFF).press("b").highlighted == ["Packs", "1 of 2"]
    assert [item["text"] for item in items(box.choose(text.START).read_on())] == ["No hats"]


def test_a_lone_pack_is_switched_in_the_set_up_itself(with_packs):
    box = with_packs(tiles_csv=KARAOKE).set_up("deal").set("Pack: tiles", text.OFF)
    assert items(box.choose(text.START).read_on()) == []


def test_a_match_keeps_what_it_was_dealt_when_the_files_are_gone(with_packs, packs):
    Image.new("RGB", (64, 64), "lime").save(packs / "mic.png")
    box = with_packs(small_grid(), lit=True, tiles_csv=KARAOKE).start("deal", 2).give(1).wait(2)
    middle = 3 * (16 * 8 + 8)
    assert (box.page, box.sim.matrix.frame[middle]) == ("Karaoke! Ada sings.", 0)
    assert box.sim.matrix.frame[middle + 1] > 0
    box.read_on()
    for file in packs.iterdir():
        file.unlink()
    assert box.restart().choose(text.CARRY_ON).read_on().give(2).page == "Karaoke! Bo sings."
    assert pictures.picture("own/mic.png") is pictures.picture(pictures.STAND_IN)
    assert items(box.play_out().press("a").read_on()) == []


def test_an_owners_tile_hands_water_to_whoever_is_at_the_cap(with_packs):
    settings = small_grid(alts=0, max_shots=0)._replace(venue=venue(evening_cap=3).venue)
    box = with_packs(settings, tiles_csv="title,drinks,copies\nOuch,2,8").start("deal", 2)
    assert "Ada: 2 sips" in box.give(1).page
    assert "Ada: 2 waters" in box.read_on().answer(2).give(3).page


def test_real_tiles_may_be_the_owners(with_packs):
    box = with_packs(tiles_csv=KARAOKE).start("deal", 2, Cards=text.REAL).answer(1)
    assert box.choose("Karaoke!").page == "Karaoke! Ada sings."


def whole_in(said):
    return re.findall(r"w\d+", said)[:200] == LONG.split()


def test_a_long_tile_is_paged_and_never_cut(with_packs):
    tiles = f"title,text,who,copies\n{'Wide ' * 16},{LONG},loser,8"
    box = with_packs(small_grid(), tiles_csv=tiles).start("deal", 2)
    assert whole_in(pages(box.give(1)))
    assert "Bo" in box.choose("Bo").page


def test_a_long_rule_is_read_whole_before_it_is_chosen_and_stays_in_the_scores(with_packs):
    box = with_packs(dealing("rule"), rules_txt=LONG).start("deal", 2).answer(1)
    assert whole_in(pages(box.choose("w0")))
    assert whole_in(pages(box.choose(deal.USE_THIS_RULE)))
    assert "Ada's rule is on" in box.page
    assert whole_in(box.match.game.show.scores(box.match.state)[0].detail())


def meet_the_crone(box):
    while box.read_on().match.prompt.id != "crone":
        box.answer(box.match.prompt.options[0])
    return box


def test_a_long_question_is_paged_and_comes_with_its_choices(with_packs):
    box = with_packs(CRONES, quiz_txt=f"{LONG} | No | Yes").start("dungeon")
    asked = pages(meet_the_crone(box).choose(dungeon.LEND_QUESTION))
    assert whole_in(asked) and asked.endswith("Yes, No")


def test_a_match_is_dealt_a_few_of_many_questions_and_none_that_the_table_has_had(with_packs):
    box = with_packs(CRONES, quiz_csv=as_csv(question_rows(31))).start("dungeon")
    assert len(items(box)) == 30
    met = meet_the_crone(box).match.prompt.facts["question"]
    assert met.startswith("What comes after")
    box.box.saves.close()
    box.restart().press("a").choose(text.SAME_TABLE, dungeon.TITLE, text.START).read_on()
    assert len(items(box)) == 30 and met not in [item["text"] for item in items(box)]


class Shouting(NullTranslations):
    def gettext(self, message):
        return "SAFE" if message == "Safe" else message


def test_an_owners_words_are_not_translated_even_if_they_are_ours_too(with_packs, monkeypatch):
    monkeypatch.setattr(Library, "catalogue", lambda *_: Shouting())
    box = with_packs(small_grid(), tiles_csv="title,who,copies\nSafe,nobody,8", Safe_csv=CARDS)
    assert "Safe" in games_listed(box.press("a"))
    assert box.restart().start("deal").give(1).page == "Safe"


def test_a_pack_of_cards_is_a_game_by_its_name_to_the_end_and_again(with_packs, packs):
    box = with_packs(Kings_csv=CARDS, Other_csv=CARDS.replace("Ace", "Two"))
    box.press("a").choose("Kings").press("a").choose(text.START)
    assert box.press("a").page.startswith("Kings")
    assert [item["title"] for item in items(box.read_on())] == ["Ace"]
    box.restart().choose(text.CARRY_ON).read_on().press("menu").choose(text.RULES)
    assert box.page.startswith("Rules: Kings")
    box.press("b", "b").play_out().press("a").read_on()
    assert (box.match.state.over, box.match.game.show.title) == (False, "Kings")
    (packs / "Kings.csv").unlink()
    box.restart().choose(text.CARRY_ON).play_out().press("a")
    assert {"Kings", "Other"} & games_listed(box) == {"Other"}


def test_the_buttons_work_while_a_pack_is_still_being_read(switch_on, packs, monkeypatch):
    box, may_finish, read = switch_on(), Event(), reader.read_folder
    monkeypatch.setattr(reader, "read_folder", lambda *files: may_finish.wait(30) and read(*files))
    box.box.packs.keep_in(put(packs, "Kings.csv", CARDS).parent)
    assert box.tap("a").text == text.READING_PACKS
    box.script.wait(1)
    assert box.tap("a").screen == "games"
    may_finish.set()
    box.box.drop_folder.wait()
    assert "Kings: 1 card." in pages(box.wait(1))
    assert "Kings" in games_listed(box.press("a", "b"))


def test_a_card_with_turns_is_a_rule_that_stays_on_view(with_packs):
    box = with_packs(Kings_csv="kind,title,turns,copies\ncard,No hats,3,5").press("a")
    box.choose("Kings").press("a").choose(text.START).read_on().press("a").read_on()
    assert "No hats" in box.page and box.match.state.turns == 1
    assert [player.drinks for player in box.match.state.players] == [0] * 4


def test_the_report_of_a_pack_shows_its_first_question_with_the_answer(switch_on, packs):
    put(packs, "Friday.csv", "Question,A,B,Correct\nWho pours?,Al,Mo,B\nWho cooks?,Al,Mo,A")
    assert "First: Who pours? Answer: Mo" in pages(switch_on(packs=packs))


@pytest.mark.parametrize("pick", range(24))
def test_the_quiz_shows_all_of_the_above_last_in_every_order(packs, pick):
    content = "Question,Answer,wrong1,wrong2,wrong3\nWhat is on?,All of the above,Ale,Gin,Tea"
    [item] = read_pack(put(packs, "a.csv", content)).items
    asking = lay_out(item)
    next(asking)
    assert list(asking.send(pick).cards) == [ON_THE_ARROWS[-1]]
