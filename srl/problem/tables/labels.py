"""From the values of the target to labels."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from srl.errors import SrlError
from srl.logic.terms import Value, magnitude
from srl.problem.tables.description import NULLS, unknown
from srl.problem.tables.schema import Schema


def labels_of(schema: Schema, targets: Sequence[Value]) -> NDArray[Any]:
    """1 and 0 if some values are the positive ones, and otherwise the values themselves."""
    if not schema.positive:
        is_flag = set(targets) <= {"true", "false"}
        return np.array([int(target == "true") for target in targets] if is_flag else targets)
    positive = set(map(_spelt, schema.positive))
    return np.array([int(_spelt(target) in positive) for target in targets])


def check_positive(schema: Schema, targets: Sequence[Value]) -> None:
    present = {_spelt(target): str(target) for target in sorted(set(targets))}
    for value in schema.positive:
        if _spelt(value) not in present:
            raise unknown(f"positive: no row of {schema.target} has the value", value, present.values())
    if schema.positive and present.keys() <= set(map(_spelt, schema.positive)):
        raise SrlError(f"every value of {schema.target} is positive; leave some out, for the other class")


def doubtful_classes(schema: Schema, targets: Sequence[Value]) -> Iterator[str]:
    """Text that counts as a value of the target, though it looks like none or like another."""
    spellings: dict[str, str] = {}
    for text, rows in Counter(target for target in targets if isinstance(target, str)).most_common():
        usual = spellings.setdefault(text.strip().casefold(), text)
        found = f"{schema.target} has {text!r} in {rows:,} rows, which counts as a value"
        if text.strip() in ("", *NULLS) and text not in schema.positive:
            yield f"{found}; if it marks a missing one, make it NULL, as the reader setting nulls does"
        elif usual != text and not {usual, text} <= set(schema.positive):
            yield f"{found} other than {usual!r}; if they are the same, spell them alike"


def _spelt(value: Value) -> object:
    """So that 1.0 on the command line is the 1 in a column."""
    number = magnitude(str(value))
    return value if math.isnan(number) else number
