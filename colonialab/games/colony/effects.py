"""What an effect does to one ship."""

from colonialab.engine.state import Ask, Flow
from colonialab.games.colony.designs import DIALS, Effect, one_dial
from colonialab.games.colony.losses import die, discard_part, end_cards, face_empty_dials
from colonialab.games.colony.state import DECK, Fleet, Ship

_EACH_DIAL = {f"dial:{dial}": place for place, dial in enumerate(DIALS)}


def reached(state: Fleet, player: Ship, target: int | None) -> list[Ship]:
    """One target or, for None, all the living, with the player last."""
    return state.living(player.seat + 1) if target is None else [state.ships[target]]


def affect(state: Fleet, ship: Ship, effect: Effect, player: Ship, source: str) -> Flow[None]:
    """`player` owns the card or part `source`. Nothing more happens to a ship once it is dead."""
    if ship.death:
        return
    armor = 0 if player is ship else ship.standing.armor
    if effect.distance or effect.distance_per:
        _move(state, ship, effect.distance_for(ship.dials, len(ship.parts)))
    if effect.dials or effect.lowest_dial or effect.highest_dial:
        _turn_dials(state, ship, effect, armor)
    if effect.chosen_dial and 0 not in ship.dials:
        place = yield Ask(ship.seat, "dial", _EACH_DIAL, {"card": source, "amount": effect.chosen_dial})
        if place is not None:  # a preview leaves the choice open
            _turn_dials(state, ship, one_dial(place, effect.chosen_dial), armor)
    if 0 in ship.dials:
        yield from face_empty_dials(state, ship)
    if not effect.numbers_only and not ship.death:
        yield from _move_cards(state, ship, effect, player, source)


def _move_cards(state: Fleet, ship: Ship, effect: Effect, player: Ship, source: str) -> Flow[None]:
    if effect.discard_parts:
        yield from choose_parts(state, ship, effect.discard_parts, player, source)
    if effect.discard_cards:
        yield from _discard_cards(state, ship, effect.discard_cards, source)
    if effect.discard_deck:
        _discard_from_deck(state, ship, effect.discard_deck)
    if effect.recover:
        _recover(state, ship, effect.recover)
    if effect.draw:
        draw(state, ship, effect.draw)
    if effect.extra_builds and not ship.death:
        ship.builds += effect.extra_builds
        state.note(ship.seat, "build.quiet-extra", {"count": effect.extra_builds})
    if effect.clear:
        end_cards(state, [each for each in state.in_play if each.target == ship.seat])


def draw(state: Fleet, ship: Ship, count: int) -> None:
    if not ship.deck:
        die(state, ship, DECK)
        return
    unknown = len(ship.deck) - ship.recovered
    cards = list(ship.take_from_deck(count))
    ship.hand += cards[:unknown]
    ship.receive_openly(cards[unknown:])
    state.note_in_private(ship.seat, "draw.quiet-seen", {"cards": cards}, "draw.quiet-unseen", {"count": len(cards)})


def choose_parts(state: Fleet, ship: Ship, count: int, player: Ship, source: str) -> Flow[None]:
    """The player picks parts of a ship, and they are discarded."""
    for _ in range(min(count, len(ship.parts))):
        moves = {f"scrap:{part}": part for part in ship.parts}
        discard_part(state, ship, (yield Ask(player.seat, "scrap", moves, {"card": source, "owner": ship.seat})))


def _move(state: Fleet, ship: Ship, amount: int) -> None:
    if amount := max(amount, -ship.distance):
        ship.distance += amount
        event = "distance.quiet" if amount > 0 else "distance.struck"
        state.note(ship.seat, event, {"count": abs(amount), "now": ship.distance})


def _turn_dials(state: Fleet, ship: Ship, effect: Effect, armor: int) -> None:
    before = ship.dials
    after = effect.turned(before, armor)
    if armor and after != effect.turned(before):
        state.note(ship.seat, "armor.quiet", {})
    ship.dials = after
    for place, now in enumerate(after):
        if change := now - before[place]:
            event = "dials.quiet" if change > 0 else "dials.struck"
            state.note(ship.seat, event, {"dial": DIALS[place], "count": abs(change), "now": now})


def _discard_cards(state: Fleet, ship: Ship, count: int, source: str) -> Flow[None]:
    for _ in range(min(count, len(ship.hand) - 1)):
        moves = {f"discard:{card}": card for card in ship.hand}
        card = yield Ask(ship.seat, "discard", moves, {"card": source}, private=True)
        ship.take_from_hand(card)
        ship.discards += (card,)
        state.note(ship.seat, "draw.discarded", {"card": card})


def _discard_from_deck(state: Fleet, ship: Ship, count: int) -> None:
    if cards := ship.take_from_deck(count):
        ship.discards += cards
        state.note(ship.seat, "deck-cards.struck", {"cards": list(cards)})


def _recover(state: Fleet, ship: Ship, count: int) -> None:
    if cards := ship.discards[:count]:
        ship.discards = ship.discards[count:]
        ship.deck += cards
        ship.recovered += len(cards)
        state.note(ship.seat, "deck-cards.quiet", {"cards": list(cards)})
