import pytest

from tests.support.owners_page import open_the_page
from tests.support.party import Party
from tests.support.sample_section import Sample


@pytest.fixture
def party(box):
    return Party(box)


@pytest.fixture
def sample(box):
    return Sample(box)


@pytest.fixture
def owner(party):
    return open_the_page(party)
