"""A method's options: the keyword-only parameters of its function, checked by their annotations."""

import sys
from collections.abc import Callable, Mapping
from dataclasses import fields
from inspect import Parameter, signature
from numbers import Integral, Real
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

from linker.core.errors import UsageError
from linker.core.settings import Settings, check_range


class Between(NamedTuple):
    low: float
    high: float


Share = Annotated[float, Between(0, 1)]
Seconds = Annotated[float, Between(0, sys.float_info.max)]

SETTINGS: dict[str, Any] = {field.name: field.type for field in fields(Settings)}
_TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_WANTED = {bool: "true or false", int: "a whole number", float: "a number", str: "a text"}


def kinds_of(function: Callable[..., Any]) -> dict[str, Any]:
    """The type of each option. Without an annotation that is a type, it is that of the default."""
    kinds = {}
    for name, parameter in signature(function).parameters.items():
        if parameter.kind is not Parameter.KEYWORD_ONLY:
            continue
        if parameter.default is Parameter.empty or name in SETTINGS:
            raise UsageError(
                f"The option '{name}' of {function.__name__} needs a default, and a name other than "
                f"{', '.join(SETTINGS)}."
            )
        typed = parameter.annotation is not Parameter.empty and not isinstance(parameter.annotation, str)
        kinds[name] = parameter.annotation if typed else type(parameter.default)
    return kinds


def checked(method: str, kinds: Mapping[str, Any], options: Mapping[str, Any]) -> dict[str, Any]:
    """The options with their right types. A value may be text, as on the command line."""
    for name in options:
        if name not in kinds:
            raise UsageError(f"{method} has no option '{name}'. It has {', '.join(kinds)}.")
    return {name: _value(name, value, kinds[name]) for name, value in options.items()}


def _value(name: str, value: Any, kind: Any) -> Any:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        value = _value(name, value, arguments[0])
        for limits in arguments[1:]:
            if isinstance(limits, Between):
                check_range(name, value, *limits)
        return value
    if origin is Literal:
        for allowed in arguments:
            if str(allowed) == str(value):
                return allowed
        raise UsageError(f"{name} must be one of {', '.join(map(str, arguments))}, not '{value}'.")
    if type(None) in arguments:
        return None if value in (None, "none") else _value(name, value, arguments[0])
    if kind not in _WANTED:
        return value
    try:
        if isinstance(value, str):
            return _TRUTH[value.strip().lower()] if kind is bool else kind(value.strip())
        if isinstance(value, {int: Integral, float: Real}.get(kind, kind)):
            return kind(value)
    except (KeyError, ValueError):
        pass
    raise UsageError(f"{name} must be {_WANTED[kind]}, not '{value}'.")
