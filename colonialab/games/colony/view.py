"""What a seat may see, and the re-deal of what it may not."""

from colonialab.engine.state import Data
from colonialab.games.colony.state import Fleet, Ship


def view(state: Fleet, seat: int | None) -> Data:
    return {
        "seat": seat,
        "round": state.round,
        "hand_size": state.options["hand_size"],
        "first": state.first,
        "active": state.active,
        "hand": [] if seat is None else state.ships[seat].hand.copy(),
        "playing": state.playing,
        "in_play": [each._asdict() for each in state.in_play],
        "left_out": len(state.left_out),
        "ships": [_ship(ship) for ship in state.ships],
    }


def _ship(ship: Ship) -> Data:
    food, morale, population, fuel, military = ship.dials
    standing = ship.standing
    return {
        "dials": {"food": food, "morale": morale, "population": population, "fuel": fuel, "military": military},
        "distance": ship.distance,
        "deck_size": len(ship.deck),
        "recovered": list(ship.deck[len(ship.deck) - ship.recovered :]),
        "hand_size": len(ship.hand),
        "shown": list(ship.shown),
        "discards": list(ship.discards),
        "parts": dict(ship.parts),
        "used": list(ship.used),
        "builds": ship.builds,
        "untargetable": standing.untargetable,
        "armor": standing.armor,
        "travel_bonus": standing.travel_bonus,
        "pull_bonus": standing.pull_bonus,
        "death": ship.death,
    }


def unseen_by(state: Fleet, seat: int) -> list[str]:
    """Anyone who counts cards knows which these are, but not where."""
    unseen = list(state.left_out)
    for ship in state.ships:
        unseen += ship.deck[: len(ship.deck) - ship.recovered]
        if ship.seat != seat:
            unseen += ship.unseen()
    return sorted(unseen)


def redeal(state: Fleet, seat: int) -> None:
    cards = state.chance.shuffled(None, "deal", unseen_by(state, seat))
    for ship in state.ships:
        count = len(ship.deck) - ship.recovered
        ship.deck = (*[cards.pop() for _ in range(count)], *ship.deck[count:])
        if ship.seat != seat:
            ship.hand = [*ship.shown, *[cards.pop() for _ in ship.unseen()]]
    state.left_out = tuple(cards)
