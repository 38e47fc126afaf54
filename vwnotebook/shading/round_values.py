"""Round values within a range, for the isolines of scalars and the ticks of a logarithmic bar."""

import math
from collections.abc import Iterator

_SLACK = 1e-9  # A value that is this near a limit, as a share of the range, counts as on it.
_STEP_FACTORS = 1, 5, 2, 2.5, 4, 3, 1.5  # The roundest come first.
_DECADE_DIVISIONS = (1, 3), (1, 2, 5), (1, 2, 3, 5, 7), tuple(range(1, 10))
_MAX_MISCOUNT = 0.3  # Round values may differ in number by this share of the count that is wanted.
_MAX_FIXED_POWER = 4  # A bar whose labels have no more zeros than this has no exponents.


def round_levels(low: float, high: float, count: int, *, is_log: bool) -> tuple[float, ...]:
    """Return about `count` evenly spread values between two limits, round where possible."""
    start, end = (math.log10(low), math.log10(high)) if is_log else (low, high)
    margin = _SLACK * (end - start)

    def is_inside(value: float) -> bool:
        return start + margin < (math.log10(value) if is_log else value) < end - margin

    series = _log_series(low, high, count) if is_log else _linear_series(low, high, count)
    candidates = [tuple(filter(is_inside, values)) for values in series]
    best = min(candidates, key=lambda levels: abs(len(levels) - count))
    if abs(len(best) - count) <= _MAX_MISCOUNT * count:
        return best
    places = [start + (end - start) * (i + 1) / (count + 1) for i in range(count)]
    return tuple(10**place if is_log else place for place in places)


def log_ticks(low: float, high: float, max_count: int = 8) -> list[tuple[float, str]]:
    """Return up to `max_count` powers of ten in a range, with their labels.

    A short range also gets their doubles and halves, and a very short one may get nothing.
    """

    def within(values: list[float]) -> list[float]:
        return [value for value in values if low * (1 - _SLACK) <= value <= high * (1 + _SLACK)]

    power_count = len(within(_decades(low, high)))
    if power_count < 3:
        ticks = within(_decades(low, high, factors=(1, 2, 5)))
    else:
        ticks = within(_decades(low, high, stride=math.ceil(power_count / max_count)))
    if all(abs(math.floor(math.log10(tick))) <= _MAX_FIXED_POWER for tick in ticks):
        return [(tick, f"{tick:g}") for tick in ticks]
    digits_and_powers = [f"{tick:.0e}".split("e") for tick in ticks]
    return [(tick, f"{d}e{int(power)}") for tick, (d, power) in zip(ticks, digits_and_powers)]


def _linear_series(low: float, high: float, count: int) -> Iterator[list[float]]:
    """Yield the multiples of each round step that gives somewhere near `count` values."""
    power = math.floor(math.log10((high - low) / (count + 1)))
    for factor in _STEP_FACTORS:
        for exponent in power + 1, power:
            step = factor * 10.0**exponent
            multiples = range(math.floor(low / step), math.ceil(high / step) + 1)
            # Going through text gives 0.3 rather than 0.30000000000000004.
            values = [float(f"{multiple * step:.15g}") for multiple in multiples]
            yield list(dict.fromkeys(values))


def _log_series(low: float, high: float, count: int) -> Iterator[list[float]]:
    """Yield lists of round values that are about evenly spread on a logarithmic scale."""
    decades = math.log10(high) - math.log10(low)
    for stride in range(1, math.ceil(decades / count) + 1):
        yield _decades(low, high, stride=stride)
    for factors in _DECADE_DIVISIONS:
        yield _decades(low, high, factors=factors)
    if decades < 1:
        for values in _linear_series(low, high, count):
            yield [value for value in values if value > 0]


def _decades(
    low: float, high: float, *, stride: int = 1, factors: tuple[int, ...] = (1,)
) -> list[float]:
    """Return these multiples of every `stride`th power of ten, in and just around a range."""
    powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
    values = [float(f"{f}e{power}") for power in powers if power % stride == 0 for f in factors]
    return [value for value in values if value > 0]
