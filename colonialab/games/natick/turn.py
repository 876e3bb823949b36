"""A turn: the rulebook's four steps, and the check for the end."""

from colonialab.engine.state import Ask, Flow
from colonialab.games.natick.building import build, build_moves
from colonialab.games.natick.components import RESOURCES
from colonialab.games.natick.dice import collect, divide_and_choose, roll
from colonialab.games.natick.events import resolve_events
from colonialab.games.natick.scoring import score
from colonialab.games.natick.standstill import at_a_standstill
from colonialab.games.natick.state import Colony, Island
from colonialab.games.natick.trading import trade, trade_moves


def turn(state: Island) -> Flow[bool]:
    """The dice, or one trade or purchase. With a checkpoint after each, a copy does not replay a long turn."""
    active, passive = state.colonies[state.active], state.colonies[1 - state.active]
    if not state.building:
        yield from play_the_dice(state, active, passive)
        state.building = True
        return False
    state.building = yield from trade_or_build(state, active)
    if state.building:
        return False
    check_for_the_end(state, active, passive)
    state.active = passive.seat
    return active.seat != state.first


def play_the_dice(state: Island, active: Colony, passive: Colony) -> Flow[None]:
    begin(state, active)
    before = active.total(), passive.total()
    roll(state, active)
    yield from divide_and_choose(state, active, passive)
    for colony in (active, passive):
        yield from resolve_events(state, colony)
    state.events_over = True
    for colony in (active, passive):
        yield from collect(state, colony)
    note_result(state, active, passive, before)


def begin(state: Island, active: Colony) -> None:
    state.dice = state.aside = state.sets = state.used_traders = ()
    state.chosen = state.events_over = False
    state.offers = 0
    if active.seat == state.first:
        for colony in state.colonies:
            colony.produced = dict.fromkeys(RESOURCES, 0)
    state.note(active.seat, "turn.heading", {"round": state.round})


def note_result(state: Island, active: Colony, passive: Colony, before: tuple[int, int]) -> None:
    result = {
        "chooser": active.seat,
        "chooser_net": active.total() - before[0],
        "divider": passive.seat,
        "divider_net": passive.total() - before[1],
    }
    state.note(None, "dice.quiet-result", result)


def trade_or_build(state: Island, colony: Colony) -> Flow[bool]:
    """Always asks, so that every turn ends on the player's word. Returns whether the turn goes on."""
    builds, trades = build_moves(state, colony), trade_moves(state, colony)
    move = yield Ask(colony.seat, "build" if builds else "trade", {**builds, **trades, "done": None}, pause=True)
    if move is None:
        state.note(colony.seat, "trade-and-build.quiet-done", {})
        return False
    yield from trade(state, colony, move) if isinstance(move, str) else build(state, colony, *move)
    return True


def check_for_the_end(state: Island, active: Colony, passive: Colony) -> None:
    points = score(state, active.seat), score(state, passive.seat)
    goal = state.options["points_to_win"]
    if active.seat == state.first:
        if points[0] >= goal:
            state.note(active.seat, "ending.last-turn", {"points": points[0], "other": passive.seat})
    elif max(points) >= goal or at_a_standstill(state):
        state.over = True
        state.note(None, "ending.over", {"high": max(points), "low": min(points)})
