"""A value of a declared type comes back from a save exactly as it was, or is never saved."""

import operator
from dataclasses import dataclass, field, fields, is_dataclass
from enum import Enum, IntEnum, StrEnum
from functools import reduce
from typing import Any, Literal, NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.engine import codec
from device.errors import Damaged

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=400)


class Suit(Enum):
    HEARTS = "hearts"
    SPADES = 1


class Mood(StrEnum):
    GLAD = "glad"


class Rank(IntEnum):
    ACE = 1


class Square(NamedTuple):
    column: int
    row: int


@dataclass(frozen=True)
class Token:
    at: Square
    trail: tuple[str, ...] = ()
    marks: dict[int, str] = field(default_factory=dict)


class Typed(NamedTuple):
    """A type, and how to make values of it."""

    kind: Any
    values: st.SearchStrategy


INTS, TEXTS = st.integers(), st.text(max_size=3) | st.sampled_from(["1", "hearts", "glad"])
SQUARES = st.builds(Square, INTS, INTS)
KEYS = [Typed(int, INTS), Typed(str, TEXTS), Typed(Mood, st.just(Mood.GLAD))]
LEAVES = [
    *KEYS,
    Typed(type(None), st.none()),
    Typed(bool, st.booleans()),
    Typed(float, st.floats(allow_nan=False)),
    Typed(Literal["a", 1], st.sampled_from(["a", 1])),
    Typed(Suit, st.sampled_from(Suit)),
    Typed(Rank, st.just(Rank.ACE)),
    Typed(Square, SQUARES),
    Typed(Token, st.builds(Token, SQUARES, st.tuples(TEXTS), st.dictionaries(INTS, TEXTS))),
]


def containers(inner):
    def several(item):
        return st.lists(item.values, max_size=3)

    def mapping(key, item):
        values = st.dictionaries(key.values, item.values, max_size=3)
        return Typed(dict[key.kind, item.kind], values)

    def pair(one, other):
        return Typed(tuple[one.kind, other.kind], st.tuples(one.values, other.values))

    return st.one_of(
        inner.map(lambda item: Typed(list[item.kind], several(item))),
        inner.map(lambda item: Typed(tuple[item.kind, ...], several(item).map(tuple))),
        st.builds(pair, inner, inner),
        st.builds(mapping, st.sampled_from(KEYS), inner),
    )


def union(members):
    kind = reduce(operator.or_, [member.kind for member in members])
    return Typed(kind, st.one_of([member.values for member in members]))


WITHOUT_UNIONS = st.recursive(st.sampled_from(LEAVES), containers, max_leaves=4)
ANY_TYPE = st.recursive(
    st.sampled_from([*LEAVES, Typed(Any, INTS | TEXTS | st.lists(INTS, max_size=2))]),
    lambda inner: containers(inner) | st.lists(inner, min_size=2, max_size=3).map(union),
    max_leaves=4,
)
JSON = st.recursive(
    st.none() | st.booleans() | INTS | TEXTS | st.floats(),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(TEXTS | st.sampled_from(["column", "row", "at"]), inner, max_size=3)
    ),
    max_leaves=5,
)


def exactly(value):
    """Unlike ==, this tells 1 from True, a member from its value and a record from a tuple."""
    if is_dataclass(value):
        return type(value), [exactly(getattr(value, each.name)) for each in fields(value)]
    if isinstance(value, dict):
        return type(value), [(exactly(key), exactly(item)) for key, item in value.items()]
    return type(value), list(map(exactly, value)) if isinstance(value, list | tuple) else value


def comes_back(kind, value, compared=exactly):
    """False if it is refused."""
    try:
        text = codec.to_json(codec.dump(kind, value))
    except (TypeError, ValueError):
        return False
    assert compared(codec.load(kind, codec.from_json(text))) == compared(value)
    return True


@seeded
@given(WITHOUT_UNIONS, st.data())
def test_a_value_of_a_type_without_unions_always_comes_back(typed, data):
    assert comes_back(typed.kind, data.draw(typed.values))


@seeded
@given(ANY_TYPE, st.data())
def test_a_value_of_any_type_comes_back_or_is_refused(typed, data):
    comes_back(typed.kind, data.draw(typed.values))


@seeded
@given(ANY_TYPE, ANY_TYPE, st.data())
def test_a_value_of_some_other_type_comes_back_equal_or_is_refused(declared, actual, data):
    """A subclass may come back as the declared type, as a phrase does as text."""
    comes_back(declared.kind, data.draw(actual.values), compared=lambda value: value)


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        (list[int] | list[Rank], [Rank.ACE]),
        (list[list[int]] | list[tuple[int, ...]], [(1,)]),
        (dict[str, int] | dict[int, int], {1: 2}),
    ],
    ids=str,
)
def test_a_value_that_json_spells_like_another_comes_back_or_is_refused(kind, value):
    comes_back(kind, value)


@pytest.mark.parametrize(
    ("kind", "value"),
    [(Any, (1, 2)), (Any, {1: 2}), (list[int], (1,)), (set[int], {1}), (bytes, b""), (int, "1")],
    ids=str,
)
def test_what_json_would_change_is_refused(kind, value):
    assert not comes_back(kind, value)


def test_a_key_that_is_a_bool_comes_back_equal_or_is_refused():
    comes_back(dict[int, str], {True: "yes"}, compared=lambda value: value)


@pytest.mark.parametrize("value", [None, 3, "3", Square(1, 2), [1]], ids=str)
def test_a_union_whose_members_differ_in_json_takes_each_of_them(value):
    assert comes_back(None | int | str | Square | list[int], value)


@seeded
@given(ANY_TYPE, JSON)
def test_any_data_is_either_damaged_or_loads_as_something_that_can_be_saved(typed, data):
    try:
        value = codec.load(typed.kind, data)
    except Damaged:
        return
    codec.dump(typed.kind, value)
