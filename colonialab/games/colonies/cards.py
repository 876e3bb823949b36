"""What happens when a card is played from the hand."""

from collections.abc import Callable

from colonialab.engine.state import Ask, Flow
from colonialab.games.colonies.components import CARDS, DECK_OF, TAKES, THREATS
from colonialab.games.colonies.state import Colony, NewWorld


def lay(state: NewWorld, colony: Colony, card: str) -> None:
    colony.take_from_hand(card)
    state.turn.played.append(card)
    state.turn.opening = False


def feed(state: NewWorld, colony: Colony, card: str, source: str) -> None:
    if source == "hand":
        colony.take_from_hand("food")
    else:
        colony.granary -= 1
    state.throw_away("food", colony)
    colony.take_from_hand(card)
    state.turn.ready.append(card)
    state.turn.opening &= card == "soldier"
    state.note(colony.seat, f"feed.quiet-{source}", {"card": card})


def cannibalize(state: NewWorld, colony: Colony, card: str) -> None:
    colony.hand += state.take("food", 1, colony)
    colony.take_from_hand(card)
    state.throw_away(card, colony, "cannibalism")
    state.turn.opening = False
    state.note(colony.seat, "cannibalism.struck", {"card": card, "gained": state.gain_from(state.threats, 1, colony)})


def play_land(state: NewWorld, colony: Colony, card: str) -> None:
    lay(state, colony, card)
    state.note(colony.seat, "land.quiet", {"card": card})


def play_threat(state: NewWorld, colony: Colony, threat: str) -> Flow[None]:
    lay(state, colony, threat)
    state.note(colony.seat, "threat.played", {"card": threat})
    yield from _strike(state, colony, threat)
    if state.event == "witch-trials" and not state.turn.faced_threat:
        yield from _witch_trials(state, colony)
    state.turn.faced_threat = True
    if threat != "peaceful-tribe":
        state.draw(colony, 1)


def _strike(state: NewWorld, colony: Colony, threat: str) -> Flow[None]:
    kind = "discard" if threat == "peaceful-tribe" else "lose"
    moves = {f"{kind}:{card}": card for card in colony.hand if DECK_OF[card] in TAKES[threat]}
    if not moves:
        state.note(colony.seat, "threat.quiet-missed", {"card": threat})
        return
    # Everyone knows that Crop Failure leaves no choice.
    lost = yield Ask(colony.seat, kind, moves, {"card": threat}, private=threat != "crop-failure")
    colony.take_from_hand(lost)
    if kind == "discard":
        colony.deck.discards.append(lost)
        state.note(colony.seat, "peaceful-tribe.discarded", {"card": threat, "lost": lost})
    else:
        state.throw_away(lost, colony, threat)
        state.note(colony.seat, "threat.struck", {"card": threat, "lost": lost})


def _witch_trials(state: NewWorld, colony: Colony) -> Flow[None]:
    places = {"hand": colony.hand, "discards": colony.deck.discards}
    moves = {
        f"accuse:{card}:{place}": (card, place)
        for place, cards in places.items()
        for card in cards
        if DECK_OF[card] == "population"
    }
    if moves:
        lost, place = yield Ask(colony.seat, "witch-trials", moves, private=True)
        (colony.take_from_hand if place == "hand" else colony.deck.discards.remove)(lost)
        state.throw_away(lost, colony, "witch-trials")
        state.note(colony.seat, "witch-trials.struck", {"lost": lost})


def can_be_fought(state: NewWorld, card: str) -> bool:
    return card in THREATS and (card != "peaceful-tribe" or bool(state.options["fight_peaceful"]))


def play_wealth(state: NewWorld, colony: Colony, card: str) -> None:
    lay(state, colony, card)
    state.note(colony.seat, "wealth.quiet", {"card": card})
    state.draw(colony, CARDS[card].traits["draws"])


def play_horses(state: NewWorld, colony: Colony, card: str) -> None:
    lay(state, colony, card)
    state.note(colony.seat, "shipment.horses", {"card": card})
    state.draw(colony, CARDS[card].traits["draws"])


def play_supplies(state: NewWorld, colony: Colony, card: str) -> None:
    _use_up(state, colony, card, state.gain("food", CARDS[card].traits["gains"], colony))


def play_settlers(state: NewWorld, colony: Colony, card: str) -> None:
    _use_up(state, colony, card, state.gain_from(state.population, CARDS[card].traits["gains"], colony))


def _use_up(state: NewWorld, colony: Colony, card: str, gained: list[str]) -> None:
    lay(state, colony, card)
    state.throw_away(state.turn.played.pop(), colony)
    state.note(colony.seat, f"shipment.{card}", {"card": card, "gained": gained})


def play_livestock(state: NewWorld, colony: Colony, card: str) -> None:
    lay(state, colony, card)
    state.turn.played.pop()
    colony.livestock += 1
    state.note(colony.seat, "shipment.livestock", {"card": card})


def play_arms(state: NewWorld, colony: Colony, card: str) -> Flow[None]:
    lay(state, colony, card)
    state.note(colony.seat, "shipment.quiet-arms", {"card": card})
    places = {"play": state.turn.played, "discards": colony.deck.discards}
    moves = {
        f"trash:{threat}:{place}": (threat, cards)
        for place, cards in places.items()
        for threat in cards
        if can_be_fought(state, threat)
    }
    if moves:
        threat, cards = yield Ask(colony.seat, "arms", moves)
        cards.remove(threat)
        state.throw_away(threat, colony)
        state.note(colony.seat, "shipment.arms", {"card": threat})


PLAYS: dict[str, Callable[[NewWorld, Colony, str], Flow[None] | None]] = {
    **{card: play_land for card, deck in DECK_OF.items() if deck == "land"},
    "wealth": play_wealth,
    "supplies": play_supplies,
    "settlers": play_settlers,
    "horses": play_horses,
    "livestock": play_livestock,
    "arms": play_arms,
}
"""The cards that are simply played, with no Food, worker or Threat involved."""
