"""Exact odds: what a game says of a roll or draw to come, and the counting behind them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import comb, prod
from typing import TypeVar

from colonialab.engine.chance import Chance
from colonialab.engine.state import Data, Flow

T = TypeVar("T")

Outcome = int | str


@dataclass(frozen=True)
class Odds:
    key: str
    """Its table under [odds] in text.toml: a `name`, an `icon`, a `title` for the outcomes, and a `headline`."""
    chances: Mapping[Outcome, Fraction]
    """An outcome is a count, or a sentence to be filled from `data`."""
    counts: Callable[[Outcome], bool]
    """Which outcomes the headline is about."""
    trial: Callable[[Chance], Outcome]
    """Let the rules themselves do it once, on a copy of the state."""
    data: Data = field(default_factory=dict)

    @property
    def chance(self) -> Fraction:
        return sum([chance for outcome, chance in self.chances.items() if self.counts(outcome)], Fraction(0))


def gathered(chances: Iterable[tuple[T, Fraction]]) -> dict[T, Fraction]:
    """The chances of equal outcomes added up, in the order first met."""
    total: dict[T, Fraction] = defaultdict(Fraction)
    for outcome, chance in chances:
        total[outcome] += chance
    return dict(total)


def hands(values: Iterable[int], others: int, count: int) -> Iterator[tuple[list[int], Fraction]]:
    """Which cards with these values can be among `count` drawn from a deck that has `others` too, and the chance."""
    groups = Counter(values)
    every = comb(groups.total() + others, count)
    for taken in product(*(range(copies + 1) for copies in groups.values())):
        if 0 <= count - sum(taken) <= others:
            ways = prod(map(comb, groups.values(), taken)) * comb(others, count - sum(taken))
            yield list(Counter(dict(zip(groups, taken, strict=True))).elements()), Fraction(ways, every)


def totals(values: Iterable[int], count: int) -> dict[int, Fraction]:
    """The chance of each sum of `count` cards. A draw larger than the deck goes on into a new shuffle."""
    deck = tuple(sorted(values))
    whole, rest = divmod(count, len(deck))
    every = comb(len(deck), rest)
    return {whole * sum(deck) + total: Fraction(ways, every) for total, ways in sorted(_ways(deck)[rest].items())}


@lru_cache(maxsize=128)
def _ways(deck: tuple[int, ...]) -> list[Counter[int]]:
    """For each number of cards, how many sets of that many have each sum."""
    ways = [Counter({0: 1})]
    for value, copies in Counter(deck).items():
        more: list[Counter[int]] = [Counter() for _ in range(len(ways) + copies)]
        for (size, sums), taken in product(enumerate(ways), range(copies + 1)):
            choices = comb(copies, taken)
            more[size + taken].update({total + value * taken: sets * choices for total, sets in sums.items()})
        ways = more
    return ways


def run_through(flow: Flow[None] | None) -> None:
    """Finish a rule for a trial, giving the first answer to any question."""
    if flow is not None:
        with suppress(StopIteration):
            ask = next(flow)
            while True:
                ask = flow.send(next(iter(ask.moves.values())))
