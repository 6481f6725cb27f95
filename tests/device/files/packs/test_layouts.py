"""The layouts that quizzes come in. Each is read as it was meant, or refused with the cure."""

import base64
import csv
import io
import json
from urllib.parse import quote

import pytest

from device.errors import Refused
from device.files.packs.packs import read_pack
from tests.support.packs import put, workbook

Q, RIGHT, WRONG = "Who tunes the piano?", "Mo & Jo", ("Al", "Bea", "Cy")
OPTIONS = ["Al", RIGHT, "Bea", "Cy"]
KAHOOT = [
    "",
    "Question - max 120 characters",
    *(f"Answer {n} - max 75 characters" for n in "1234"),
    "Time limit (sec) – 5, 10 or 20 secs",
    "Correct answer(s) - choose at least one",
]
QUIZIZZ = ["Question Text", "Question Type", *(f"Option {n}" for n in "12345"), "Correct Answer"]
ABCD = ["Question", "A", "B", "C", "D", "Answer"]
LAYOUTS = {
    "letters": [ABCD, [Q, *OPTIONS, "B"]],
    "a letter in words": [ABCD, [Q, *OPTIONS, "Option b"]],
    "a letter and the text": [ABCD, [Q, *OPTIONS, f"B) {RIGHT}"]],
    "the text": [ABCD, [Q, *OPTIONS, RIGHT.upper()]],
    "lettered options": [ABCD, [Q, "A. Al", f"B. {RIGHT}", "C. Bea", "D. Cy", "b"]],
    "numbers": [["id", "question", *(f"choice_{n}" for n in "1234"), "key"], [7, Q, *OPTIONS, 2]],
    "Kahoot": [
        [],
        ["", "Our quiz"],
        ["", "Add one a row."],
        KAHOOT,
        [1, Q, *OPTIONS, 20, 2],
        ["2.0"],
    ],
    "Quizizz": [
        QUIZIZZ,
        ["Text of the question\n\n(required)", "Its type", *"vwxyz", "The right one"],
        [Q, "Multiple Choice", *OPTIONS, "", 2],
    ],
    "Blooket": [
        ["Blooket\nImport Template", "", ""],
        [
            *("Question #", "Question Text", "Answer 1", "Answer 2", "Answer 3\n(Optional)"),
            *("Answer 4\n(Optional)", "Time Limit (sec)", "Correct Answer(s)\n(Only Answer #)"),
        ],
        [1, Q, *OPTIONS, 20, 2],
        [2, "", "", "", "", "", "", ""],
    ],
    "Gimkit": [
        ["Gimkit Spreadsheet Import Template", "", ""],
        ["Question", "Correct Answer", *(f"Incorrect Answer {n} (Optional)" for n in "123")],
        [Q, RIGHT, *WRONG],
    ],
    "Open Trivia DB with a list": [
        ["type", "category", "question", "correct_answer", "incorrect_answers"],
        ["multiple", "Art", Q, "Mo &amp; Jo", str([*WRONG])],
    ],
    "Open Trivia DB in columns": [
        ["question", "correct_answer", *(f"incorrect_answers/{n}" for n in "012")],
        [Q, RIGHT, *WRONG],
    ],
    "wide brackets": [["Q", "A", *(f"Wrong {n}（optional）" for n in "123")], [Q, RIGHT, *WRONG]],
    "a row of sums": [ABCD, [Q, *OPTIONS, 2], ["Total", "", "", "", "", 9]],
    "one heading thrice": [["Q", "Right answer", *["Wrong answer"] * 3], [Q, RIGHT, *WRONG]],
    "options on lines": [["question", "options", "answer"], [Q, "\n".join(OPTIONS), RIGHT]],
    "options with commas": [["question", "answers", "correct"], [Q, ",".join(OPTIONS), 2]],
    "French": [["Thème", "Question", *"ABCD", "Reponse"], ["Bar", Q, *OPTIONS, "B"]],
    "Spanish": [
        ["Pregunta", "Respuesta(s) correcta(s)", *(f"Opción {n}" for n in "ABCD")],
        [Q, "B", *OPTIONS],
    ],
    "Ukrainian": [["Питання", *"АБВГ", "Відповідь"], [Q, "Al", "Bea", RIGHT, "Cy", "В"]],
    "Japanese": [["問題", *(f"選択肢{n}" for n in "１２３４"), "正解"], [Q, *OPTIONS, "２"]],
}


def saved(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


SAVERS = {
    "bar.csv": saved,
    "quiz.csv": lambda rows: saved(rows, ";"),
    "questions.txt": lambda rows: saved(rows, "\t").encode("utf-16"),
    "bar.xlsx": lambda rows: workbook(Sheet1=rows),
}


@pytest.fixture
def read(tmp_path):
    def read(content, name="quiz.csv"):
        return read_pack(put(tmp_path, name, saved(content) if type(content) is list else content))

    return read


def answers(pack):
    return [(item.answer, *item.wrong) for item in pack.items]


@pytest.mark.parametrize("name", SAVERS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_question_is_the_same_in_every_layout(read, layout, name):
    pack = read(SAVERS[name](LAYOUTS[layout]), name)
    assert (pack.items[0].text, answers(pack), pack.skipped) == (Q, [(RIGHT, *WRONG)], [])


@pytest.mark.parametrize("encode", [str, quote, lambda t: base64.b64encode(t.encode()).decode()])
@pytest.mark.parametrize("form", ['{"response_code": 0, "results": [@]}', "[@]"])
def test_open_trivias_json_is_a_pack_in_each_of_its_encodings(read, form, encode):
    record = {"type": "multiple", "question": Q, "correct_answer": "Mo &amp; Jo"}
    record = {key: encode(value) for key, value in record.items()}
    content = form.replace("@", json.dumps(record | {"incorrect_answers": [*map(encode, WRONG)]}))
    pack = read(content, "api.json")
    assert (pack.items[0].text, answers(pack)) == (Q, [(RIGHT, *WRONG)])


@pytest.mark.parametrize(
    "headings",
    [
        *("Q,A", "Frage;Antwort", "Pregunta;Respuesta", "Question;Réponse", "Domanda;Risposta"),
        *(
            "Pytanie;Odpowiedź",
            "Pergunta;Resposta",
            "Питання;Відповідь",
            "問題,答え",
            "Vraag;Uitkomst",
        ),
    ],
)
def test_headings_are_never_the_first_question(read, headings):
    sign = ";" if ";" in headings else ","
    assert answers(read(f"{headings}\n{Q}{sign}Mo")) == [("Mo",)]


SUMS = ["Two and two?", 3, 4, 5, 6]


@pytest.mark.parametrize(
    ("other", "meant"),
    [([Q, *OPTIONS, 2], "6"), ([Q, *OPTIONS, RIGHT], "4")],
    ids=["number", "text"],
)
def test_a_key_that_may_be_a_number_or_a_text_is_read_like_the_others(read, other, meant):
    assert read([ABCD, [*SUMS, 4], other]).items[0].answer == meant


def test_a_templates_key_is_a_number(read):
    assert read([KAHOOT, [1, *SUMS, 20, 3]]).items[0].answer == "5"


@pytest.mark.parametrize("key", ["1,3", "3, 1", 1.3])
def test_of_kahoots_equally_right_options_one_is_kept_and_none_becomes_wrong(read, key):
    pack = read([KAHOOT, [1, Q, "Gin", "Rum", "Campari", "Port", 20, key]])
    assert answers(pack) == [("Gin", "Rum", "Port")]
    assert '"Campari" is left out' in str(*pack.notes)


@pytest.mark.parametrize("key", ["1,2,3", "1,4"])
def test_a_kahoot_key_that_leaves_no_wrong_option_or_names_a_blank_costs_its_row(read, key):
    assert len(read([KAHOOT, [1, Q, "Gin", "Rum", "Port", "", 20, key]]).skipped) == 1


def test_options_may_be_counted_from_zero_which_gets_a_note(read):
    pack = read([ABCD, [Q, *OPTIONS, 1], [Q, *OPTIONS, 0]])
    assert [item.answer for item in pack.items] == [RIGHT, "Al"]
    assert str(*pack.notes).startswith("line 3: the answer 0 is taken for the first option")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([ABCD, [*SUMS, 4]], 'may mean "4" or "6". Write the letter'),
        ([[*ABCD[:5], "correctIndex"], [Q, *OPTIONS, 2]], f'may mean "{RIGHT}" or "Bea"'),
        ([ABCD, [Q, *OPTIONS, "1,3"]], "names several options"),
        ([ABCD, [Q, *OPTIONS, "E"]], "not one of the options"),
        ([ABCD, [Q, *OPTIONS, "Di"]], "not one of the options"),
        ([ABCD, [Q, *OPTIONS, "B"], [Q, "", "", "", "", "B"]], "not one of the options"),
        ([["Q", "A", "Wrong answers"], [Q, "Mo", "Al, Jr"]], "one answer or several"),
    ],
)
def test_a_key_that_names_no_one_option_costs_its_row(read, rows, cause):
    [skipped] = read(rows).skipped
    assert cause in skipped.why


def test_a_question_without_options_is_asked_aloud(read):
    typed = [Q, "Fill-in-the-Blank", "Mo", "Maureen", "", "", "", ""]
    rows = [QUIZIZZ, [Q, "", *OPTIONS, "", 2], ["When?", "", "", "", "", "", "", 1966], typed]
    assert answers(read(rows))[1:] == [("1966",), ("Mo / Maureen",)]


def test_of_five_options_a_wrong_one_is_left_out_and_named(read):
    pack = read([QUIZIZZ, [Q, "", *WRONG, "Di", RIGHT, 5]])
    assert answers(pack) == [(RIGHT, *WRONG)]
    assert str(*pack.notes) == 'line 2: the box shows four answers, so "Di" is left out'


def test_an_option_that_points_to_others_still_does_once_shuffled(read):
    [item] = read([ABCD, [Q, "Al", "Cy", "Both A and B", "None of the above", "C"]]).items
    assert (item.answer, item.last) == ("Al and Cy", ("None of the above",))


@pytest.mark.parametrize(
    ("given", "last"),
    [
        (["True", "False"], ("False",)),
        (["FALSE", "TRUE"], ("FALSE",)),
        (["No", "Yes"], ("No",)),
        (["Falsch", "Richtig"], ("Falsch",)),
        (["Правда", "Неправда"], ("Неправда",)),
        (["×", "○"], ("×",)),
        (["No", "Kabuki"], ()),
        (["1", "0", "2"], ()),
    ],
)
def test_of_true_and_false_the_false_comes_last(read, given, last):
    [item] = read([["Question", "Answer", "Wrong 1", "Wrong 2"], [Q, *given]]).items
    assert item.last == last


def test_every_column_that_is_not_used_is_named_once(read):
    unused = ["Level", "Tags", "Value", "Difficulty", "Hint", "Source", "Description", "Mine"]
    pack = read([["Question", "Answer", *unused, "Empty"], *[[Q, "Mo", *"12345678", ""]] * 2])
    assert str(*pack.notes) == "line 1: columns that are not used: " + json.dumps(unused)[1:-1]


@pytest.mark.parametrize(
    ("saved", "shown"),
    [
        ("Who&#039;s &quot;Zo&euml;&quot;?", 'Who\'s "Zoë"?'),
        ('<p>Who wrote <a href="x"><i>Emma</i></a>?</p>', "Who wrote Emma?"),
        ("One<br>two, **three**", "One two, three"),
        ("What is 2<sup>3</sup>?", "What is 2^3?"),
        *((same, same) for same in ("What do <b> and <br> do?", "Is 1<2 in R&D?", "2**3**2?")),
    ],
)
def test_markup_reads_as_its_text(read, saved, shown):
    assert read([["Question", "Answer"], [saved, "Mo"]]).items[0].text == shown


@pytest.mark.parametrize(
    ("name", "content", "firsts"),
    [
        ("questions.txt", "Who? | Mo\nWhat? | Cards | Text | Tiles", ["Who?", "What?"]),
        ("questions.txt", "誰？｜モー\n何？｜猫", ["誰？", "何？"]),
        ("questions.txt", "#separator:tab\n#html:true\nWho?\tMo", ["Who?"]),
        ("cards.txt", "Name | Shout it\nHush | Whisper.", ["Name", "Hush"]),
        ("cards.csv", "Key,Hand it over\nHush,Whisper", ["Key", "Hush"]),
        ("categories.txt", "Beers\nText\nFilms", ["Beers", "Text", "Films"]),
        ("activities.csv", "Hop, then skip\nDo 1,000 hops", ["Hop, then skip", "Do 1,000 hops"]),
    ],
)
def test_a_list_loses_no_item_to_a_word_that_could_be_a_heading(read, name, content, firsts):
    pack = read(content, name)
    assert ([item.title or item.text for item in pack.items], pack.skipped) == (firsts, [])


def test_a_row_above_the_headings_is_named(read):
    assert 'line 1: "Who?" is taken for a title' in str(*read("Who?,Mo\nQ,A\nWhy?,So").notes)


@pytest.mark.parametrize(
    ("name", "rows", "cure", "headings"),
    [
        ("questions.csv", f"{Q},Mo,Al,Cy", "question, answer, wrong1", "question,answer,wrong1,x"),
        ("questions.csv", f"{Q},Music,Mo", "Put a heading above each", "question,topic,answer"),
        ("questions.csv", f"Mo,{Q}", "Put a heading above each", "answer,question"),
        ("questions.txt", f"{Q}|Al|Mo|Cy|B", "Put a heading above each", "question|A|B|C|answer"),
        ("questions.txt", f"Basic\t{Q}\tMo", "Put a heading above each", "deck\tquestion\tanswer"),
        ("activities.csv", f'"no","{Q}","en"', "such as text, notes", "notes,text,notes"),
    ],
)
def test_cells_that_could_be_anything_are_refused_and_the_advice_works(
    read, name, rows, cure, headings
):
    with pytest.raises(Refused, match=cure):
        read(rows, name)
    assert read(f"{headings}\n{rows}", name).items[0].text == Q


@pytest.mark.parametrize(
    ("content", "cure"),
    [
        (f"Question,A,B,Winner\n{Q},Al,Mo,B", 'no column is headed "answer"'),
        (f"Stem,Answer\n{Q},Mo", 'no column is headed "question"'),
        (f"Question,Red,Blue,Correct\n{Q},Al,Mo,B", "such as question, option A"),
        (f"Question,Answer,Correct\n{Q},Al,no\n{Q},Mo,yes", "each question has several rows"),
        ("Name the cook;Mo;Al;Cy;A;Staff", "Put a heading above each"),
        (f"{Q}\nA) Al\nB) Mo\nANSWER: B", "Write each on one line"),
    ],
)
def test_a_layout_that_is_not_known_gets_one_message(read, content, cure):
    with pytest.raises(Refused, match=cure):
        read(content)


def test_text_in_a_code_page_gets_a_note_with_a_word_to_check(read):
    [note] = read("Q;A\nWho?;Żółw".encode("cp1250")).notes
    assert str(note) == 'line 2: the file is not in UTF-8. If "¯ó³w" looks wrong, save it as UTF-8'
