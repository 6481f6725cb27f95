from functools import partial

import pytest

from tests.support.networked import Pi


@pytest.fixture
def pi_with(switch_on):
    return partial(Pi, switch_on)
