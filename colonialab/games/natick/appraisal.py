"""What coins are worth to a player, judged from a view. The greedy bot's choices all rest on this."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from colonialab.engine.state import Data
from colonialab.games.natick.components import RESOURCE, RESOURCES

Hand = tuple[int, ...]
"""A count for each resource, in the order of RESOURCES."""
Goal = tuple[str, Hand, float]
"""Something to build, its cost and its worth."""

WORTH = {"village": 1.25, "trader": 1.2, "town": 1.1, "knight": 1.05, "road": 0.6}
"""About one for a point, and more for new regions, cheap trades, or a pawn that the rival could take instead."""
A_COIN = 0.04
NOT_YET_BUILT = 0.8


def as_hand(counts: Mapping[str, int]) -> Hand:
    return tuple([counts.get(resource, 0) for resource in RESOURCES])


def changed(hand: Hand, gain: Iterable[str] = (), loss: Iterable[str] = ()) -> Hand:
    counts = list(hand)
    for resource in gain:
        counts[RESOURCES.index(resource)] += 1
    for resource in loss:
        counts[RESOURCES.index(resource)] -= 1
    return tuple(counts)


@lru_cache(maxsize=50_000)
def plan(hand: Hand, goals: tuple[Goal, ...]) -> tuple[float, str | None]:
    """The worth of the best use of a hand, and what to build first. Half a cost is worth less than half."""
    best: tuple[float, str | None] = A_COIN * sum(hand), None
    for index, (what, cost, worth) in enumerate(goals):
        have = sum(map(min, hand, cost))
        if have == sum(cost):
            rest = tuple(map(int.__sub__, hand, cost))
            option = worth + A_COIN * have + plan(rest, goals[:index] + goals[index + 1 :])[0], what
            best = option if option[0] > best[0] else best
        elif (saving := worth * NOT_YET_BUILT * (have / sum(cost)) ** 1.5 + A_COIN * sum(hand)) > best[0]:
            best = saving, None
    return best


class Player:
    """One colony as the bot sees it."""

    def __init__(self, view: Data, seat: int) -> None:
        self.view = view
        self.colony: Data = view["colonies"][seat]
        self.regions: dict[str, Data] = self.colony["regions"]
        self.hand = as_hand(self.colony["held"])
        self.goals = tuple(
            (what, as_hand(view["costs"][what]), worth) for what, worth in WORTH.items() if self._wants(what)
        )

    def _wants(self, what: str) -> bool:
        sites = self.colony["sites"]
        if what == "road" and len(sites["road"]) < 2:
            return False  # one open road is enough
        return bool(sites[what])

    def worth(self, gain: Iterable[str] = (), loss: Iterable[str] = ()) -> float:
        return plan(changed(self.hand, gain, loss), self.goals)[0]

    def benefit(self, gain: Iterable[str] = (), loss: Iterable[str] = ()) -> float:
        return self.worth(gain, loss) - self.worth()

    def count(self, resource: str) -> int:
        """How many regions make it."""
        return sum(RESOURCE[region] == resource for region in self.regions)

    def room(self, resource: str) -> int:
        limit: int = self.view["options"]["region_limit"]
        return limit * self.count(resource) - self.hand[RESOURCES.index(resource)]

    def nearly_won(self) -> bool:
        return bool(self.colony["score"] + 2 >= self.view["options"]["points_to_win"])
