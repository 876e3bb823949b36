"""The position that the rulebook does not foresee: nobody can build again, so nobody can reach the points to win."""

from colonialab.games.natick.building import sites
from colonialab.games.natick.components import BUILDS, RESOURCES
from colonialab.games.natick.events import affects
from colonialab.games.natick.state import Colony, Island


def at_a_standstill(state: Island) -> bool:
    return any(_is_frozen(state, colony) and _starves(state, colony) for colony in state.colonies)


def _is_frozen(state: Island, colony: Colony) -> bool:
    """Whether no coin can come or go. A colony that can take none in can make no trade either."""
    return (
        all(not colony.room(each) or colony.held[each] == state.options["coins"] for each in RESOURCES)
        and not any(sites(state, colony, what) for what in BUILDS)
        and not affects(state, colony, "raid")
        and not affects(state, state.other(colony), "tournament")
    )


def _starves(state: Island, hoarder: Colony) -> bool:
    """Whether the coins outside this colony are too few for anything that the other could build."""
    return all(
        any(count > state.options["coins"] - hoarder.held[each] for each, count in state.costs[what].items())
        for what in BUILDS
        if sites(state, state.other(hoarder), what)
    )
