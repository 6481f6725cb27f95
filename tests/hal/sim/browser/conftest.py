import pytest

from hal.sim.browser import BrowserBox


@pytest.fixture
def box():
    box = BrowserBox(0)
    yield box
    box.close()
