"""The set-up: who goes first, and each colony's first village, regions and road."""

from itertools import permutations

from colonialab.engine.state import Ask, Flow
from colonialab.games.natick.components import ABOVE, BELOW, NUMBERS, PLACE_NAME, RESOURCES
from colonialab.games.natick.state import Colony, Island

CORNERS = ((-1, ABOVE), (1, ABOVE), (-1, BELOW), (1, BELOW))

OPENINGS = [frozenset(map("{}-{}".format, RESOURCES, numbers)) for numbers in permutations(NUMBERS)]
"""Every way to have one region of each resource and one of each number."""

READY_OPENINGS = (("stone-3", "wood-2", "grain-4", "iron-5"), ("stone-4", "wood-5", "grain-3", "iron-2"))
"""Each seat's corners. Exchanging 2 with 5 and 3 with 4 turns one colony into the other, so neither is better."""
READY_ROAD = 1


def set_up(state: Island) -> Flow[None]:
    state.first = state.active = state.chance.roll(None, "first-player", 2) - 1
    state.note(None, "set-up.first", {"first": state.first})
    for seat in (state.first, 1 - state.first):
        state.active = seat
        colony = state.colonies[seat]
        if state.options["ready_opening"]:
            lay_ready_opening(state, colony)
        else:
            yield from choose_regions(state, colony)
            yield from choose_road(state, colony)
    state.shuffle_stack()
    state.active = state.first


def lay_ready_opening(state: Island, colony: Colony) -> None:
    for corner, region in zip(CORNERS, READY_OPENINGS[colony.seat], strict=True):
        state.settle(colony, corner, region)
    colony.roads = (READY_ROAD,)
    state.note(colony.seat, "ready-opening.quiet-laid", {})


def choose_regions(state: Island, colony: Colony) -> Flow[None]:
    """Offers only regions that lead to a whole opening, given what the other player has taken."""
    openings = [opening for opening in OPENINGS if opening.issubset(state.stack)]
    for corner in CORNERS:
        state.gaps = (corner,)
        choices = sorted(frozenset().union(*openings).difference(colony.coins))
        region = yield Ask(colony.seat, "opening-region", {f"pick:{region}": region for region in choices})
        openings = [opening for opening in openings if region in opening]
        state.settle(colony, corner, region)
        state.gaps = ()
        state.note(colony.seat, "set-up.quiet-region", {"region": region})


def choose_road(state: Island, colony: Colony) -> Flow[None]:
    place = yield Ask(colony.seat, "opening-road", {f"road:{PLACE_NAME[end]}": end for end in colony.ends()})
    colony.roads = (place,)
    state.note(colony.seat, "set-up.quiet-road", {})
