"""Paying and receiving coins. Their owner chooses the region whenever that makes a difference."""

from collections.abc import Mapping

from colonialab.engine.state import Ask, Flow
from colonialab.games.natick.components import RESOURCE
from colonialab.games.natick.state import Colony, Island


def can_pay(colony: Colony, cost: Mapping[str, int]) -> bool:
    held = colony.held
    for resource, count in cost.items():  # noqa: SIM110 (asked five times a move, and all() is three times slower)
        if held[resource] < count:
            return False
    return True


def pay(state: Island, colony: Colony, cost: Mapping[str, int]) -> Flow[None]:
    for resource, count in cost.items():
        stocks = {region: colony.coins[region] for region in colony.regions_of[resource]}
        yield from spread(state, colony, "pay", resource, count, stocks)


def receive(state: Island, colony: Colony, coins: Mapping[str, int]) -> Flow[None]:
    for resource, count in coins.items():
        rooms = {region: colony.region_limit - colony.coins[region] for region in colony.regions_of[resource]}
        yield from spread(state, colony, "receive", resource, count, rooms)


def spread(state: Island, colony: Colony, kind: str, resource: str, count: int, most: dict[str, int]) -> Flow[None]:
    """Share out `count` coins, paid or received, among regions that can each bear the `most` given."""
    verb, step = ("pay", -1) if kind == "pay" else ("receive", 1)
    while count:
        able = [region for region in most if most[region]]
        if len(able) == 1 or count == sum(most.values()):
            for region in able:
                state.add_coins(colony, region, step * min(count, most[region]))
            return
        moves = {f"{verb}:{region}": region for region in able}
        region = yield Ask(colony.seat, kind, moves, {"resource": resource, "count": count})
        state.add_coins(colony, region, step)
        most[region] -= 1
        count -= 1


def from_pool(state: Island, colony: Colony, but: str = "") -> dict[str, str]:
    """A move for each region that could get a coin from the pool."""
    return {
        f"receive:{region}": region
        for region, count in colony.coins.items()
        if count < colony.region_limit and state.pool[RESOURCE[region]] and RESOURCE[region] != but
    }
