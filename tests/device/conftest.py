import pytest

from tests.device.box.network.on_the_air import OnTheAir


@pytest.fixture
def bar(tmp_path):
    """Makes boxes with a choice of network, each from the text of a settings file."""
    made = []

    def make(settings):
        made.append(OnTheAir(tmp_path / str(len(made)), settings))
        return made[-1]

    yield make
    for each in made:
        each.close()
