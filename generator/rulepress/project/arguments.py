"""Names the argument of a public function that is of the wrong type."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import wraps
from inspect import signature
from numbers import Integral, Real
from os import PathLike
from pathlib import Path
from reprlib import repr as brief
from types import NoneType, UnionType
from typing import Any, Literal, ParamSpec, TypeVar, Union, get_args, get_origin

from rulepress.diagnostics import UsageError

_P = ParamSpec("_P")
_R = TypeVar("_R")

_CALLED: dict[object, str] = {
    bool: "True or False",
    int: "a whole number",
    float: "a number",
    str: "a string",
    tuple: "a pair",
    Sequence: "a list",
    Mapping: "a dict",
    Path: "a path",
}
_ALSO: dict[object, Any] = {
    int: Integral,
    float: Real,
    tuple: tuple | list,
    Sequence: Collection,
    Path: PathLike,
}


def naming_wrong_types(function: Callable[_P, _R]) -> Callable[_P, _R]:
    """Arguments are judged only once the call has failed, so whatever works is let through."""

    @wraps(function)
    def call(*args: _P.args, **kwargs: _P.kwargs) -> _R:
        try:
            return function(*args, **kwargs)
        except (TypeError, AttributeError, ValueError) as error:
            declared = signature(function)
            for name, value in declared.bind(*args, **kwargs).arguments.items():
                wanted = declared.parameters[name]
                is_typed = wanted.annotation != wanted.empty and wanted.kind != wanted.VAR_KEYWORD
                if is_typed and (refusal := _refusal(value, wanted.annotation)):
                    raise UsageError(f"'{name}' of {function.__name__}() {refusal}") from error
            raise

    return call


def _refusal(value: object, annotation: Any) -> str:
    is_union = get_origin(annotation) in (Union, UnionType)
    options = get_args(annotation) if is_union else (annotation,)
    kinds = [str if get_origin(it) is Literal else get_origin(it) or it for it in options]
    if any(isinstance(value, _ALSO.get(kind, kind)) for kind in kinds):
        return ""
    wanted = (_CALLED.get(it) or _a(it.__name__) for it in kinds if it is not NoneType)
    is_plain = value is None or isinstance(value, str | int | float | list | tuple | dict)
    given = brief(value) if is_plain else _a(type(value).__name__)
    return f"must be {' or '.join(wanted)}, not {given}"


def _a(noun: str) -> str:
    return f"{'an' if noun[0] in 'AEIOUaeiou' else 'a'} {noun}"
