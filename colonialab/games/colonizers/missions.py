"""Which cards fit together in a mission, and the putting together of one."""

from collections.abc import Collection, Sequence

from colonialab.engine.state import Ask, Flow
from colonialab.games.colonizers.components import BLOCKS, KIND, NEEDS, SLOTS, SPEED, TYPE
from colonialab.games.colonizers.player import Player
from colonialab.games.colonizers.state import Galaxy
from colonialab.games.colonizers.ventures import Mission


def routes(hand: Collection[str], draft: Collection[str] = ()) -> list[tuple[str, str]]:
    """Each Ship with each Distance that does not block it. One that is in the draft has no rival."""
    ships = [card for card in draft if card in SPEED] or [card for card in hand if card in SPEED]
    distances = [card for card in draft if card in BLOCKS] or [card for card in hand if card in BLOCKS]
    return [(ship, distance) for ship in ships for distance in distances if BLOCKS[distance] != ship]


def within_reach(hand: Collection[str]) -> list[str]:
    """The Planets for which this hand holds a whole mission."""
    kinds = set(map(KIND.__getitem__, hand))
    planets = [card for card in hand if card in NEEDS and kinds.issuperset(NEEDS[card])]
    return planets if planets and routes(hand) else []


def fitting(hand: Collection[str], draft: Sequence[str]) -> list[str]:
    """The cards that can fill an empty slot of the draft, and leave it possible to finish."""
    filled = [TYPE[card] for card in draft]
    en_route = {card for route in routes(hand, draft) for card in route}
    return [card for card in hand if TYPE[card] not in filled and (card in en_route or KIND[card] in NEEDS[draft[0]])]


def put_together(state: Galaxy, player: Player, planet: str) -> Flow[Mission]:
    state.draft = (planet,)
    while left := len(SLOTS) - len(state.draft):
        moves = {f"load:{card}": card for card in fitting(player.hand, state.draft)}
        card = yield Ask(player.seat, "load", moves, {"left": left}, private=True)
        state.draft += (card,)
    planet, ship, extractor, protection, distance = sorted(state.draft, key=lambda card: SLOTS.index(TYPE[card]))
    state.draft = ()
    return Mission(planet, ship, extractor, protection, distance)


def misfit(draft: Sequence[str], card: str) -> str | None:
    """The card of the draft, which starts with its Planet, that this one does not go with."""
    if TYPE[card] in ("extractor", "protection"):
        return None if KIND[card] in NEEDS[draft[0]] else draft[0]
    return next((other for other in draft if BLOCKS.get(other) == card or BLOCKS.get(card) == other), None)
