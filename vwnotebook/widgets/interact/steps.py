"""The evenly spaced values of a slider, and how they are written."""

import math
from decimal import Decimal
from typing import NamedTuple

_MIN_DEFAULT_STEPS = 100
_MAX_EXTRA_DECIMALS = 3  # how many more decimals are written than the step's first digit needs
_TOLERANCE = 1e-9  # of a step


class Steps(NamedTuple):
    """The values from `low` to `high`, `step` apart. The last is `high`, even if that is nearer."""

    low: float
    high: float
    step: float

    @classmethod
    def between(cls, low: float, high: float) -> "Steps":
        """Return from 100 to 250 steps, whose size is 1, 2 or 5 times a power of ten."""
        largest = (high - low) / _MIN_DEFAULT_STEPS * (1 + _TOLERANCE) or 1
        exponent = math.floor(math.log10(largest))
        sizes = [float(f"{digit}e{exponent}") for digit in (1, 2, 5)]
        return cls(low, high, max(size for size in sizes if size <= largest))

    @property
    def length(self) -> int:
        """The number of values."""
        return 1 + math.ceil((self.high - self.low) / self.step - _TOLERANCE)

    @property
    def decimals(self) -> int:
        """The number of decimals that write each value exactly, or finely enough if none do."""
        needed = max(-int(Decimal(f"{end:.12g}").as_tuple().exponent) for end in self)
        limit = _MAX_EXTRA_DECIMALS - math.floor(math.log10(self.step))
        return max(min(needed, limit), 0)

    def value_at(self, index: int) -> float:
        """Return a value as it is written. Rounding never takes it out of the range."""
        decimals = self.decimals
        value = round(min(self.low + index * self.step, self.high), decimals)
        if not self.low <= value <= self.high:
            value = round(value + math.copysign(10.0**-decimals, self.low - value), decimals)
        return value + 0  # This turns -0.0 into 0.0.

    def index_of(self, value: float) -> int:
        """Return the index of the value that is nearest to a number."""
        if value >= self.high:
            return self.length - 1
        return max(round((value - self.low) / self.step), 0)
