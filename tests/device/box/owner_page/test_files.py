"""The Files section: what an upload becomes, what the page shows of it, and when it applies."""

import errno
import gzip
import json
import os
import shutil
from contextlib import closing
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from device.box.drawing import pictures
from device.files.backups import memory_card
from device.files.packs import limits
from device.web.limits import UNREAD_BYTES
from tests.support.box import OWN_CODE
from tests.support.owners_files import (
    CARDS,
    DATABASE,
    DECK_LIST,
    DUTCH,
    OWN_DECK,
    QUESTIONS,
    BoxWithFolders,
    png,
)
from tests.support.packs import as_csv, put, question_rows, workbook

OTHER = "question,answer\nWho?,Me\n"
RED, BLUE = (255, 0, 0), (0, 0, 255)
NIGHT = "round,question,answer\nMaps,Capital of Australia?,Canberra\n"


@pytest.fixture
def box(tmp_path):
    with closing(BoxWithFolders(tmp_path / "box")) as box:
        yield box


@pytest.fixture
def owner(owner):
    return owner.go("files")


def texts(box):
    return [item.text for pack in box.box.packs.on for item in pack.items]


def offered_decks(box):
    setting_up = box.box.phones.table.lobby.setting_up("cards")
    [option] = [option for option in setting_up.game.options if option.shelf]
    return [name for name in setting_up.options.on_offer(option) if name]


@pytest.mark.parametrize(
    ("name", "data", "place"),
    [
        ("Friday.csv", QUESTIONS, "packs/Friday.csv"),
        ("Friday.xlsx", workbook(A=question_rows(3)), "packs/Friday.xlsx"),
        ("activities.txt", "10 push-ups\n5 squats\nIsland\n", "packs/activities.txt"),
        ("tiles.csv", "title,text,copies\nSing,Sing a line,2\n", "packs/tiles.csv"),
        ("mic.png", png("red"), "packs/mic.png"),
        ("image", png("red"), "packs/image.png"),
        ("my cards.csv", OWN_DECK, "decks/my cards.csv"),
        ("cards.txt", DECK_LIST, "decks/cards.txt"),
        ("no lands.txt", "4 Lightning Bolt\n4 Steam Vents\n", "decks/no lands.txt"),
        ("oracle.json.gz", gzip.compress(DATABASE.encode()), "decks/oracle.json.gz"),
        ("tavernbox-nl (1).po", DUTCH, "languages/tavernbox-nl (1).po"),
        ("../../Friday.csv", QUESTIONS, "packs/Friday.csv"),
    ],
    ids=lambda value: value if isinstance(value, str) and "/" in value[:10] else "",
)
def test_the_box_sees_which_kind_a_file_is(owner, box, name, data, place):
    assert owner.upload(name, data).said.startswith("Added as")
    assert box.files() == {place: data if isinstance(data, bytes) else data.encode()}
    assert Path(place).name in [card["title"] for card in owner.pieces("card")]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("empty.csv", "", "is empty"),
        ("friday.txt", "1. What is up?\n2. Who is there?\n", "what the rows are"),
        ("quiz.csv", "question,answer\nWho?,\n", "Line 2: the question has no answer"),
        ("quiz.pdf", b"%PDF-1.4", "cannot read this kind of file"),
        ("quiz.xlsx", workbook(A=question_rows(3))[:-40], "damaged workbook"),
        ("mic.png", png("red")[:40], "is damaged"),
        ("mic.webp", b"RIFF....WEBP", "is damaged, or is no PNG"),
        ("deck.csv", OWN_DECK.replace("12,", "some,"), "is not a count"),
        ("deck.dek", "<Deck><Cards", "cut off"),
        ("nl.po", DUTCH + "oops\n", "not used. nl.po, line 9"),
        ("quiz.csv", "question,answer\n", "no rows to play"),
        ("dutch words.txt", DUTCH, "named after its language"),
        ("tavernbox-update.zip", b"PK", "no pack, picture, deck or language file"),
        ("settings.toml", "[venue]", "no pack, picture, deck or language file"),
        ("README.txt", QUESTIONS, "passes over"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_file_that_its_reader_refuses_is_not_stored_and_the_cause_is_named(
    owner, box, name, data, cause
):
    assert cause in owner.upload(name, data).fault
    assert not box.files()
    assert not [*box.folder.glob("uploads/*")]


@pytest.mark.parametrize(
    ("name", "most"),
    [
        ("a.xlsx", limits.FILE),
        ("a.csv", 5 * limits.MB),
        ("a.png", limits.PICTURE_FILE),
        ("nl.po", 2**20),
        ("cards.xml", 64 * limits.MB),
    ],
)
def test_a_file_past_its_limit_is_refused_before_it_is_sent(owner, name, most):
    announced = {"upload": owner.pieces("upload")[0]["id"], "name": name}
    assert "over the limit of" in owner.request({**announced, "size": most + 1}).fault
    assert owner.request({**announced, "size": most}).messages[-2:][0].get("got") == 0


def test_a_pack_that_would_push_another_out_of_the_folder_is_refused(owner, box, monkeypatch):
    monkeypatch.setattr(limits, "ITEMS_IN_ALL", 10)
    owner.upload("z.csv", as_csv(question_rows(8)))
    assert (
        "over the limit of 10 rows in all" in owner.upload("a.csv", as_csv(question_rows(3))).fault
    )
    assert owner.upload("z.csv", as_csv(question_rows(10))).answer("Replace").said
    assert [*box.files()] == ["packs/z.csv"]


def test_a_pack_is_played_at_once_switched_off_and_deleted(owner, box):
    said = owner.upload("Friday.csv", QUESTIONS).said
    assert said.startswith("Added as Friday.csv.\nFriday: 2 questions.\n1 row is skipped.\nLine ")
    assert said.endswith(": the question has no answer.")
    assert texts(box) == ["Capital of Peru?", "2 + 2?"]
    owner.tap("Switched on")
    assert not texts(box)
    assert owner.tap("Delete").said == "Friday.csv is deleted."
    assert (box.box.packs.all, box.files()) == ([], {})


def test_the_lids_list_of_games_follows(owner, box):
    assert box.press("a").screen == "games"
    owner.upload("Karaoke.csv", CARDS)
    box.choose("Karaoke")
    owner.tap("Delete")
    with pytest.raises(AssertionError, match="no 'Karaoke'"):
        box.row("Karaoke")


def test_a_plain_pack_of_questions_can_be_kept_for_a_quiz_night(owner, box):
    owner.upload("Friday.csv", QUESTIONS).tap("Keep it for a quiz night")
    assert [night.name for night in box.box.packs.nights] == ["Friday"]
    assert not texts(box)
    assert not owner.tap("Keep it for a quiz night").find("Keep it")["on"]
    assert len(texts(box)) == 2


def test_guests_cannot_start_an_uploaded_night_until_the_owner_lets_them(owner, box, party):
    assert "Guests cannot start it" in owner.upload("Friday.csv", NIGHT).said
    assert "Friday" not in party.phone("Ada").text
    assert (box.box.packs.nights, texts(box)) == ([], [])
    assert "Friday" in owner.go("host").text
    owner.go("files").tap("Any table may start it")
    owner.upload("Friday.csv", NIGHT + ",Who?,Me\n").answer("Replace")
    assert [night.name for night in box.box.packs.nights] == ["Friday"]
    owner.tap("Delete").upload("Friday.csv", NIGHT)
    assert box.box.packs.nights == []


def test_the_host_is_pointed_to_overruling_where_a_misspelling_comes_first(owner, party):
    owner.upload("Friday.csv", NIGHT + ",Who?,Me\n").go("host").tap("Host it", "Friday")
    phones = [party.phone(name) for name in ("Owls", "Bees", "Cats")]
    assert "you can accept it" not in owner.refresh().tap("Start").play("Ask it").text
    for phone, answer in zip(phones, ("Sydney", "Sydney", "canbera"), strict=True):
        phone.type(answer)
    assert "you can accept it" in owner.text
    marks = owner.play("Go on").play("Overrule a mark").game["choices"]
    assert [mark["label"] for mark in marks[:2]] == ["Wrong: canbera", "Wrong: Sydney"]


def test_a_night_that_is_being_set_up_is_dealt_from_its_mended_file(owner, box):
    owner.upload("Friday.csv", QUESTIONS).go("host").tap("Host it", "Friday")
    owner.go("files").upload("Karaoke.csv", CARDS).upload("Friday.csv", OTHER).answer("Replace")
    owner.go("host").tap("Start")
    assert [item["text"] for item in box.match.setup.options["items"]] == ["Who?"]


def test_the_host_is_told_of_a_skipped_row_before_the_room_is(owner):
    faulty = as_csv([["question", "answer"], ["Who?", "Mo"], ["When?", ""]])
    assert "cannot be used" in owner.upload("Friday.csv", faulty).go("host").text
    assert "cannot be used" in owner.tap("Host it", "Friday").text
    owner.go("files").upload("Friday.csv", OTHER).answer("Replace")
    assert "cannot be used" not in owner.go("host").text


def test_the_owners_own_quiz_is_listed_before_the_examples(owner):
    assert "upload its sheet" in owner.upload("example-quiz.csv", OTHER).go("host").text
    listed = owner.go("files").upload("Sunday.csv", QUESTIONS).go("host").text
    assert "upload its sheet" not in listed
    assert listed.index("Sunday") < listed.index("example-quiz")


def test_phones_do_not_wait_for_a_night_that_was_deleted(owner, party):
    owner.upload("Friday.csv", QUESTIONS).go("host").tap("Host it", "Friday")
    phone = party.phone("Ada")
    assert "host" in phone.text
    owner.go("files").tap("Delete")
    assert "host" not in phone.text


def test_the_lid_does_not_tell_again_what_the_page_has_told(owner, box, party):
    owner.upload("Friday.csv", QUESTIONS).upload("Owls.csv", OWN_DECK)
    assert box.screen != "message"
    assert box.restart().screen != "message"
    assert texts(box) and offered_decks(box) == ["Owls"]


def test_each_row_is_shown_as_it_was_read_with_its_faults_in_their_places(owner):
    markup = "Is <script>alert(1)</script> {name} safe?"
    owner.upload("Friday.csv", f"{QUESTIONS}{markup},No,\n").tap("See the rows")
    assert owner.rows[:3] == [
        ["2", "question", "Capital of Peru?", "answer: Lima\nwrong1: Quito"],
        ["3", "Not used", "The question has no answer.", ""],
        ["4", "question", "2 + 2?", "answer: 4\nwrong1: 5"],
    ]
    assert markup in [cells[2] for cells in owner.rows]
    assert owner.tap("Only faults").rows[0][:2] == ["3", "Not used"]
    assert "Lima" not in owner.text


def test_rows_come_a_page_at_a_time(owner):
    owner.upload("Many.csv", as_csv(question_rows(260))).tap("See the rows")
    place, seen = owner.pieces("pager")[0]["place"], []
    for page in range(1, 12):
        seen += [cells[2] for cells in owner.go(*place, str(page)).rows]
        assert len(owner.rows) <= 25
    assert seen == [row[0] for row in question_rows(260)[1:]]
    for nonsense in ("0", "-1", "²", "9" * 5000):
        assert owner.go(*place, nonsense).rows


def test_a_page_of_the_longest_rows_fits_what_the_server_holds_for_a_browser(owner):
    answers = [letter * limits.ANSWER for letter in "🍺🍷🥃🍸"]
    rows = [[f"{n:02}" + "🎲" * (limits.TEXT - 2), *answers] for n in range(30)]
    owner.upload("Long.csv", as_csv([["question", "answer", "wrong1", "wrong2", "wrong3"], *rows]))
    assert len(owner.tap("See the rows").rows) == 25
    assert len(json.dumps(owner.page, ensure_ascii=False).encode()) < UNREAD_BYTES


def test_on_a_pi_files_go_through_the_writer_of_the_read_only_partition(owner, box, monkeypatch):
    def ask(files, remove, when_ready):
        request = {"write": {name: len(files[name]) for name in files}, "remove": [*remove]}
        sent = b"".join([json.dumps(request).encode(), b"\n", *files.values(), memory_card.GO])
        served.append(memory_card.serve(box.folder, BytesIO(sent), BytesIO()))

    served = []
    monkeypatch.setattr(memory_card, "ON_A_BOX", box.folder.resolve())
    monkeypatch.setattr(memory_card, "SOCKET", box.folder)
    monkeypatch.setattr(memory_card, "_ask", ask)
    owner.upload("Café?.csv", QUESTIONS).upload("nl.po", DUTCH).tap("Delete", "nl.po")
    assert (served, [*box.files()]) == ([True] * 3, ["packs/Café_.csv"])


def test_many_files_come_a_page_at_a_time_with_the_latest_first(owner):
    for number in range(14):
        owner.upload(f"{number:02}.png", png("red"))
    assert [card["title"] for card in owner.pieces("card")][::11] == ["13.png", "02.png"]
    owner.tap("Show all 14")
    owner.go(*owner.pieces("pager")[0]["place"], "2")
    assert [card["title"] for card in owner.pieces("card")] == ["01.png", "00.png"]


def test_files_from_the_memory_card_are_listed_with_their_faults(box, party, owner):
    put(box.folder / "packs", "notes.txt", "Buy limes")
    put(box.folder / "decks", "settings.toml", 'owner_code = "left left right up"\n' * 9)
    put(box.folder / "languages", "tavernbox.pot", "")
    party.restart()
    box.read_on()
    owner.connect()
    box.press(*OWN_CODE, "a")
    assert [card["title"] for card in owner.settle().pieces("card")] == [
        "notes.txt",
        "settings.toml",
    ]
    assert "Nothing says what the rows are" in owner.text
    assert "left" not in owner.go("files", "rows", "decks", "settings.toml").text


def test_a_file_can_be_downloaded_again(owner):
    owner.upload("Friday.csv", QUESTIONS).tap("See the rows").tap("Download")
    assert owner.download == ("Friday.csv", QUESTIONS.encode())


RIVALS = [
    ("Café.csv", QUESTIONS, "CAFE\u0301.CSV", CARDS),
    ("Quiz.csv", QUESTIONS, "Quiz.xlsx", workbook(A=question_rows(2))),
    ("café.png", png("red"), "Cafe.gif", png("blue")),
    ("Owls.csv", OWN_DECK, "owls.csv", OWN_DECK.replace("12", "13")),
    ("nl.po", DUTCH, "tavernbox-NL (2).po", DUTCH.replace("Bestanden", "Mappen")),
]


@pytest.mark.parametrize(("old", "was", "new", "data"), RIVALS, ids=[each[0] for each in RIVALS])
def test_no_file_is_replaced_or_hidden_unless_the_owner_says_so(owner, box, old, was, new, data):
    before = owner.upload(old, was) and box.files()
    assert "nothing was changed" in owner.upload(old, was).said
    assert f"already has {old}" in owner.upload(new, data).page["ask"]["text"]
    assert owner.answer("Cancel") and box.files() == before
    assert f"replaced {old}" in owner.upload(new, data).answer("Replace").said
    assert [*box.files().values()] == [data if isinstance(data, bytes) else data.encode()]


def test_both_can_be_kept(owner, box):
    owner.upload("Quiz.csv", QUESTIONS).upload("quiz.csv", OTHER).answer("Keep both")
    owner.upload("quiz.csv", as_csv(question_rows(1))).answer("Keep both")
    assert [pack.name for pack in box.box.packs.all] == ["Quiz", "quiz 2", "quiz 3"]


def test_a_file_that_changes_while_the_owner_is_being_asked_is_not_replaced(owner, box):
    owner.upload("Quiz.csv", QUESTIONS).upload("Quiz.csv", OTHER)
    put(box.folder / "packs", "Quiz.csv", "Somebody else's")
    assert "changed meanwhile" in owner.answer("Replace").fault
    assert box.files() == {"packs/Quiz.csv": b"Somebody else's"}


def test_a_picture_that_comes_after_its_pack_is_found(owner, box):
    assert "1 note" in owner.upload("Karaoke.csv", CARDS).said
    assert "Used by Karaoke" in owner.upload("Mic.png", png("red")).said
    assert {item.picture for item in box.box.packs.all[0].items} == {"own/Mic.png"}
    assert "note" not in owner.text


def colours(party, phone):
    """Of the picture `mic`, as the lid and as a phone find it."""
    on_the_lid = pictures.picture("own/" + party.box.box.viewer().pictures("mic.png"))
    gif = Image.open(BytesIO(party.phones.picture(phone.page["picture"]["name"], None)))
    return {image.convert("RGB").getpixel((7, 7)) for image in (on_the_lid.frames[-1], gif)}


def draw_a_card(phones):
    while not phones[0].page.get("picture", {}).get("name", "").startswith("own/"):
        phone = next(phone for phone in phones if phone.choices)
        phone.send(phone.message_for(phone.choices[0]))


@pytest.mark.parametrize("change", ["replace", "delete"])
def test_a_game_under_way_keeps_its_cards_and_pictures_through_a_power_cut(
    owner, box, party, change
):
    owner.upload("mic.png", png(RED)).upload("Karaoke.csv", CARDS)
    phones = [party.phone(name) for name in ("Ada", "Bo", "Cy")]
    phones[0].tap("Karaoke", "Start")
    if change == "replace":
        owner.upload("mic.png", png(BLUE)).answer("Replace")
        owner.upload("Karaoke.csv", CARDS.replace("a line", "anew")).answer("Replace")
    else:
        owner.tap("Delete", "mic.png").tap("Delete", "Karaoke.csv")
    draw_a_card(phones)
    assert "a line" in phones[0].text
    assert colours(party, phones[0]) == {RED}
    party.restart()
    draw_a_card(phones)
    assert colours(party, phones[0]) == {RED}
    name = phones[0].page["picture"]["name"]
    party.post(party.phones.table.close_the_game)
    assert not [*box.folder.glob("dealt-pictures/*")]
    assert party.phones.picture(name, None) is None
    if change == "replace":
        phones[0].tap("Karaoke", "Start")
        draw_a_card(phones)
        assert "anew" in phones[0].text
        assert colours(party, phones[0]) == {BLUE}


def test_a_deck_is_offered_at_once_switched_off_on_the_page_or_the_lid_and_deleted(owner, box):
    assert "Owls is ready" in owner.upload("Owls.csv", OWN_DECK).said
    assert offered_decks(box) == ["Owls"]
    owner.tap("Switched on")
    assert not offered_decks(box)
    box.owners_menu().choose("Packs", "Owls")
    assert offered_decks(box) == ["Owls"]
    owner.tap("Delete")
    assert not offered_decks(box) and not box.store.shelf("decks").names()


def test_a_deck_that_the_settings_name_can_be_switched_off_and_the_game_still_starts(
    owner, box, party
):
    owner.upload("Owls.csv", OWN_DECK)
    box.box.preferences.change("cards.deck", "Owls")
    owner.tap("Switched on")
    assert box.start("cards", 2).match


def test_a_deck_list_waits_for_its_database_and_its_rows_say_what_was_left_out(owner, box):
    assert "needs a card database" in owner.upload("Bears.txt", DECK_LIST).said
    assert "Bears is ready" in owner.upload("oracle.json", DATABASE).said
    assert owner.tap("See the rows").rows == [
        ["1", "4", "Grizzly Bears", "creature:2/2"],
        ["2", "2", "Bare Grylls", "left out"],
        ["3", "20", "Forest", "land:forest"],
        ["5", "1", "Naturalize", "sideboard, not played"],
    ]


def test_a_language_that_the_settings_name_is_spoken_as_soon_as_its_file_comes(box, party, owner):
    (box.folder / "settings.toml").write_text('[venue]\nlanguage = "nl"\n')
    party.restart()
    box.read_on()
    owner.connect()
    box.press(*OWN_CODE, "a")
    assert "Nederlands, 2 translations\n1 fault" in owner.settle().upload("nl.po", DUTCH).said
    assert owner.page["language"] == party.phone(language="nl").page["language"] == "nl"
    assert box.box.viewer().language.gettext("Files") == "Bestanden"
    assert not box.box.preferences.settings.problems
    assert "lacks {name}" in owner.tap("See the rows").rows[0][1]
    assert ["Files", "Bestanden"] in owner.rows
    owner.tap("Delete")
    assert (owner.page["language"], box.box.viewer().language.gettext("Files")) == ("en", "Files")


def test_a_correction_to_one_of_our_languages_reaches_a_phone_that_is_open(owner, party):
    phone = party.phone(language="de")
    owner.upload("de.po", 'msgid "Join the table"\nmsgstr "Hock di her"\n')
    assert phone.page["title"] == "Hock di her"


def test_a_dropped_connection_changes_nothing(owner, box):
    before = owner.upload("Quiz.csv", QUESTIONS) and box.files()
    owner.upload("Quiz.csv", as_csv(question_rows(2000)), stop_at=40_000).drop()
    owner.connect().upload("Quiz.csv", OTHER).drop()
    assert box.files() == before
    assert not [*box.folder.glob("uploads/*")]


def test_a_full_memory_card_changes_nothing(owner, box, monkeypatch):
    def fill_up(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = owner.upload("Quiz.csv", QUESTIONS) and box.files()
    monkeypatch.setattr(os, "fsync", fill_up)
    assert "full" in owner.upload("Quiz.csv", OTHER).answer("Replace").fault
    assert (box.files(), len(texts(box))) == (before, 2)


@pytest.mark.parametrize(("old", "was", "new", "data"), RIVALS[:4:3], ids=["pack", "deck"])
def test_a_power_cut_at_any_step_leaves_the_old_file_or_the_new_one_whole(
    owner, box, tmp_path, monkeypatch, old, was, new, data
):
    cuts = []

    def cut_before(name):
        def step(*given, **more):
            cuts.append(shutil.copytree(box.folder, tmp_path / f"cut {len(cuts)}"))
            return real(*given, **more)

        real = getattr(os, name)
        monkeypatch.setattr(os, name, step)

    owner.upload(old, was)
    for name in ("fsync", "rename", "replace", "unlink", "rmdir"):
        cut_before(name)
    assert owner.upload(new, data).answer("Replace").said
    monkeypatch.undo()
    outcomes = set()
    for folder in cuts:
        with closing(BoxWithFolders(folder)) as after:
            played = [*texts(after), *map(str, after.store.shelf("decks").get("Owls") or ())]
            outcomes.add((*after.files().values(), " ".join(played)))
            assert not [*folder.glob("uploads/*")]
    assert {file for file, _ in outcomes} == {was.encode(), data.encode()}
    assert len(outcomes) == 2


def test_an_upload_says_its_first_remark_at_once(owner):
    sheet = b"round,question,answer\nFood,A?,a\nFod,B?,b\nFood,C?,c"
    assert "Is it misspelt?" in owner.go("files").upload("Friday.csv", sheet).said
