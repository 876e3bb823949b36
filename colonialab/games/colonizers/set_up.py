"""The set-up: five cards each, and a roll for who goes first."""

from colonialab.engine.state import Flow
from colonialab.games.colonizers.components import FIRST_HAND
from colonialab.games.colonizers.state import Galaxy

DIE = 10


def set_up(state: Galaxy) -> Flow[None]:
    yield from ()  # nobody has a choice to make
    state.deck.shuffle(state.chance)
    for player in state.players:
        state.draw(player, FIRST_HAND)
    seats = list(range(state.seats))
    while len(seats) > 1:
        rolls = {seat: state.chance.roll(seat, "first-player", DIE) for seat in seats}
        highest = max(rolls.values())
        seats = [seat for seat in seats if rolls[seat] == highest]
    state.first = state.active = seats[0]
    state.note(state.first, "set-up.first", {"roll": highest})
