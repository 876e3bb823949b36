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
A_CORNERED_COIN = 0.4
NOT_YET_BUILT = 0.75
OTHER_GOALS = 0.1
"""How much the goals that a hand is not nearest to still count."""
PATIENCE = 14
"""Rounds after which the bot stops hoarding coins that the rival may need, so that the game can end."""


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
    builds: list[tuple[float, str | None]] = []
    savings = [0.0]
    for index, (what, cost, worth) in enumerate(goals):
        have = sum(map(min, hand, cost))
        if have == sum(cost):
            rest = tuple(map(int.__sub__, hand, cost))
            builds.append((worth + A_COIN * have + plan(rest, goals[:index] + goals[index + 1 :])[0], what))
        else:
            savings.append(worth * NOT_YET_BUILT * (have / sum(cost)) ** 1.5)
    saved = max(savings) + OTHER_GOALS * (sum(savings) - max(savings)) + A_COIN * sum(hand)
    return max([*builds, (saved, None)], key=lambda option: option[0])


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
        self.last_round = any(each["score"] >= view["options"]["points_to_win"] for each in view["colonies"])
        self.impatient = view["round"] > PATIENCE and not self.last_round

    def _wants(self, what: str) -> bool:
        sites = self.colony["sites"]
        if what == "road" and len(sites["road"]) < 2:
            return False  # one open road is enough
        return bool(sites[what])

    def worth(self, gain: Iterable[str] = (), loss: Iterable[str] = ()) -> float:
        hand = changed(self.hand, gain, loss)
        worth = plan(hand, self.goals)[0] - (2 * A_COIN * self._hoard(hand) if self.impatient else 0)
        return worth - A_CORNERED_COIN * self.cornered(hand)

    def cornered(self, hand: Hand) -> int:
        """With nothing to build, the coins that keep the rival from a town, which would free a village."""
        if self.goals or self.last_round:
            return 0
        town, coins = as_hand(self.view["costs"]["town"]), self.view["options"]["coins"]
        return sum(max(0, held + due - coins) for held, due in zip(hand, town, strict=True))

    def _hoard(self, hand: Hand) -> int:
        """The coins that no goal needs."""
        needed = [max((cost[index] for _, cost, _ in self.goals), default=0) for index in range(len(hand))]
        return sum(max(0, held - need) for held, need in zip(hand, needed, strict=True))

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
