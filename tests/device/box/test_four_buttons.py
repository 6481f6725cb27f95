"""With up, down, A and B nothing is out of reach, and nothing names a part that is missing."""

import random
import re
import sys
from copy import copy

import pytest

from device.box import text
from device.box.play.asking import Asking
from device.box.screens import board
from device.box.screens.carried_news import PageWithAMove
from device.box.screens.hints import TOP as HINTS
from device.box.screens.keyboard import ALPHABETS, VOICING, Keyboard
from device.box.screens.screen import Chosen
from device.engine.scenes import Choose, Number, Quickfire, Spell, Squares
from device.games import GAMES, load
from device.language import Extra, Phrase, Viewer, translated
from device.session.moves import ON_A
from hal.parts import Button
from tests.support.box import BARE, FOUR_BUTTONS, POCKET, SimBox
from tests.support.wander import sensible_answer

NAMES_A_MISSING_PART = re.compile(
    r"MENU|[◄►←→] by|[◄►]|press right|left and right by|arrow beside|blinking|\blight\b|beep"
)


def on_offer(scene):
    """As picks, which are what a screen sends to the session."""
    match scene:
        case Choose(choices=entries) | Squares(spots=entries):
            return list(range(len(entries)))
        case Number(values=values):
            return list(values)
        case Quickfire(choices=choices):
            return [ON_A, *range(len(choices))]
    return []


def out_of_reach(scene, screen):
    """What no run of DOWN and then A chooses, on the screen that the box has made of the scene."""
    wanted, screen, reached = on_offer(scene), copy(screen), []
    for _ in wanted:
        reached.append(copy(screen).press(Button.A).value)
        screen.press(Button.DOWN)
    return [outcome for outcome in wanted if outcome not in reached]


def play(box, game, monkeypatch, steps=25, **rows):
    """Returns, for each scene that was put, what was out of reach in it."""
    missed, make = [], Asking._screen

    def checked(asking, asked, scene, path):
        screen = yield from make(asking, asked, scene, path)
        screen.show_to(asking.viewer)
        missed.append(out_of_reach(scene, screen))
        return screen

    with monkeypatch.context() as patch:
        patch.setattr(Asking, "_screen", checked)
        rng = random.Random(1)
        box.start(game, load(game).seats[-1], **rows)
        for _ in range(steps):
            if box.screen == "over":
                break
            prompt = box.match.prompt
            if isinstance(box.box.showing.screen, PageWithAMove):
                box.press("down")  # for the question's own screen
            if prompt.options or prompt.chance:
                box.answer(sensible_answer(box.match, rng))
            else:
                box.press("a").read_on()
    return missed


@pytest.fixture
def make_box(tmp_path):
    boxes = []

    def make(settings, **more):
        boxes.append(SimBox(tmp_path / str(len(boxes)), settings=settings, lit=False, **more))
        return boxes[-1]

    yield make
    for box in boxes:
        box.close()


@pytest.mark.parametrize(
    ("game", "rows"),
    [
        *((game, {"Rounds": "8"} if game == "punchline" else {}) for game in GAMES),
        ("cards", {"Cards": "real", "Dice": "real"}),
        ("tally", {"Life_or_score": "20 life"}),
    ],
    ids=str,
)
@pytest.mark.sweep
def test_down_and_a_reach_every_choice_and_no_screen_names_a_missing_part(
    game, rows, make_box, monkeypatch
):
    said = set()
    box = make_box(BARE, watcher=lambda box, press: said.add(box.text))
    missed = play(box, game, monkeypatch, **rows)
    assert len(missed) > 5
    assert not any(missed)
    assert [page for page in said if NAMES_A_MISSING_PART.search(page)] == []


def test_the_check_finds_the_tiles_that_only_left_and_right_lead_to(make_box, monkeypatch):
    monkeypatch.setattr(board, "step_through", board.steer)
    assert any(play(make_box(FOUR_BUTTONS), "deal", monkeypatch, steps=0))


@pytest.mark.parametrize("game", GAMES)
def test_no_lesson_or_help_names_a_missing_part(game):
    show = load(game).show
    said = [show.blurb, *(lesson.text for lesson in show.lessons.values())]
    for name, module in list(sys.modules.items()):
        if name.startswith((f"device.games.{game}.", "device.games.turning.")):
            said += [words for words in vars(module).values() if isinstance(words, Phrase)]
    bare = Viewer(lacks=frozenset(Extra) - {Extra.LID})
    assert [*filter(NAMES_A_MISSING_PART.search, map(bare.word, map(translated, said)))] == []


def test_every_letter_can_be_typed_and_every_completion_picked():
    def walk(keyboard):
        for _ in range(70):
            yield copy(keyboard)
            keyboard.press(Button.DOWN)

    letters, chosen, keyboard = (
        set(),
        set(),
        Keyboard("", Spell("", 9, "x"), lambda _: ["Al", "Bo"]),
    )
    keyboard.show_to(Viewer(lacks=frozenset([Extra.SIDEWAYS])))
    for _ in range(len(ALPHABETS) + 1):
        for at in walk(keyboard):
            turns_the_page = at.hint == "More letters"
            if isinstance(reply := at.press(Button.A), Chosen):
                chosen.add(reply.value)
            elif turns_the_page:
                keyboard = at
            else:
                letters.add(at._typed[1:])
    assert letters >= set("".join(ALPHABETS)) - set(VOICING)
    assert chosen == {"Al", "Bo", "x"}


def test_b_opens_the_menu_whose_first_row_undoes(make_box):
    box = make_box(FOUR_BUTTONS).start("tally", 2)
    first = box.match.state.current.name
    box.answer("next")
    assert [line.text for line in box.written if line.y >= HINTS] == ["Menu", "Next"]
    assert (box.press("b").screen, box.highlighted[-1]) == ("menu", "Undo")
    assert box.press("b").match.state.current.name != first
    assert box.press("b", "a").match.state.current.name == first
    assert box.remark.startswith("Undone")


def test_b_leads_back_from_a_further_screen_before_it_opens_the_menu(make_box):
    box = make_box(FOUR_BUTTONS).set_up("deal")
    assert [box.press("b").screen for _ in range(3)] == ["games", "menu", "games"]


def test_the_end_screen_leads_to_another_game(make_box):
    box = make_box(FOUR_BUTTONS).start("tally", 2).play_out(lambda match: "finish")
    assert box.open_menu().choose(text.OTHER_GAME).screen == "games"


def test_a_steps_a_row_through_all_of_its_values(make_box):
    def values(settings, button):
        box = make_box(settings).set_up("deal").row("Out at")
        return {box.press(button).highlighted[-1] for _ in range(25)}

    assert values(FOUR_BUTTONS, "a") == values(POCKET, "left") > {"5", "never"}


def test_a_button_that_is_not_fitted_does_nothing_in_the_simulator(make_box):
    assert make_box(FOUR_BUTTONS).tap("menu").screen == "notice"


def test_the_owner_gets_in_and_is_offered_only_the_parts_that_there_are(make_box):
    said = []
    box = make_box(BARE, watcher=lambda box, press: said.append(box.text)).open_menu()
    box.choose("Owner").enter_code().set(text.BRIGHTNESS, "25%")
    assert box.sim.oled.config.contrast == 50
    box.choose(text.FAULTS_SEEN).press("up", "b")
    box.choose(text.SELF_TEST).press("up", "down", "b", "a", "a")
    assert box.page == "Self-test Buttons: OK Screen: OK"
    assert re.findall("Sound|Volume|Lights|Buzzer|LEFT|RIGHT|MENU", " ".join(said)) == []
    assert box.restart().sim.oled.config.contrast == 50
