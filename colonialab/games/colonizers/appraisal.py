"""The greedy bot's estimates: what the cards of a hand are worth keeping, and the best mission in it."""

from collections import Counter
from collections.abc import Collection
from math import exp

from colonialab.engine.state import Data
from colonialab.games.colonizers.components import CARDS, DISTANCE, KIND, KINDS, NEEDS, POINTS, SPEED, TYPE
from colonialab.games.colonizers.missions import routes
from colonialab.games.colonizers.ventures import turns_to_travel

BOOSTS = {card.traits["ship"]: card.id for card in CARDS.values() if "ship" in card.traits}

_HORIZON = 16
"""How many of its own draws the bot looks ahead."""
_PART = {card: card if card in NEEDS else KIND[card] for card in POINTS}
_COPIES = Counter(_PART[card] for card in POINTS)
_MISSION_WORTH = {card: 9 + points / 2 for card, points in POINTS.items()}
_GOES_WITH = {
    kind: [(planet, needs[needs[0] == kind]) for planet, needs in NEEDS.items() if kind in needs] for kind in KINDS
}
"""For a kind of Extractor or Protection, each Planet that it suits and the other kind which that Planet needs."""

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


class Outlook:
    """What cards are worth keeping, given the chance that the rest of their mission turns up soon."""

    def __init__(self, view: Data) -> None:
        players, discards = view["players"], view["discards"]
        unseen = view["deck_size"] + sum([player["hand_size"] for player in players]) - len(view["hand"])
        before_shuffle = min(_HORIZON, view["deck_size"] / len(players))
        self._miss = miss = exp(-before_shuffle / max(unseen, _HORIZON))
        miss_if_discarded = exp(-(_HORIZON - before_shuffle) / max(len(discards), 60))
        # For each Planet and each kind, the chance that no such card is drawn within the horizon.
        self._misses = misses = {part: miss**copies for part, copies in _COPIES.items()}
        factor = miss_if_discarded / miss
        for card in discards:
            if card in _PART:
                misses[_PART[card]] *= factor
        for player in players:
            for each in player["missions"] + player["colonies"]:
                for slot in ("planet", "extractor", "protection"):
                    misses[_PART[each[slot]]] /= miss

    def worths(self, hand: list[str]) -> list[float]:
        """One figure for each card."""
        kit = best_of_each_kind(hand)
        planets = [card for card in hand if card in NEEDS]
        lack = self._misses | dict.fromkeys([*kit, *planets], 0.0)
        values = {}
        for planet in planets:
            extractor, protection = NEEDS[planet]
            values[planet] = _MISSION_WORTH[planet] * (1 - lack[extractor]) * (1 - lack[protection])
        nearest = min(9, max(values.values(), default=0))
        for kind, card in kit.items():
            uses = sum([(1 - lack[planet]) * (1 - lack[other]) for planet, other in _GOES_WITH[kind]])
            values[card] = _MISSION_WORTH[card] * uses * (1 + self._misses[kind] / self._miss) / 2
        if route := best_route(hand):
            turns, ship, distance = route
            for card in (ship, distance):
                values[card] = _ON_ITS_OWN[card] + (1.5 + 0.7 * nearest) * min(1, 5 / turns)
            values[BOOSTS[ship]] = 3.0
        return [values.pop(card, _ON_ITS_OWN[card]) for card in hand]

    def least_wanted(self, hand: list[str], among: Collection[str]) -> str:
        return min([pair for pair in zip(self.worths(hand), hand, strict=True) if pair[1] in among])[1]

    def hand_worth(self, hand: list[str], limit: int) -> float:
        return sum(sorted(self.worths(hand))[-limit:])


def one_card_short(hand: list[str]) -> str | None:
    """The kind of card that would complete a mission, if there is one."""
    kinds = {KIND[card] for card in hand}
    for planet in hand:
        if TYPE[planet] == "planet":
            missing = [kind for kind in NEEDS[planet] if kind not in kinds]
            if len(missing) == 1 and routes(hand):
                return missing[0]
    return None
