"""Frozen values as JSON and arrays, and back.

Decoding is led by the annotations of the type asked for. So the classes that a file can name are just those that
this type leads to, and their fields' names are part of the file format.
"""

import math
import reprlib
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")

_SCALARS = {bool: "true or false", int: "a whole number", float: "a number", str: "a string", NoneType: "null"}


class MalformedError(ValueError):
    """Data that is not what its place calls for."""


def encode(value: object, arrays: dict[str, NDArray[Any]]) -> Any:
    """The JSON of a value. Its arrays are added to `arrays`, and only their names stay in it.

    >>> from srl.logic.modes import Predicate
    >>> encode((Predicate("east", 1), np.zeros(3)), {})
    [{'name': 'east', 'arity': 1}, {'array': 'arrays/0.npy'}]
    """
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, np.ndarray):
        name = f"arrays/{len(arrays)}.npy"
        arrays[name] = value.astype(str) if value.dtype == object else value
        return {"array": name}
    if is_dataclass(value) or hasattr(value, "_fields"):
        tag = {"type": type(value).__name__} if is_dataclass(value) else {}
        return tag | {name: encode(getattr(value, name), arrays) for name in _fields(cast(Any, type(value)))}
    if isinstance(value, tuple):
        return [encode(item, arrays) for item in value]
    if isinstance(value, dict):
        return {key: encode(item, arrays) for key, item in value.items()}
    if isinstance(value, tuple(_SCALARS)):
        return value
    raise TypeError(f"a model file cannot hold {value!r}")


def decode(kind: type[T], data: Any, arrays: Mapping[str, NDArray[Any]]) -> T:
    """The value that `encode` was given, if it is of this type."""
    return cast(T, _decoded(kind, data, arrays, ""))


def _decoded(kind: Any, data: Any, arrays: Mapping[str, NDArray[Any]], place: str) -> Any:
    if kind in (int, str) and _is_of(kind, data):  # most of a large model
        return data
    choices = _choices(kind)
    choice = next((choice for choice in choices if _is_of(choice, data)), None)
    if choice is None:
        expected = " or ".join(map(_described, choices))
        raise MalformedError(f"{place or 'the model'} should be {expected}, not {reprlib.repr(data)}")
    origin, arguments = get_origin(choice), get_args(choice)
    if choice in _SCALARS or origin is Literal:
        return float(data) if choice is float else data
    if origin is np.ndarray:
        return _array(get_args(arguments[1])[0], arrays.get(data["array"]), place)
    if origin is dict:
        return {key: _decoded(arguments[1], item, arrays, f"{place}.{key}") for key, item in data.items()}
    if origin is tuple:
        kinds = arguments[:1] * len(data) if arguments[-1] is ... else arguments
        return tuple([_decoded(kinds[n], item, arrays, f"{place}[{n}]") for n, item in enumerate(data)])
    return _record(choice, data, arrays, f"{place}." if place else "")


def _is_of(kind: Any, data: Any) -> bool:
    """Whether the outermost layer of the data fits the type."""
    if kind is float:
        return (type(data) is float and math.isfinite(data)) or (type(data) is int and abs(data) <= 2**53)
    if kind in _SCALARS:
        return type(data) is kind and (kind is not int or abs(data) < 2**63)
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Literal:
        return data in arguments
    if origin is tuple:
        return isinstance(data, list) and (arguments[-1] is ... or len(data) == len(arguments))
    if origin is np.ndarray:
        return isinstance(data, dict) and isinstance(data.get("array"), str)
    return isinstance(data, dict) and (not is_dataclass(kind) or data.get("type") == _described(kind))


def _record(kind: Any, data: dict[str, Any], arrays: Mapping[str, NDArray[Any]], prefix: str) -> Any:
    """A field that has a default may be absent, which lets a class gain one without a new version of the format."""
    types = _fields(kind)
    if unknown := data.keys() - types.keys() - ({"type"} if is_dataclass(kind) else set()):
        raise MalformedError(f"{prefix}{min(unknown)} is no field of {_described(kind)}")
    if absent := _required(kind) - data.keys():
        raise MalformedError(f"{prefix}{min(absent)} is missing")
    return kind(**{name: _decoded(types[name], data[name], arrays, prefix + name) for name in types if name in data})


def _array(scalar: Any, array: NDArray[Any] | None, place: str) -> NDArray[Any]:
    if array is None:
        raise MalformedError(f"the array of {place} is missing")
    array = array.astype(array.dtype.newbyteorder("="), copy=False)
    if scalar is not Any and not np.issubdtype(array.dtype, scalar := get_origin(scalar) or scalar):
        raise MalformedError(f"{place} should be an array of {scalar.__name__}, not of {array.dtype}")
    return array


def _described(kind: Any) -> str:
    if get_origin(kind) is Literal:
        return " or ".join(map(repr, get_args(kind)))
    names = _SCALARS | {tuple: "a list", dict: "an object", np.ndarray: "an array"}
    return str(names.get(get_origin(kind) or kind) or kind.__name__)


@cache
def _choices(kind: Any) -> tuple[Any, ...]:
    members = get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)
    return tuple(map(_unaliased, members))


def _unaliased(kind: Any) -> Any:
    """A `type` statement, which is what `NDArray` may be, hides the class behind it."""
    alias = getattr(get_origin(kind), "__value__", None)
    return kind if alias is None else alias[get_args(kind)]


@cache
def _fields(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {name: hints[name] for name in ([f.name for f in fields(kind)] if is_dataclass(kind) else kind._fields)}


@cache
def _required(kind: Any) -> frozenset[str]:
    if is_dataclass(kind):
        return frozenset(f.name for f in fields(kind) if f.default is MISSING and f.default_factory is MISSING)
    return frozenset(kind._fields).difference(kind._field_defaults)
