"""A base for the many small frozen types that a game declares.

A frozen dataclass compiles six methods as it is defined, and a game has up to sixty such types.
Records share their methods, so a game loads several times as fast. mypy checks both alike.
"""

from copy import copy
from dataclasses import FrozenInstanceError, fields
from functools import cache
from inspect import Parameter, Signature
from typing import Any, ClassVar, TypeVar, dataclass_transform

R = TypeVar("R", bound="Record")


@dataclass_transform(frozen_default=True)
class Record:
    """Its fields are those that it annotates, after those of its bases. It needs no decorator."""

    _fields: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        own = [name for name, kind in cls.__annotations__.items() if "ClassVar" not in str(kind)]
        cls._fields = tuple(dict.fromkeys([*cls._fields, *own]))
        cls.__match_args__ = cls._fields  # type: ignore[attr-defined, misc]

    def __init__(self, *values: object, **named: object) -> None:
        """A field that is not given falls back on the class's attribute, which is its default."""
        if named or len(values) != len(self._fields):
            kind: type = type(self)
            _check_the_call(kind, len(values), *named)
            vars(self).update(zip(self._fields, values, strict=False), **named)
        else:
            vars(self).update(zip(self._fields, values, strict=True))  # the quick, usual way

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(f"cannot assign to field {name!r}")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and fields_of(other) == fields_of(self)

    def __hash__(self) -> int:
        return hash(tuple(fields_of(self).values()))

    def __repr__(self) -> str:
        values = ", ".join(f"{name}={value!r}" for name, value in fields_of(self).items())
        return f"{type(self).__name__}({values})"


def fields_of(record: Any) -> dict[str, Any]:
    """The fields of a record or a dataclass. A record that is both is read as a dataclass."""
    if isinstance(record, Record) and "__dataclass_fields__" not in vars(type(record)):
        return {name: getattr(record, name) for name in record._fields}
    return {field.name: getattr(record, field.name) for field in fields(record)}


def with_field(record: R, name: str, value: object) -> R:
    """A copy in which that field has this value. One that has no such field is left as it is."""
    if name not in record._fields:
        return record
    changed = copy(record)
    vars(changed)[name] = value
    return changed


@cache
def _check_the_call(kind: type[Record], values: int, *named: str) -> None:
    """Raises TypeError, as a function with these fields would. That is slow, so it is done once."""
    signature = Signature(
        [
            Parameter(n, Parameter.POSITIONAL_OR_KEYWORD, default=getattr(kind, n, Parameter.empty))
            for n in kind._fields
        ]
    )
    signature.bind(*range(values), **dict.fromkeys(named))
