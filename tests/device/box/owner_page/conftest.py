import pytest

from tests.support.owners_page import open_the_page
from tests.support.party import Party
from tests.support.sample_section import Sample
from tests.support.served_box import Bar


@pytest.fixture
def party(box):
    return Party(box)


@pytest.fixture
def sample(box):
    return Sample(box)


@pytest.fixture
def owner(party):
    return open_the_page(party)


@pytest.fixture
def bars(tmp_path):
    """Makes boxes that have a settings file."""
    made = []

    def make(settings="", files=None):
        made.append(Bar(tmp_path / f"bar{len(made)}", settings, files))
        return made[-1]

    yield make
    for bar in made:
        bar.close()
