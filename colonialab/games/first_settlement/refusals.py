"""Why a move is not allowed, for the mistakes that players make."""

from colonialab.engine.ruleset import Refusal
from colonialab.engine.state import Ask
from colonialab.games.first_settlement.components import FOOD_A_POINT, KIND, STOPS
from colonialab.games.first_settlement.hand import SWAP_COST
from colonialab.games.first_settlement.state import Colony, Settlement
from colonialab.games.first_settlement.turn import BUILDINGS_A_SEASON


def why_not(state: Settlement, ask: Ask, move_id: str) -> Refusal | None:
    colony = state.colonies[ask.seat]
    facts = {"food": colony.food, "held": len(colony.hand), "limit": state.hand_limit(colony)}
    match move_id.split(":"):
        case ["build" | "spend" | "trade" | "waste" | "discard" | "give", card, *_] if (
            card in KIND and card not in colony.hand
        ):
            return "not-in-hand", {"card": card}
        case ["build", card] if card in KIND:
            return _why_not_build(state, colony, ask, card)
        case ["trade", card, _] if KIND.get(card) == "trade" and ask.kind != "trade":
            return "trade-later", {"card": card}
        case ["trade", card, "food" | "land"] if f"waste:{card}" in ask.moves:
            return "isolated", {}
        case ["spend", card] if KIND.get(card) in STOPS:
            return "spend-later", {"card": card, "kind": KIND[card], "threat": STOPS[KIND[card]]}
        case ["swap", "action" | "build" as deck] if ask.kind != "swap":
            if ask.kind not in ("hand", "hand-limit"):
                return "swap-later", {}
            return ("swap-short", facts) if len(colony.hand) < SWAP_COST else ("deck-empty", {"deck": deck})
        case ["done"] if ask.kind == "hand-limit":
            return "over-limit", facts
        case ["extra", "food" | "land"] if ask.kind == "trade":
            return "no-extra", {}
        case ["sell", _] if ask.kind == "trade" and colony.food < FOOD_A_POINT:
            return "sell-short", facts
        case ["accept"] if ask.kind == "answer":
            return "cannot-pay", {}
    return None


def _why_not_build(state: Settlement, colony: Colony, ask: Ask, card: str) -> Refusal:
    if KIND[card] != "build":
        return "not-a-building", {"card": card}
    if ask.kind not in ("build", "season-end"):
        return "build-later", {"card": card}
    if state.built == BUILDINGS_A_SEASON:
        return "two-built", {}
    return "too-dear", {"card": card, "cost": state.building_cost(), "food": colony.food}
