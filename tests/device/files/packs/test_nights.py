"""Which files are quiz nights, and what owners really save as one."""

import re

import pytest
from PIL import Image

from device.engine.items import MOST_IN_A_NIGHT, Gap
from device.errors import Refused
from device.files.packs.dealing import deal
from device.files.packs.packs import read_pack
from device.files.packs.pictures import own_frames
from device.games import load
from tests.support.nights import EXAMPLES
from tests.support.packs import put, with_parts, workbook

QA = ["Question", "Answer"]


@pytest.fixture
def read(tmp_path):
    def read(content, name="Friday.csv"):
        name = "Friday.xlsx" if isinstance(content, bytes) else name
        return read_pack(put(tmp_path, name, content))

    return read


def rounds(pack):
    assert (pack.is_night, pack.skipped) == (True, [])
    return [item.round for item in pack.items]


@pytest.mark.parametrize(
    "headings",
    [
        "Round;Question;Answer;Points;Time limit (sec)",
        "Runde;Frage;Antwort;Punkte;Sekunden",
        "Ronda;Pregunta;Respuesta;Puntos;Segundos",
        "Manche;Question;Réponse;Points;Secondes",
        "Manche;Domanda;Risposta;Punti;Secondi",
        "ラウンド;問題;答え;配点;制限時間",
        "Runda;Pytanie;Odpowiedź;Punkty;Sekundy",
        "Rodada;Pergunta;Resposta;Pontos;Segundos",
        "Раунд;Питання;Відповідь;Бали;Секунди",
    ],
)
def test_the_columns_are_known_in_every_language(read, headings):
    pack = read(f"{headings}\nArt;Who?;Mo;3;45\n;Why?;So;;")
    assert (pack.is_night, pack.notes) == (True, [])
    assert [(i.round, i.points, i.seconds) for i in pack.items] == [("Art", 3, 45), ("Art", 1, 0)]


@pytest.mark.parametrize(
    "sheet",
    [
        "round,question,answer\nRound 1,A?,a\n,B?,b\nRound 2,C?,c\nTie-breaker,D?,d",
        "round,question,answer\nRound 1,,\n,A?,a\n,B?,b\n\nRound 2\n,C?,c\nStechen,D?,d\n7,,",
        "Round 1\nquestion,answer\nA?,a\nB?,b\nRound 2,\nC?,c\nTie break,\nD?,d",
    ],
)
def test_a_round_lasts_until_another_is_named(read, sheet):
    assert rounds(read(sheet)) == ["Round 1", "Round 1", "Round 2", "tiebreak"]


def test_a_merged_cell_gives_each_of_its_rows_the_round_and_the_points(read):
    rows = [["Round", "Points", *QA], [1, 2, "A?", "a"], [None, None, "B?", "b"]]
    merged = '</sheetData><mergeCells><mergeCell ref="A2:A3"/><mergeCell ref="B2:B3"/></mergeCells>'
    book = with_parts(workbook(A=rows), {"sheet1.xml": lambda x: x.replace("</sheetData>", merged)})
    assert [(item.round, item.points) for item in read(book).items] == [("1", 2), ("1", 2)]


def test_each_tab_is_a_round_and_tabs_that_say_so_make_a_night(read):
    def tabs(*names):
        return read(workbook(**{name: [QA, [f"{name}?", "a"]] for name in names}))

    assert rounds(tabs("Round 1 Art", "Round 2", "Tiebreak")) == [
        "Round 1 Art",
        "Round 2",
        "tiebreak",
    ]
    by_subject = tabs("Art", "Music")
    assert (by_subject.is_night, [i.round for i in by_subject.items]) == (False, ["Art", "Music"])


@pytest.mark.parametrize(
    ("cell", "seconds"),
    [("20.0", 20), ("20 s", 20), ("30秒", 30), ("2 min", 120), ("1:30", 90), ("-", 0), ("n/a", 0)],
)
def test_a_clock_may_have_its_unit(read, cell, seconds):
    assert read(f"round,question,answer,seconds\n1,A?,a,{cell}").items[0].seconds == seconds


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ("0,", "points must be a whole number from 1 to 100"),
        ("101,", "from 1 to 100"),
        ("1.5,", "from 1 to 100"),
        (",soon", "seconds must be a whole number from 0 to 900"),
        (",00:30:00", "from 0 to 900"),
    ],
)
def test_faulty_points_or_seconds_cost_a_nights_row_and_only_a_plain_packs_cell(read, cells, cause):
    night = read(f"round,question,answer,points,seconds\nArt,A?,a,{cells}\n,B?,b,,")
    assert (cause in night.skipped[0].why, night.gaps) == (True, (Gap(2),))
    assert night.items[0].round == "Art"
    plain = read(f"question,answer,points,seconds\nA?,a,{cells}")
    assert (len(plain.items), cause in plain.notes[0].why) == (1, True)


def test_all_that_is_missing_from_a_night_is_a_gap(read):
    first = [["Round", *QA, "Picture"], [1, "A?", "a", "gone.png"], [1, "B?"], [1, "C?", "c"]]
    book = workbook(One=first, Two=[["Who?", "Mo"]])
    hide = {"sheet1.xml": lambda xml: xml.replace('<row r="4"', '<row r="4" hidden="1"')}
    gaps = {Gap(2, "One", is_a_picture=True), Gap(3, "One"), Gap(4, "One"), Gap(0, "Two")}
    assert set(read(with_parts(book, hide)).gaps) == gaps


def test_a_picture_round_may_ask_the_same_of_each_picture(read):
    pack = read(
        "round,question,answer,picture\n1,Who?,King,crown\n,Who?,Smaug,dragon\n,Who?,Al,bot"
    )
    dealt = deal(load("night"), [pack.loaded_as("Friday")], seed=1)
    assert [item["answer"] for item in dealt["items"]] == ["King", "Smaug", "Al"]


def test_a_link_in_place_of_a_picture_costs_no_question(read):
    pack = read("question,answer,image link\nWho?,Mo,https://example.com/mo.png")
    assert (len(pack.items), "own folder" in pack.notes[0].why) == (1, True)


def test_a_photo_from_a_phone_is_read_upright(read, tmp_path):
    photo, exif = Image.new("RGB", (4000, 2000), "white"), Image.Exif()
    exif[0x0112] = 6  # a quarter turn
    photo.save(tmp_path / "mo.jpg", exif=exif)
    assert read("round,question,answer,picture\n1,Who?,Mo,mo").items[0].picture == "own/mo.jpg"
    assert own_frames(tmp_path, "mo.jpg")[0].image.getbbox() == (3, 0, 10, 14)


def test_a_file_past_the_limit_is_a_plain_pack_and_says_so(read):
    def of(count):
        return read("round,question,answer\n" + "".join(f"1,Q{n}?,a{n}\n" for n in range(count)))

    assert of(MOST_IN_A_NIGHT).is_night
    bank = of(MOST_IN_A_NIGHT + 1)
    assert (bank.is_night, bank.loaded_as("bank").can_be_a_night) == (False, False)
    assert "at most 200 questions" in bank.notes[0].why


def test_tie_breaks_alone_are_no_night(read):
    with pytest.raises(Refused, match="Name the other rounds too"):
        read("round,question,answer\ntiebreak,A?,a\n,B?,b")


def test_the_example_has_every_kind_of_question():
    pack = read_pack(EXAMPLES / "example-night.csv")
    assert pack.summary == "quiz night of 2 rounds, 6 questions, 2 tie-breaks"
    assert {(len(item.wrong), item.closest) for item in pack.items} == {
        (3, False),
        (1, False),
        (0, False),
        (0, True),
    }
    assert {item.picture for item in pack.items} == {"", "own/example-flag.png"}


def test_the_manuals_sheet_is_a_night(read, tmp_path):
    manual = (EXAMPLES.parents[1] / "docs/owner/quiz-night.md").read_text("utf-8")
    Image.new("RGB", (4, 4)).save(tmp_path / "flag.png")
    pack = read(re.search(r"(?m)(^\|.*\n)+", manual)[0])
    assert (pack.summary, pack.gaps) == ("quiz night of 2 rounds, 4 questions, 1 tie-break", ())


@pytest.mark.parametrize(
    ("row", "answer", "closest"),
    [
        ('Tie breaker,Pints?,"41,250",,', "41250", True),
        ("Tie breaker,Takings?,£310.50,,", "310.5", True),
        ("Tie breaker,Year?,1969,,no", "1969", False),
        ("Tie breaker,Year?,1969,1970,", "1969", False),
        ("Tie breaker,Who?,Mo,,", "Mo", False),
        ("Sport,Players?,15,,", "15", False),
    ],
)
def test_a_tie_break_whose_answer_is_a_number_goes_to_the_closest(read, row, answer, closest):
    pack = read(f"round,question,answer,wrong1,closest\nArt,A?,a,,\n{row}")
    assert (pack.skipped, pack.items[1].answer, pack.items[1].closest) == ([], answer, closest)


def test_a_misspelt_round_that_splits_another_is_named(read):
    [note] = read("round,question,answer\nFood,A?,a\nFod,B?,b\nfood,C?,c\nArt,D?,d").notes
    assert str(note) == 'line 3: the round "Fod" splits the round "Food" in two. Is it misspelt?'
