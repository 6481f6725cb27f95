import io
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from device.engine.items import Item
from device.errors import Refused
from device.files.owners_folders import dropped_files
from device.files.packs import limits
from device.files.packs.folder import read_folder
from device.files.packs.packs import read_pack
from device.files.packs.pictures import own_frames
from tests.support.packs import as_csv, put, question_rows, with_rows, workbook

ROOT = Path(__file__).parents[4]
CLEAN = (
    "kind,title,text,answer,who,drinks\n"
    'question,,"Café, or ""tea""?",4,,\n'
    "tile,Karaoke!,{me} sings {0},,left,2\n"
)
MEANT = [
    {"kind": "question", "text": 'Café, or "tea"?', "answer": "4"},
    {"kind": "tile", "title": "Karaoke!", "text": "{me} sings {0}", "who": "left", "drinks": 2},
]
TABBED = (
    "kind\ttitle\ttext\tanswer\twho\tdrinks\n"
    'question\t\tCafé, or "tea"?\t4\ntile\tKaraoke!\t{me} sings {0}\t\tleft\t2'
)


def cells(answer=4, drinks=2):
    return [
        ["kind", "title", "text", "answer", "who", "drinks"],
        ["question", None, 'Café, or "tea"?', answer],
        ["tile", "Karaoke!", "{me} sings {0}", None, "left", drinks],
    ]


SAVED = {
    "clean.csv": CLEAN,
    "bom.csv": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "windows.csv": CLEAN.encode("cp1252"),
    "unicode text.txt": TABBED.encode("utf-16"),
    "tabs.tsv": TABBED,
    "semicolons.csv": "sep=;\n" + TABBED.replace("\t", ";"),
    "titled.csv": "Questions,,\n\n" + CLEAN.replace("\n", "\n,,,,,\n"),
    "formatted to the end.csv": CLEAN + ",,,,,\n" * 200_000,
    "capitals.CSV": CLEAN.replace("kind", "KIND ").replace("tile", "Tile").replace("left", "Left."),
    "typed quotes.csv": CLEAN.replace('""', '"'),
    "decimal.csv": CLEAN.replace(",2", ",2.0"),
    "dated.csv": CLEAN.replace(",2", ",02/01/1900"),
    "zero byte.csv": CLEAN.replace("sings", "sings\0"),
    "book.xlsx": workbook(Sheet1=cells()),
    "numbers as text.xlsx": workbook(Sheet1=cells("4", "2")),
    "numbers as dates.xlsx": workbook(Sheet1=cells(4.0, (2, "dd/mm/yyyy"))),
    "titled.xlsx": workbook(Sheet1=[["Friday"], [], *[[None, *row] for row in cells()]]),
    "with jottings.xlsx": workbook(Summary=[["Exported from Numbers"]], Table=cells(), Empty=[]),
}


@pytest.fixture
def read(tmp_path):
    return lambda name, content: read_pack(put(tmp_path, name, content))


def columns(pack):
    return [entry.columns for entry in pack.entries]


@pytest.mark.parametrize("name", SAVED)
def test_a_pack_reads_the_same_however_it_was_saved(read, name):
    pack = read(name, SAVED[name])
    assert (columns(pack), pack.skipped) == (MEANT, [])


def test_what_is_not_filled_in_takes_its_default(read):
    assert read("tiles.txt", "Karaoke!").items == [Item("tile", title="Karaoke!")]


QUESTION = [Item("question", "Red, or blue?", "Red")]
SING = [Item("activity", 'Sing, "loudly"'), Item("activity", '"Hum" a tune')]


@pytest.mark.parametrize(
    ("name", "content", "items"),
    [
        ("activities.txt", 'Sing, "loudly"\n\n"Hum" a tune', SING),
        ("Friday Activities.txt", 'Activities:\n- Sing, "loudly"\n- "Hum" a tune', SING),
        ("activities.csv", '"Sing, ""loudly""",\n"""Hum"" a tune",\n', SING),
        ("friday.csv", 'Activity\nSing, "loudly"\n"Hum" a tune', SING),
        ("activities.xlsx", workbook(A=[[item.text] for item in SING]), SING),
        ("questions.txt", "Red, or blue? | Red", QUESTION),
        ("questions.csv.txt", '"Red, or blue?",Red', QUESTION),
        ("questions.csv", "text;answer\nRed, or blue?;Red", QUESTION),
        ("friday.csv", "Type;Category;Question;Answer\neasy;;Red, or blue?;Red", QUESTION),
        ("Golf rules.csv", "Question;Answer\nRed, or blue?;Red", QUESTION),
        ("categories.txt", "Cards\nRules", [Item("category", "Cards"), Item("category", "Rules")]),
        (
            "cards.txt",
            "Ace | Go\nTwo",
            [Item("card", "Go", title="Ace"), Item("card", title="Two")],
        ),
        (
            "bar.xlsx",
            workbook(Rules=[["No hats"]], Quiz=[["Red, or blue?", "Red"]]),
            [Item("rule", "No hats"), Item("question", "Red, or blue?", "Red", round="Quiz")],
        ),
    ],
    ids=lambda given: given if isinstance(given, str) and "\n" not in given else "",
)
def test_with_no_kind_column_the_name_says_and_then_the_headings(read, name, content, items):
    pack = read(name, content)
    assert (pack.items, pack.skipped) == (items, [])


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("song,,La", 'no kind "song"'),
        (",,La", "has no kind"),
        ("question,,Why?", "has no answer"),
        ("question,,Why?,#REF!", "formula that failed"),
        ("question,,Why?,So,So", "repeats the answer"),
        ("tile,,La", "has no title"),
        ("tile,A,,,,boss", "who must be one of"),
        ("tile,A,,,,,1.5", "from 0 to 9"),
        ("tile,A,,,,,-1", "from 0 to 9"),
        ("card,A,,,,,,101", "from 1 to 100"),
        ("tile,A,,,,,,,../outside.png", "in the pack's own folder"),
        ("rule,," + "a" * 1001, "limit of 1,000 characters"),
        ("rule,," + "a" * 20_000, "limit of 1,000 characters"),
        ('rule,,"Open', "never closed"),
        ("rule,,a,,,,,,,,b", "more cells"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_row_is_named_by_its_line_and_the_rest_are_used(read, row, cause):
    header = "kind,title,text,answer,wrong1,who,drinks,copies,picture"
    pack = read("friday.csv", f"{header}\nrule,,One\n\n{row}\nrule,,Two")
    [skipped] = pack.skipped
    assert (skipped.line, cause in skipped.why) == (4, True), skipped
    assert [item.text for item in pack.items] == ["One", "Two"]


def test_words_that_a_bare_comma_pushed_into_another_column_are_pointed_out(read):
    [note] = read("a.csv", "kind,text,answer\nactivity,Sing, loudly").notes
    assert str(note) == 'line 2: activities have no answer, so "loudly" is left out'


def test_a_field_that_is_not_ours_stays_as_text_and_is_pointed_out(read):
    pack = read("rules.csv", "text\nBow to {Me}\nBow to {me} and {someone} {1}")
    assert pack.items[0].text == "Bow to {Me}"
    assert [str(note).partition(",")[0] for note in pack.notes] == ["line 2: {Me} stays as it is"]


def test_a_row_is_played_only_in_the_language_that_it_names(read):
    pack = read("rules.csv", "text,language\nOne,\nTwo,EN\nDrei,de\nFour,en-GB")
    in_english = pack.loaded_as("Rules").spoken(lambda language: language.startswith("en"))
    assert [item.text for item in in_english.items] == ["One", "Two", "Four"]
    assert pack.entries[2].columns == {"kind": "rule", "text": "Drei", "language": "de"}
    assert pack.summary == "4 rules"


def test_a_row_may_name_several_languages_in_any_of_ours(read):
    pack = read("rules.csv", 'text,language\nOne,Englisch\nTwo,"de, en"\nDrei,de\nVier,Elvish')
    in_english = pack.loaded_as("Rules").spoken(lambda language: language == "en")
    assert [item.text for item in in_english.items] == ["One", "Two"]
    [note] = pack.notes
    assert str(note).startswith('line 5: "elvish" is no built-in language')


def test_a_card_game_of_one_card_is_pointed_out(read):
    [note] = read("Friday.csv", "kind,title,copies\ntile,Sing,\ncard,Thumbs,6").notes
    assert str(note).startswith('line 3: this is the only card of the game "Friday". Add more')
    assert read("Friday.csv", "kind,title\ncard,Sing\ncard,Thumbs").notes == []


def zipped(content, method=zipfile.ZIP_DEFLATED, **members):
    archive = io.BytesIO(content)
    with zipfile.ZipFile(archive, "a", method, compresslevel=1) as packed:
        for name, member in members.items():
            packed.writestr(name, member)
    return archive.getvalue()


REFUSED = {
    "friday.txt": (lambda: "Some\nwords", "nothing says what the rows are"),
    "titles.csv": (lambda: "Title,Who\nAce,me", "nothing says what the rows are"),
    "rules.xls": (lambda: b"\xd0\xcf\x11\xe0", "Save it as xlsx"),
    "rules.rtf": (lambda: r"{\rtf1 No hats}", "Save it as xlsx"),
    "rules.numbers": (lambda: zipped(b"", index="x"), "export it as xlsx"),
    "cut off.xlsx": (lambda: SAVED["book.xlsx"][:2000], "damaged"),
    "long rules.txt": (lambda: "a\n" * 60_000, "limit of 20,000 rows"),
    "long.xlsx": (
        lambda: with_rows("<row><c><v>1</v></c></row>" * 60_000),
        "limit of 20,000 rows",
    ),
    "big rules.txt": (lambda: "a" * (limits.TEXT_FILE + 1), "limit of 4 MB"),
    "big.xlsx": (lambda: SAVED["book.xlsx"] + bytes(limits.FILE), "limit of 16 MB"),
    "wide rules.csv": (lambda: "a" + "," * (limits.CELLS + 1) + "a", "limit of 400,000 cells"),
    "wide.xlsx": (lambda: with_rows('<row><c r="XFD1"><v>1</v></c></row>' * 99), "000 cells"),
    "line rules.txt": (lambda: "a\n" + "a" * 60_000, "line 2: .* limit of 50,000 letters"),
    "locked.xlsx": (
        lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"),
        "has a password. Save a copy without",
    ),
    "rules.html": (lambda: "<!DOCTYPE html>\n<p>No hats</p>", "Save it as xlsx"),
    "rules.json": (lambda: '[\n{"text": "No hats"}\n]', "Save it as xlsx"),
    "cut off.json": (lambda: '{"results": [{"question": "Why', "cut off"),
    "Japanese rules.txt": (lambda: "帽子、禁止".encode("cp932"), "Save it as UTF-8"),
    "no use.csv": (lambda: "kind,text\nsong,a\nsong,b", "such as line 2: there is no kind"),
    "little use.csv": (lambda: "kind,text\nrule,a\n" + "song,b\n" * 1001, "too many rows"),
    # With this method, zipfile would unpack all of a member that understates its size.
    "bzip2.xlsx": (lambda: with_rows("", zipfile.ZIP_BZIP2), "damaged"),
    "swollen.xlsx": (
        lambda: with_rows(" " * limits.UNPACKED),
        "limit of 16 MB unpacked",
    ),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(read, name):
    content, cause = REFUSED[name]
    with pytest.raises(Refused, match=cause):
        read(name, content())


@pytest.mark.parametrize(("ending", "save"), [("csv", as_csv), ("xlsx", lambda r: workbook(A=r))])
def test_the_limit_on_rows_is_exact(read, monkeypatch, ending, save):
    monkeypatch.setattr(limits, "ROWS", 20)
    assert len(read(f"a.{ending}", save(question_rows(20))).entries) == 20
    with pytest.raises(Refused, match="over the limit"):
        read(f"a.{ending}", save(question_rows(21)))


PIECES = [*CLEAN.replace(",", " , ").split(" "), '"', "\t", ";", "|", "\r", "\0", "é", "picture"]


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(
    st.sampled_from(["a.csv", "questions.txt", "rules.csv", "tiles.tsv"]),
    st.binary(max_size=40) | st.lists(st.sampled_from(PIECES), max_size=40).map("".join),
)
def test_any_file_gives_printable_items_or_a_refusal(tmp_path_factory, name, content):
    try:
        pack = read_pack(put(tmp_path_factory.getbasetemp() / "any", name, content))
    except Refused:
        return
    for item in pack.items:
        assert (item.title + item.text).strip() and item.key.isprintable()


def test_a_workbook_library_is_loaded_only_for_a_workbook(tmp_path):
    code = (
        "import sys, pathlib, device.box.loop, device.files.packs.folder as folder;"
        "[found] = folder.read_folder({'a': pathlib.Path(sys.argv[1])});"
        "print(len(found.pack.items), 'openpyxl' in sys.modules)"
    )
    command = [sys.executable, "-c", code, put(tmp_path, "a.csv", CLEAN)]
    assert subprocess.check_output(command, text=True) == "2 False\n"


def test_two_files_of_one_name_are_two_packs_and_clutter_is_none(tmp_path):
    for name in ("a.csv", "A.txt", "._a.csv", "~$a.xlsx", "README.txt", "a.png"):
        put(tmp_path, name, CLEAN)
    assert [found.pack.name for found in read_folder(dropped_files(tmp_path))] == ["A", "a.csv"]


@pytest.mark.parametrize(
    ("limit", "most"), [("ITEMS_IN_ALL", 5), ("CHARACTERS", 200), ("PACKS", 1)]
)
def test_past_a_limit_of_the_folder_the_last_files_are_not_used(tmp_path, monkeypatch, limit, most):
    monkeypatch.setattr(limits, limit, most)
    for name in "abc":
        put(tmp_path, f"{name}.csv", as_csv(question_rows(3)))
    first, *rest = read_folder(dropped_files(tmp_path))
    assert len(first.pack.items) == 3
    assert ["folder is over the limit" in found.fault for found in rest] == [True, True]


def test_the_box_keeps_only_the_first_remarks_and_counts_the_rest(tmp_path):
    put(tmp_path, "a.csv", "kind,text\nrule,a\n" + "song,b\n" * 10)
    [found] = read_folder(dropped_files(tmp_path))
    assert (found.skipped, len(found.remarks), found.more_remarks) == (10, 3, 7)


# Pictures


def with_picture(read, picture):
    return read("tiles.csv", f"title,picture\nSing,{picture}")


@pytest.mark.parametrize(
    ("named", "drawn"),
    [
        ("Crown", "common/crown"),
        ("deal/safe", "deal/safe"),
        ("last orders", "cards/last-orders"),
        ("mic.png", "own/Mic.PNG"),
        ("mic", "own/Mic.PNG"),
    ],
)
def test_a_picture_is_one_of_ours_or_a_file_beside_the_pack(read, tmp_path, named, drawn):
    Image.new("RGB", (4, 4), "red").save(tmp_path / "Mic.PNG")
    assert with_picture(read, named).items[0].picture == drawn


def test_a_row_whose_picture_is_not_there_is_used_without(read):
    pack = with_picture(read, "gone.png")
    assert (pack.items, pack.skipped) == ([Item("tile", title="Sing")], [])
    assert 'no picture "gone.png"' in pack.notes[0].why


def test_a_picture_keeps_its_shape_in_the_middle_of_the_square(tmp_path):
    Image.new("RGBA", (280, 120), "red").save(tmp_path / "wide.png")
    [(image, _)] = own_frames(tmp_path, "wide.png")
    assert (image.size, image.getbbox()) == ((14, 14), (0, 4, 14, 10))
    assert image.getpixel((7, 7)) == (255, 0, 0)


def save_gif(path, frames):
    first, *rest = (Image.new("RGB", (7, 7), (2 * n, 0, 0)) for n in range(frames))
    first.save(path, save_all=True, append_images=rest, duration=1000)


def test_a_long_animation_is_sped_up(tmp_path):
    save_gif(tmp_path / "slow.gif", 8)
    assert [frame.seconds for frame in own_frames(tmp_path, "slow.gif")] == [0.25] * 8


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: Image.new("1", (3001, 1)).save(path), "3,000 pixels"),
        (lambda path: save_gif(path, 101), "100 frames"),
        (lambda path: path.write_bytes(bytes(limits.PICTURE_FILE + 1)), "8 MB"),
        (lambda path: Image.new("RGB", (4, 4)).save(path, "BMP"), "no PNG, GIF or JPEG"),
        (lambda path: path.symlink_to(ROOT / "device/pictures/common/crown.gif"), "own folder"),
    ],
)
def test_a_picture_that_cannot_be_used_costs_its_row(read, tmp_path, make, cause):
    make(tmp_path / "bad.gif")
    assert cause in with_picture(read, "bad.gif").skipped[0].why


def test_the_packs_of_a_folder_share_one_limit_on_pixels(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PIXELS_IN_ALL", 100)
    for name in "ab":
        save_gif(tmp_path / f"{name}.gif", 3)
        put(tmp_path, f"{name} tiles.csv", f"title,picture\nSing,{name}.gif")
    first, second = read_folder(dropped_files(tmp_path))
    assert (first.remarks, "over the folder's limit" in second.remarks[0].why) == ((), True)


# What owners are shown


def test_the_installed_examples_are_faultless_and_have_every_kind():
    findings = read_folder(dropped_files(ROOT / "systemd" / "packs"))
    assert [(f.fault, f.remarks, f.pack.is_example) for f in findings] == [("", (), True)] * 4
    assert len({item.kind for found in findings for item in found.pack.items}) == 6


def test_the_manuals_first_table_is_a_pack(read):
    table = re.search(r"(?m)(^\|.*\n)+", (ROOT / "docs/owner/packs.md").read_text("utf-8"))[0]
    pack = read("Friday.csv", table)
    assert (pack.summary, pack.skipped, pack.notes) == ("2 questions, 1 tile, 2 cards", [], [])


def test_only_the_owners_own_characters_count_toward_the_folders_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "CHARACTERS", 10)
    put(tmp_path, "a.csv", "kind,text\nrule,No hissing")
    put(tmp_path, "b.csv", "kind,text\nrule,A")
    assert [bool(found.fault) for found in read_folder(dropped_files(tmp_path))] == [False, True]
