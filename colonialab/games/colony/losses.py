"""Losing a ship part, a card in play, or the ship."""

from collections.abc import Iterable

from colonialab.engine.state import Ask, Flow
from colonialab.games.colony.designs import DIALS, EMERGENCY
from colonialab.games.colony.state import DECK, Fleet, InPlay, Ship


def discard_part(state: Fleet, ship: Ship, part: str) -> None:
    ship.discards += (ship.parts[part],)
    ship.parts = {other: card for other, card in ship.parts.items() if other != part}
    if state.box.parts[part].lasting:
        state.review(ship)
    state.note(ship.seat, "discard-part.struck", {"part": part})


def end_cards(state: Fleet, cards: Iterable[InPlay]) -> None:
    for each in cards:
        place = state.in_play.index(each)
        state.in_play = state.in_play[:place] + state.in_play[place + 1 :]
        state.ships[each.owner].discards += (each.card,)
        for ship in state.ships:
            if each.target in (None, ship.seat):
                state.review(ship)
        state.note(each.target, "remains.quiet-ended", {"card": each.card})


def face_empty_dials(state: Fleet, ship: Ship) -> Flow[None]:
    """The ship dies, unless a part saves it."""
    empty = [dial for dial, level in zip(DIALS, ship.dials, strict=True) if not level]
    parts = state.box.parts
    saviors = {f"use:{part}": parts[part] for part in ship.parts if parts[part].use == EMERGENCY}
    if saviors and (part := (yield Ask(ship.seat, "emergency", {**saviors, "decline": None}, {"dials": empty}))):
        ship.dials = tuple([level or part.restores for level in ship.dials])
        state.note(ship.seat, "emergency.saved", {"part": part.id, "dials": empty, "now": part.restores})
        discard_part(state, ship, part.id)
    else:
        die(state, ship, empty[0])


def die(state: Fleet, ship: Ship, cause: str) -> None:
    ship.death, ship.died_in = cause, state.round
    ship.discards += tuple(ship.hand)
    ship.hand, ship.shown = [], ()
    event = "out-of-cards.struck" if cause == DECK else "empty-dial.struck"
    state.note(ship.seat, event, {"dial": cause, "distance": ship.distance})
    end_cards(state, [each for each in state.in_play if ship.seat in (each.owner, each.target)])
