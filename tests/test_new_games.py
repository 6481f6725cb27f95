"""Adding a game as the guide says: a folder and a line, in a copy of the project."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
EXAMPLE = ROOT / "docs" / "example"
FOLDERS = {
    "hilo": EXAMPLE / "hilo",
    "guts": EXAMPLE / "guts",
    "snap": ROOT / "tests" / "frozen" / "games" / "snap",
}
"""The guide's examples, and a game that follows the guide of 2.0.0."""
CONFORMANCE = "tests/device/games/test_conformance.py"
TOGETHER = "tests/device/games/test_conformance_together.py"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    copy = tmp_path_factory.mktemp("project")
    for folder in ("device", "hal", "tests", "tools", "docs"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("*.pdf"))
    shutil.copy(ROOT / "pyproject.toml", copy)
    listing = copy / "device" / "games" / "__init__.py"
    for id, folder in FOLDERS.items():
        if not (listing.parent / id).exists():  # a reader of the guide has been here first
            shutil.copytree(folder, listing.parent / id)
            listing.write_text(listing.read_text().replace("\n)", f'\n    "{id}",\n)', 1))
    shutil.copy(EXAMPLE / "test_hilo.py", copy / "tests" / "device" / "games")
    return copy


def run(project, program, *arguments):
    """As a newcomer would, for whom a test may be skipped."""
    ours = ("TAVERNBOX_NO_SKIPS", "PYTEST_")
    environment = {key: value for key, value in os.environ.items() if not key.startswith(ours)}
    return subprocess.run(
        [Path(sys.executable).with_name(program), *arguments],
        cwd=project,
        env=environment | {"PYTHONPATH": str(project)},
        capture_output=True,
        text=True,
    )


def passed(project, wanted, *paths):
    result = run(project, "pytest", "-q", "--tb=short", "-k", wanted, *paths)
    assert result.returncode == 0, result.stdout
    return int(re.search(r"(\d+) passed", result.stdout)[1])


def test_every_block_of_python_in_the_guide_is_from_its_example():
    guide = (ROOT / "docs" / "programmer" / "adding-a-game.md").read_text("utf-8")
    sources = [path.read_text("utf-8") for path in EXAMPLE.rglob("*.py")]
    blocks = re.findall(r"```python\n(.*?)```", guide, re.S)
    assert len(blocks) >= len(list(FOLDERS["hilo"].glob("*.py")))
    assert [block for block in blocks if not any(block in source for source in sources)] == []


def test_the_guides_example_passes_its_own_tests_and_the_conformance_suite(project):
    others = ("games/test_hilo.py", "games/test_coming_back.py", "box/test_four_buttons.py")
    assert passed(project, "hilo", CONFORMANCE, *(f"tests/device/{o}" for o in others)) > 70


def test_the_guides_game_of_rounds_and_secrets_passes_the_conformance_suite(project):
    assert passed(project, "guts", CONFORMANCE, TOGETHER) > 50


def test_a_secret_that_slips_into_the_state_fails_the_conformance_suite(project, tmp_path):
    shutil.copytree(project, leaky := tmp_path / "leaky")
    rules = leaky / "device" / "games" / "guts" / "rules.py"
    drawn = '(yield Pick("die", range(1, 7), unseen=True))'
    slip = f"player.stars = {drawn}\n        yield Hide(player, [player.stars])"
    rules.write_text(rules.read_text().replace(f"yield Hide(player, [{drawn}])", slip))
    result = run(leaky, "pytest", "-q", "--tb=line", "-k", "guts and players_secret", TOGETHER)
    assert "1 failed" in result.stdout


def test_a_game_written_for_the_last_release_passes_the_conformance_suite(project):
    assert passed(project, "snap", CONFORMANCE) > 50


def test_a_game_in_english_alone_needs_no_translation_and_no_table_card(project):
    tests = (
        "tests/device/language/test_shipped.py::test_no_entry_is_missing_stale_or_at_fault[de]",
        "tests/device/box/test_owners_news.py::test_news_of_decks_is_told_in_the_boxs_language",
        "tests/test_docs.py::test_the_table_card_says_what_the_box_says[de]",
    )
    assert passed(project, "", *tests) == len(tests)


def test_all_pass_the_checks_until_a_case_is_forgotten(project):
    """An event with no message, a question with no help, and a step that is in no union."""
    games = [f"device/games/{id}" for id in FOLDERS]
    for check in (["ruff", "check", *games[:2]], ["mypy", *games]):
        result = run(project, *check)
        assert result.returncode == 0, result.stdout
    shutil.copytree(FOLDERS["hilo"], bad := project / "forgetful")
    for file, lines in (
        ("screens.py", r" +case Drank.*\n.*\n| +case Call\(\):\n.*HELP_CALL\n"),
        ("steps.py", r" \| Roll(?= )"),
    ):
        (bad / file).write_text(re.sub(lines, "", (bad / file).read_text()))
    errors = run(project, "mypy", "forgetful").stdout
    for file, name in (("screens", "Drank"), ("screens", "Call"), ("rules", "Roll")):
        assert re.search(rf'{file}\.py:\d+: error: .* "{name}', errors), errors
