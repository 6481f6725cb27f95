"""The kind `prompt`, and a question's `topic` and `closest`."""

import pytest

from device.engine.items import LONGEST_TOPIC, Item
from device.files.packs.packs import read_pack
from tests.support.packs import put, workbook


@pytest.fixture
def read(tmp_path):
    return lambda content, name="a.csv", language="en": read_pack(
        put(tmp_path, name, content), language
    )


def closest(answer, sign="\t"):
    return sign.join(["question", "answer", "closest\nHow many?", f'"{answer}"', "yes"])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "kind,text\nprompt,Never say"),
        ("a.csv", "type,text\nPrompts,Never say"),
        ("a.csv", "kind,Text\nSatzanfang,Never say"),
        ("a.csv", "Prompt\nNever say"),
        ("a.csv", "書き出し\nNever say"),
        ("prompts.txt", "Never say"),
        ("Punchline.csv", "Prompt,Notes\nNever say,"),
        ("a.xlsx", workbook(Prompts=[["Never say"]])),
    ],
    ids=range(8),
)
def test_a_prompt_is_known_by_a_cell_a_heading_or_a_name(read, name, content):
    pack = read(content, name)
    assert (pack.items, pack.summary) == ([Item("prompt", "Never say")], "1 prompt")


@pytest.mark.parametrize(
    ("name", "content", "kind"),
    [
        ("Activity prompts.txt", "Sing", "activity"),
        ("activities.csv", "Prompt\nSing", "activity"),
        ("activities.csv", "Type,Text\nprompt,Sing", "activity"),
        ("prompts.csv", "Activity\nSing", "activity"),
        ("prompts.csv", "Prompt,Answer\nSing,La", "question"),
    ],
)
def test_beside_another_kind_the_word_prompt_only_means_its_text(read, name, content, kind):
    assert [(item.kind, item.text) for item in read(content, name).items] == [(kind, "Sing")]


@pytest.mark.parametrize(
    "rows",
    [
        "Question;Answer;Category;Closest wins\nQ?;7;Ale;TRUE",
        "Frage;Antwort;Thema;Schätzfrage\nQ?;7;Ale;WAHR",
        "Pregunta;Respuesta;Tema;Más cercano\nQ?;7;Ale;Sí",
        "Question;Réponse;Thème;Le plus proche\nQ?;7;Ale;oui",
        "Domanda;Risposta;Argomento;Più vicino\nQ?;7;Ale;sì",
        "Pytanie;Odpowiedź;Temat;Najbliżej\nQ?;7;Ale;tak",
        "Pergunta;Resposta;Assunto;Mais próximo\nQ?;7;Ale;sim",
        "Питання;Відповідь;Тема;Найближче\nQ?;7;Ale;так",
        "問題;答え;テーマ;ニアピン\nQ?;７;Ale;○",
    ],
)
def test_topic_and_closest_are_read_in_every_language(read, rows):
    pack = read(rows)
    assert (pack.items, pack.notes) == (
        [Item("question", "Q?", "7", topic="Ale", closest=True)],
        [],
    )


@pytest.mark.parametrize(
    ("cell", "number"),
    {
        "1969.0": "1969",
        "1969,00": "1969",
        "'007": "7",
        "1,234,567": "1234567",
        "1.234.567": "1234567",
        "1\u202f234,5": "1234.5",
        "1'234.50": "1234.5",
        "1.234,5": "1234.5",
        "1,00,000": "100000",
        "0,125": "0.125",
        ".5": "0.5",
        "−40°": "-40",
        "-£4.50": "-4.5",
        "4,50 €": "4.5",
        "(18)": "-18",
        "18-": "-18",
        "33%": "33",
        "1.5E+06": "1500000",
        "0": "0",
    }.items(),
)
def test_a_number_is_read_however_it_was_saved(read, cell, number):
    pack = read(closest(cell))
    assert ([item.answer for item in pack.items], pack.notes) == ([number], [])


@pytest.mark.parametrize(
    "cell",
    ["Paris", "2 million", "8849 m", "1/2", "10²", "20.07.1969", "5-6", "1,23,4", "-", "1€50"],
)
def test_an_answer_that_is_no_number_is_named(read, cell):
    [skipped] = read(closest(cell)).skipped
    assert (skipped.line, f'"{cell}" is no number' in skipped.why) == (2, True)


@pytest.mark.parametrize(
    ("language", "sign", "number"),
    [("en", ",", "1.234"), ("de", ";", "1234"), ("de", "\t", "1234")],
)
def test_three_digits_after_a_mark_go_by_the_boxs_language_with_a_note(
    read, language, sign, number
):
    pack = read(closest("1.234", sign), language=language)
    assert pack.items[0].answer == number
    assert [note.why for note in pack.notes] == [f'the answer "1.234" is read as {number}']


@pytest.mark.parametrize(("language", "sign"), [("en", ";"), ("de", ",")])
def test_they_are_not_guessed_at_in_a_file_from_another_country(read, language, sign):
    [skipped] = read(closest("1.234", sign), language=language).skipped
    assert skipped.why.endswith("Write it as 1234 or 1.2340")


def test_a_sheets_other_numbers_say_which_mark_is_its_decimal_one(read):
    pack = read(closest("1.234", ";") + "\nHow long?;12,5;yes")
    assert [item.answer for item in pack.items] == ["1234", "12.5"]


@pytest.mark.parametrize("language", ["en", "de", "fr"])
def test_a_workbooks_numbers_are_the_same_in_every_language(read, language):
    cells = [(8849, "#,##0"), 3.142, (1e6, "0.00E+00"), (4.5, '"£"0.00')]
    rows = [["Question", "Answer", "Closest"], *([f"{cell}?", cell, True] for cell in cells)]
    pack = read(workbook(A=rows), "a.xlsx", language)
    assert [item.answer for item in pack.items] == ["8849", "3.142", "1000000", "4.5"]


def test_among_questions_with_options_a_small_number_is_no_key(read):
    rows = (
        "Question,A,B,Correct,Closest\nWho?,Al,Mo,2,\nWhy?,So,No,1,no\nLegs?,,,2,x\nAge?,30,40,B,x"
    )
    pack = read(rows + "\n,,,,FALSE")
    assert [(item.answer, item.wrong, item.closest) for item in pack.items] == [
        ("Mo", ("Al",), False),
        ("So", ("No",), False),
        ("2", (), True),
        ("40", (), True),
    ]
    assert (pack.skipped, [note.line for note in pack.notes]) == ([], [5])


def test_a_closest_that_is_neither_yes_nor_no_costs_no_question(read):
    pack = read("question,answer,closest\nHow many?,7,maybe")
    assert pack.items == [Item("question", "How many?", "7")]
    assert [note.why for note in pack.notes] == ['closest must be yes or no, not "maybe"']


def test_a_long_topic_is_shortened_and_costs_no_question(read):
    [item] = read(f"question,answer,topic\nWho?,Me,{'long ' * 20}").items
    assert (len(item.topic), item.topic[:9]) == (LONGEST_TOPIC, "long long")


def test_a_fourth_wrong_answer_in_a_list_is_no_topic(read):
    pack = read("Who? | A | B\nWhy? | A | B\nHow? | A | B | C | D | E", "questions.txt")
    assert [skipped.line for skipped in pack.skipped] == [3]
