import pytest

from device.files.sheets import HEADER_WITHIN, read_sheet, whole_number

TITLES = {"question": ("question", "quiz text"), "answer": ("answer",), "points": ("points",)}
CLEAN = 'Question,Answer\n"Café, or tea?",Tea\nTwo and two?,4\n'
MEANT = [
    {"question": "Café, or tea?", "answer": "Tea"},
    {"question": "Two and two?", "answer": "4"},
]
SAVED = {
    "clean": CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "semicolons": "Question;Answer\nCafé, or tea?;Tea\nTwo and two?;4",
    "tabs": "Question\tAnswer\nCafé, or tea?\tTea\nTwo and two?\t4\t\t",
    "Markdown": "| Question | Answer |\n|:--|---|\n| Café, or tea? | Tea |\n| Two and two? | 4 |",
    "title rows": "Friday quiz,\nQuestion,by Bo\n\n" + CLEAN,
    "blank rows": CLEAN.replace("\n", "\n,\n\n"),
    "the header again": CLEAN.replace("Two", "QUESTION,ANSWER\nTwo"),
    "other titles": CLEAN.replace("Question,Answer", "QUIZ_TEXT:, answer "),
    "other columns": 'No,Answer,Question\n1,Tea,"Café, or tea?"\n2,4,Two and two?',
    "a cell of two lines": CLEAN.replace(", or", ",\nor"),
    "a space after a quote": CLEAN.replace('?",', '?" ,'),
}


def read(content):
    return read_sheet(content, TITLES, lambda header: len(header.columns) > 1)


@pytest.mark.parametrize("how", SAVED)
def test_a_sheet_reads_the_same_however_it_was_saved(how):
    assert [(row.cells, row.fault) for row in read(SAVED[how]).rows] == [(m, None) for m in MEANT]


def test_a_row_has_the_number_that_an_editor_shows():
    sheet = read('Quiz\nQuestion,Answer\n"One\nmore?",Yes\n\nTwo?,No')
    assert (sheet.header.line, [row.line for row in sheet.rows]) == (2, [3, 6])


@pytest.mark.parametrize(
    ("broken", "cause"),
    [('"Open?,Yes', "never closed"), ("Red, or blue?,Red", "more cells than the header")],
)
def test_a_faulty_row_is_marked_and_costs_no_other(broken, cause):
    first, *rest = read(CLEAN.replace("Answer\n", f"Answer\n{broken}\n")).rows
    assert (first.line, cause in first.fault.cause) == (2, True)
    assert [row.cells for row in rest] == MEANT


def test_of_two_titles_for_a_column_the_better_is_taken():
    [row] = read("Quiz text,Question,Answer\nlong,short,yes").rows
    assert row.cells["question"] == "short"


@pytest.mark.parametrize("text", ["", "a list\nof words", "\n" * HEADER_WITHIN + CLEAN])
def test_a_text_with_no_header_near_its_top_is_no_sheet(text):
    assert read(text) is None


@pytest.mark.parametrize("cell", ["40", "+40", "40.0", "40,00", "'40", "4E+01", "4,00e+01", "４０"])
def test_a_whole_number_is_read_as_any_spreadsheet_writes_it(cell):
    assert whole_number(cell) == 40


@pytest.mark.parametrize("cell", ["", "4.5", "4.000", "4,000", "4.5E+00", "inf", "9" * 5000])
def test_a_cell_that_may_mean_something_else_is_no_whole_number(cell):
    assert whole_number(cell) is None
