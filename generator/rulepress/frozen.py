"""`@frozen`: a dataclass that is compared by value and never changed, and is quick to define.

`@dataclass(frozen=True)` compiles six methods for each class, which was a sixth of a small deck's
time. This compiles only `__init__`, and leaves it to the type checker to forbid assignments.
Classes of the public API are ordinary frozen dataclasses, because their users may run no checker.
"""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[T]) -> type[T]:
    # Lacking a docstring, `dataclass` would work one out from the signature.
    cls.__doc__ = cls.__doc__ or cls.__name__
    made: Any = dataclass(cls, slots=True, eq=False, repr=False)
    compared = [it.name for it in fields(made) if it.compare]
    value_of = attrgetter(*compared or ["__class__.__name__"])

    def equal(self: object, other: object) -> Any:
        return value_of(self) == value_of(other) if type(other) is type(self) else NotImplemented

    def hashed(self: object) -> int:
        return hash(value_of(self))

    for name, method in (("__eq__", equal), ("__hash__", hashed), ("__repr__", _shown)):
        if name not in vars(cls):
            setattr(made, name, method)
    result: type[T] = made
    return result


def _shown(value: Any) -> str:
    parts = (f"{it.name}={getattr(value, it.name)!r}" for it in fields(value) if it.repr)
    return f"{type(value).__qualname__}({', '.join(parts)})"
