from itertools import product

import pytest

from tests.support.sweeps import sample_of

NAMES = [f"test_{number}" for number in range(40)]


@pytest.mark.parametrize("cases", range(1, 14))
def test_a_sample_has_its_share_of_the_cases_and_at_least_one(cases):
    ids = list(map(str, range(cases)))
    samples = [sample_of(name, ids) for name in NAMES]
    assert {len(sample) for sample in samples} <= {max(1, cases // 4), -(-cases // 4)}
    assert set().union(*samples) == set(ids)


def test_a_sample_has_every_value_of_both_parameters():
    sample = sample_of("test", list(map("".join, product("abcd", "1234"))))
    assert sorted("".join(sample)) == sorted("abcd1234")


def test_named_cases_are_taken_and_a_name_that_fits_none_is_refused():
    assert sample_of("test", ["deal-1", "quiz-1", "deal-2"], taking="deal") == ["deal-1", "deal-2"]
    with pytest.raises(pytest.UsageError, match="no case that matches 'dael'"):
        sample_of("test", ["deal-1"], taking="dael")
