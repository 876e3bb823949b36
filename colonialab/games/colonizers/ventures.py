"""Missions and colonies. They never change in place, so copies of a game share them."""

from typing import NamedTuple

from colonialab.games.colonizers.components import DISTANCE, FAVORS, KIND, POINTS, SPEED, TRAIT


def turns_to_travel(ship: str, distance: int) -> int:
    return -(-distance // SPEED[ship])


class Mission(NamedTuple):
    planet: str
    ship: str
    extractor: str
    protection: str
    distance: str
    markers: int = 0

    @property
    def id(self) -> str:
        """Its name in moves. No two Planet cards are alike."""
        return f"mission-{self.planet}"

    @property
    def cards(self) -> list[str]:
        return [self.planet, self.ship, self.extractor, self.protection, self.distance]

    @property
    def worth(self) -> int:
        """What it scores when it settles."""
        return POINTS[self.planet] + POINTS[self.extractor] + POINTS[self.protection]

    @property
    def arrived(self) -> bool:
        return self.markers >= DISTANCE[self.distance]

    @property
    def turns_left(self) -> int:
        """Travel phases until it arrives."""
        return max(0, turns_to_travel(self.ship, DISTANCE[self.distance] - self.markers))

    def moved(self, markers: int) -> "Mission":
        planet, ship, extractor, protection, distance, before = self
        return Mission(planet, ship, extractor, protection, distance, max(0, before + markers))


class Colony(NamedTuple):
    planet: str
    extractor: str
    protection: str
    growth: str | None = None

    @property
    def id(self) -> str:
        return f"colony-{self.planet}"

    @property
    def cards(self) -> list[str]:
        return [card for card in self if card]

    def favored_by(self, growth: str | None) -> bool:
        return growth in FAVORS and FAVORS[growth] in (TRAIT[self.planet], TRAIT[self.extractor], KIND[self.protection])


Venture = Mission | Colony
