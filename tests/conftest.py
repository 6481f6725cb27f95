import gc
import os
import sys
from collections import defaultdict

import pytest

from tests.support.box import SimBox
from tests.support.sweeps import sample_of


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run every case of each sweep")


def pytest_configure():
    """Containers often forbid bytecode, and hundreds of processes would each compile the source."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
    gc.set_threshold(10_000)  # a game makes many small tuples and few cycles


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since some tests only wait for a real clock."""
    return os.cpu_count() + 1


def pytest_collection_finish():
    """Modules and test cases never become garbage, so the collector is spared them."""
    gc.freeze()


def pytest_collection_modifyitems(config, items):
    """A plain run takes a sample of each sweep. One that names its tests takes them all."""
    by_name = config.option.keyword or config.args_source is config.ArgsSource.ARGS
    if config.option.all or by_name:
        return
    sweeps = defaultdict(dict)
    for item in items:
        if item.get_closest_marker("sweep"):
            sweeps[item.path, item.originalname][item.callspec.id] = item
    left_out = set()
    for (_, name), cases in sweeps.items():
        how = next(iter(cases.values())).get_closest_marker("sweep").kwargs
        sample = sample_of(name, list(cases), **how)
        left_out.update(case for id, case in cases.items() if id not in sample)
    config.hook.pytest_deselected(items=[item for item in items if item in left_out])
    items[:] = [item for item in items if item not in left_out]


@pytest.fixture
def lit():
    """Whether a test's box draws its matrix, unless the test says. Dark is 3 times quicker."""
    return True


@pytest.fixture
def switch_on(tmp_path, lit):
    """Makes simulated boxes, each with a data folder of its own."""
    boxes = []

    def make(lit=lit, **arguments):
        boxes.append(SimBox(tmp_path / f"box{len(boxes)}", lit=lit, **arguments))
        return boxes[-1]

    yield make
    for box in boxes:
        box.close()


@pytest.fixture
def box(switch_on):
    return switch_on()
