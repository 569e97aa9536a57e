"""Terms as int32."""

from collections.abc import Iterable

import numpy as np

from srl.evaluate.kernels import Floats, Ints
from srl.logic.tables import Table
from srl.logic.terms import Constant, constant, magnitude

UNBOUND = 0
"""The symbol of any answer that is not ground."""


class Symbols:
    """Numbers terms in the order met. That order depends on history, so no result may depend on it."""

    def __init__(self) -> None:
        self.constants: list[Constant] = ["_"]
        self._symbols: dict[Constant, int] = {"_": UNBOUND}
        self._magnitudes: Floats = np.empty(0)
        self._latest: tuple[object, Ints] = None, np.empty(0, dtype=np.int32)

    def __len__(self) -> int:
        return len(self.constants)

    def symbol(self, text: Constant) -> int:
        symbol = self._symbols.setdefault(text, len(self.constants))
        if symbol == len(self.constants):
            self.constants.append(text)
        return symbol

    def intern(self, texts: Iterable[Constant]) -> Ints:
        return np.array([self._symbols.get(text) or self.symbol(text) for text in texts], dtype=np.int32)

    def rows(self, table: Table) -> Ints:
        if self._latest[0] is not table.values:  # which the next table may share
            self._latest = table.values, self.intern("_" if v is None else constant(v) for v in table.values)
        return self._latest[1][table.codes]

    def magnitudes(self) -> Floats:
        """The number that each symbol stands for, or NaN."""
        if new := self.constants[len(self._magnitudes) :]:
            self._magnitudes = np.append(self._magnitudes, list(map(magnitude, new)))
        return self._magnitudes


class Fillings:
    """Numbers the tuples of constants that fill a literal's holes, as `Symbols` does terms."""

    def __init__(self) -> None:
        self.constants: list[tuple[Constant, ...]] = []
        self._numbers: dict[tuple[Constant, ...], int] = {}

    def number(self, filling: tuple[Constant, ...]) -> int:
        number = self._numbers.setdefault(filling, len(self.constants))
        if number == len(self.constants):
            self.constants.append(filling)
        return number
