"""The greedy bot's estimates: what the cards of a hand are worth keeping, and the best mission in it."""

from collections.abc import Collection

from colonialab.games.colonizers.components import CARDS, DISTANCE, KIND, NEEDS, POINTS, SPEED, TYPE
from colonialab.games.colonizers.missions import routes
from colonialab.games.colonizers.ventures import turns_to_travel

BOOSTS = {card.traits["ship"]: card.id for card in CARDS.values() if "ship" in card.traits}

_ON_ITS_OWN = {card: 0.5 + POINTS.get(card, 0) / 20 for card in CARDS}
"""What a card is worth with nothing to go with it, or with a better one of its kind beside it."""
_ON_ITS_OWN |= {ship: speed * 0.5 for ship, speed in SPEED.items()}
_ON_ITS_OWN |= {card: 16 / distance for card, distance in DISTANCE.items()}
_ON_ITS_OWN |= dict.fromkeys(("inheritance", "corporate-buyout", "change-of-government"), 5.0)
_ON_ITS_OWN |= dict.fromkeys(("backup-plans", "lost-colony", "major-malfunction", "research-breakthrough"), 3.5)
_ON_ITS_OWN |= dict.fromkeys(("sabotage", "steal-research", "lost-in-space", "galactic-census", "space-port"), 2.0)
_ON_ITS_OWN["alien-ruins"] = 12.0


def best_route(hand: Collection[str], draft: Collection[str] = ()) -> tuple[int, str, str] | None:
    """The turns that the quickest Ship and Distance take, counting an Event in hand that speeds it, and the two."""
    trips = [
        (max(1, turns_to_travel(ship, DISTANCE[distance] - 10 * (BOOSTS[ship] in hand))), ship, distance)
        for ship, distance in routes(hand, draft)
    ]
    return min(trips, default=None)


def best_of_each_kind(hand: Collection[str]) -> dict[str, str]:
    """Of Extractors and Protections."""
    best: dict[str, str] = {}
    for card in hand:
        if card in POINTS and card not in NEEDS and POINTS[card] > POINTS.get(best.get(KIND[card], ""), 0):
            best[KIND[card]] = card
    return best


def worths(hand: list[str]) -> list[float]:
    """One figure for each card. A Planet and its Protection are the hardest pair to find, so they count most."""
    kit = best_of_each_kind(hand)
    values = {card: (1.2 if TYPE[card] == "extractor" else 1.7) + POINTS[card] / 20 for card in kit.values()}
    nearest = 0.0
    for planet in hand:
        if planet in NEEDS:
            extractor, protection = map(kit.get, NEEDS[planet])
            values[planet] = value = 1.7 + POINTS[planet] / 10 + 1.4 * bool(extractor) + 4 * bool(protection)
            nearest = max(nearest, value)
            for part in (extractor, protection):
                if part:
                    values[part] = max(values[part], value - 0.5)
    if route := best_route(hand):
        turns, ship, distance = route
        for card in (ship, distance):
            values[card] = _ON_ITS_OWN[card] + (2 + nearest / 2) * min(1, 5 / turns)
        if BOOSTS[ship] in hand:
            values[BOOSTS[ship]] = 3.0
    return [values.pop(card, _ON_ITS_OWN[card]) for card in hand]


def least_wanted(hand: list[str], among: Collection[str]) -> str:
    return min((worth, card) for worth, card in zip(worths(hand), hand, strict=True) if card in among)[1]


def hand_worth(hand: list[str], limit: int) -> float:
    return sum(sorted(worths(hand))[-limit:])


def one_card_short(hand: list[str]) -> str | None:
    """The kind of card that would complete a mission, if there is one."""
    kinds = {KIND[card] for card in hand}
    for planet in hand:
        if TYPE[planet] == "planet":
            missing = [kind for kind in NEEDS[planet] if kind not in kinds]
            if len(missing) == 1 and routes(hand):
                return missing[0]
    return None
