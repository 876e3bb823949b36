"""What cards and ship parts say, as data. The names of the fields are those of the card file."""

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

DIALS = ("food", "morale", "population", "fuel", "military")
DIAL_TOP = 9
TOP_TIER = 4

YOU, OPPONENT, ANY_PLAYER, ALL_PLAYERS = TARGETS = ("you", "opponent", "any player", "all players")
ONCE_A_ROUND, DISCARD, EMERGENCY = USES = ("once a round", "discard", "emergency")

Dials = tuple[int, ...]
"""A number for each of DIALS."""

Changes = tuple[tuple[int, int], ...]
"""Pairs of a place in DIALS and an amount."""


@dataclass(frozen=True)
class Effect:
    """What happens to one ship, in this order."""

    dials: Changes = ()
    lowest_dial: int = 0
    highest_dial: int = 0
    distance: int = 0
    distance_per: str | None = None
    chosen_dial: int = 0
    discard_parts: int = 0
    discard_cards: int = 0
    discard_deck: int = 0
    recover: int = 0
    draw: int = 0
    extra_builds: int = 0
    clear: bool = False

    @cached_property
    def numbers_only(self) -> bool:
        return self == Effect(self.dials, self.lowest_dial, self.highest_dial, self.distance, self.distance_per)

    def turned(self, dials: Dials, armor: int = 0) -> Dials:
        """Where the dials stand afterward."""
        changes = self.dials
        if self.lowest_dial:
            changes += ((dials.index(min(dials)), self.lowest_dial),)
        if self.highest_dial:
            changes += ((len(dials) - 1 - dials[::-1].index(max(dials)), self.highest_dial),)
        after = list(dials)
        for place, amount in changes:
            if amount > 0:
                after[place] = min(DIAL_TOP, after[place] + amount)
            elif amount < -armor:
                after[place] = max(0, after[place] + amount + armor)
        return tuple(after)

    def distance_for(self, dials: Dials, parts: int) -> int:
        if self.distance_per is None:
            return self.distance
        return self.distance + (parts if self.distance_per == "parts" else dials[DIALS.index(self.distance_per)])


@cache
def one_dial(place: int, amount: int) -> Effect:
    return Effect(((place, amount),))


@dataclass(frozen=True)
class Lasting:
    """What holds for a ship while a part is built or a card remains in play."""

    each_round: Effect | None = None
    untargetable: bool = False
    no_building: bool = False
    travel_bonus: int = 0
    pull_bonus: int = 0
    armor: int = 0


@dataclass(frozen=True)
class Cost:
    dials: Changes = ()
    parts: int = 0


@dataclass(frozen=True, eq=False)
class Design:
    """What a card and a ship part share: an ability, and whatever lasts."""

    id: str
    target: str
    cost: Cost | None
    pull: int | None
    ability: Effect | None
    reward: Effect | None
    failure: Effect | None
    lasting: Lasting | None

    @cached_property
    def aimed(self) -> bool:
        """Whether its player chooses a ship."""
        return self.target in (OPPONENT, ANY_PLAYER)

    @cached_property
    def hits_parts(self) -> bool:
        return bool(self.ability and self.ability.discard_parts)

    @cached_property
    def hits_only_parts(self) -> bool:
        ability = self.ability
        return bool(ability and not self.lasting and ability == Effect(discard_parts=ability.discard_parts))


@dataclass(frozen=True, eq=False)
class CardDesign(Design):
    is_and: bool
    distance: int
    may: bool
    remains: int
    """With `lasting`: how many rounds it stays after the one in which it is played."""


@dataclass(frozen=True, eq=False)
class PartDesign(Design):
    tier: int
    use: str | None
    restores: int


@lru_cache(maxsize=4096)
def combined(sources: tuple[Design, ...]) -> Lasting:
    """All that some parts and cards make true at once. What happens each round is left with its source."""
    lasting = [source.lasting for source in sources if source.lasting]
    return Lasting(
        untargetable=any(each.untargetable for each in lasting),
        no_building=any(each.no_building for each in lasting),
        travel_bonus=sum(each.travel_bonus for each in lasting),
        pull_bonus=sum(each.pull_bonus for each in lasting),
        armor=sum(each.armor for each in lasting),
    )


@dataclass(frozen=True, eq=False)
class Box:
    """The cards and the ship board that a game is played with."""

    cards: dict[str, CardDesign]
    parts: dict[str, PartDesign]
    deck: tuple[str, ...]
    """Each card's id, once for each copy. The shuffle starts from this order, so saved games depend on it."""
    ours: frozenset[str]
    """The cards and parts that we designed, as against those from a user's file."""

    def chance_of_pull(self, need: int) -> float:
        """The share of all the cards with at least that Distance."""
        return self._shares[max(0, need)] if need < len(self._shares) else 0.0

    @cached_property
    def _shares(self) -> list[float]:
        distances = [self.cards[card].distance for card in self.deck]
        return [sum(each >= need for each in distances) / len(distances) for need in range(max(distances) + 1)]
