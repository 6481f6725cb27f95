"""Rules for the source as a whole."""

import ast
import re
from graphlib import CycleError, TopologicalSorter
from importlib import import_module
from pathlib import Path

import grimp
import pytest

ROOT = Path(__file__).parent.parent
PACKAGES = ("device", "hal")


def test_no_module_imports_itself_by_way_of_others():
    """Imports inside functions, and those only for the type checker, count too."""
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "device.session.session" in imports["device.box.assembly"]
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as cycle:
        pytest.fail(" imports ".join(reversed(cycle.args[1])))


@pytest.mark.parametrize("package", PACKAGES)
def test_every_class_says_what_it_is(package):
    silent = [
        f"{path.relative_to(ROOT)}: {node.name}"
        for path in sorted((ROOT / package).rglob("*.py"))
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ClassDef) and not ast.get_docstring(node)
    ]
    assert not silent, "\n".join(silent)


def test_every_name_that_the_guide_calls_public_exists():
    guide = (ROOT / "docs" / "programmer" / "adding-a-game.md").read_text("utf-8")
    rows = re.findall(r"^\| `(device[\w.]+)` \|(.*)", guide.partition("What is public")[2], re.M)
    assert len(rows) > 10
    for module, names in rows:
        assert set(re.findall(r"`(\w+)`", names)) <= set(dir(import_module(module))), module
