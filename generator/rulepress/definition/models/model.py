"""The parts of a user's file, as frozen objects that remember their place.

Checking goes on past a fault with what could be read, and pydantic keeps no partial model. These
classes only declare keys and types: `validation` reads them, and `json_schema` describes them.
"""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any, ClassVar, NamedTuple, Self, dataclass_transform

from rulepress.diagnostics import Location
from rulepress.files.yaml.nodes import Mapping

_REQUIRED: Any = object()


class ModelField(NamedTuple):
    key: str
    """What it is called in a file."""
    default: Any
    annotation: Any = None

    @property
    def is_required(self) -> bool:
        return self.default is _REQUIRED


def field(default: Any = _REQUIRED, *, key: str = "") -> Any:
    """For a key that is not the field's name, or a default that all parts share."""
    return ModelField(key, default)


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Model:
    """The docstring under a field is its help, in editors and in the manual."""

    shorthand: ClassVar[str] = ""
    """The key that a lone value stands for: `goal: 10` for `goal: {is: 10}`."""
    misplaced: ClassVar[dict[str, str]] = {}
    """Keys that people expect here, each with where its value goes instead."""
    declared: ClassVar[dict[str, ModelField]] = {}
    """Its fields, by their names in the code."""
    known_keys: ClassVar[tuple[str, ...]] = ()
    required: ClassVar[frozenset[str]] = frozenset()

    origin: Mapping | None
    typed_fields: frozenset[str]
    """The names of those that were given a value, even if it is their default."""

    def __init_subclass__(cls) -> None:
        cls.declared = {}
        for base in reversed(cls.__bases__):
            cls.declared |= getattr(base, "declared", {})
        for name, annotation in cls.__annotations__.items():
            if getattr(annotation, "__origin__", None) is not ClassVar:
                given = vars(cls).get(name, _REQUIRED)
                key, default, _ = given if isinstance(given, ModelField) else field(given)
                cls.declared[name] = ModelField(key or name, default, annotation)
                setattr(cls, name, default)
        cls.known_keys = tuple(it.key for it in cls.declared.values())
        cls.required = frozenset(name for name, it in cls.declared.items() if it.is_required)

    def __init__(self, origin: Mapping | None = None, **values: Any) -> None:
        assert values.keys() <= self.declared.keys(), f"not all are fields: {list(values)}"
        vars(self).update(values, origin=origin, typed_fields=frozenset(values))

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"a {type(self).__name__} is frozen: use `replacing`")

    def __iter__(self) -> Iterator[tuple[str, Any]]:
        return ((name, getattr(self, name)) for name in self.declared)

    def __repr__(self) -> str:
        typed = (f"{name}={value!r}" for name, value in self if name in self.typed_fields)
        return f"{type(self).__name__}({', '.join(typed)})"

    def replacing(self, **changes: Any) -> Self:
        """A copy with other values, in the same place."""
        kept = {name: getattr(self, name) for name in self.typed_fields}
        return type(self)(self.origin, **kept | changes)

    def placed_as(self, other: "Model") -> Self:
        """A part that nobody typed, at the place of the one that it stands for."""
        origin = other.origin and other.origin.like({})
        return type(self)(origin, **{name: getattr(self, name) for name in self.typed_fields})

    @property
    def at(self) -> Location:
        return self.origin.at if self.origin is not None else Location("<built in>")

    @property
    def lost_keys(self) -> set[str]:
        """Those that were typed with a value that could not be read, and so have their default."""
        read = {self.declared[name].key for name in self.typed_fields}
        return set(self.origin or ()) - read

    def where(self, key: str) -> Location:
        """Where a key's value is, or else where the whole part is."""
        return self.origin[key].at if self.origin and key in self.origin else self.at


class Keyed(Model):
    """A family of models, told apart by which key is present: `roll:`, `move:`, `if:`.

    The family's base sets `kinds = {}` and `noun`; each member sets `key`, and is thus registered.
    """

    kinds: ClassVar[dict[str, type[Self]]]
    noun: ClassVar[str]
    key: ClassVar[str] = ""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "key" in vars(cls):
            cls.kinds[cls.key] = cls  # type: ignore[assignment]

    @classmethod
    def kind_of(cls, keys: list[str]) -> type[Self] | None:
        """One member's key may be an option of another, so this is the member that fits best."""

        def unknown_to(kind: type[Self]) -> list[str]:
            return [key for key in keys if key not in kind.known_keys]

        kinds = [cls.kinds[key] for key in keys if key in cls.kinds]
        best = min(kinds, key=lambda it: len(unknown_to(it)), default=None)
        # Its own key may be the one that is mistyped.
        for typed in unknown_to(best) if best else ():
            for meant in get_close_matches(typed[:100], cls.kinds.keys() - set(keys), n=1):
                if unknown_to(cls.kinds[meant]) == [typed]:
                    return cls.kinds[meant]
        return best
