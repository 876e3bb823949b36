"""Stages a turn. Cards, parts and moves are written as words in a string."""

import colonialab as cl
from tests.playing import move_ids

LISTS = ("hand", "deck", "discards", "parts", "slot_cards", "used", "shown")
IDLE = {"hand": ""}
"""A rival who is passed over for the rest of the round."""


def seat(hand=None, **fields):
    return fields if hand is None else {"hand": hand, **fields}


def staged(*seats, in_play=(), start=None, **terms):
    """Seat 0 is to play. A rival is added if none is given."""
    seats = [seat(each) if isinstance(each, str) else each for each in (*seats, IDLE)[: max(2, len(seats))]]
    ships = [{name: value.split() if name in LISTS else value for name, value in each.items()} for each in seats]
    position = {"ships": ships, "in_play": list(in_play), **(start or {})}
    return cl.new_game("colony", len(ships), 1, start=position, **terms)


def ship(game, seat=0):
    """A ship as everyone sees it, with the dials among its other figures."""
    seen = game.view(None)["ships"][seat]
    return {**seen.pop("dials"), **seen}


def figures(game, names, seat=0):
    return tuple(ship(game, seat)[name] for name in names.split())


def moves(game, start):
    return [move for move in move_ids(game) if move.startswith(start)]


def to_round(game, round):
    """Let everyone take plain Distance until that round begins. Hands must hold OR cards."""
    while game.round < round:
        game.play(moves(game, "travel:")[0])
    return game


def why_not(game, move):
    return game.decision.why_not(move)


def card_file(folder, text):
    """A file of that text, and of enough plain cards to play with."""
    filler = '[cards.drift]\nname = "Drift"\ncopies = 60\ntype = "OR"\ndistance = 1\ntarget = "you"\nability.food = 1\n'
    path = folder / "my-cards.toml"
    path.write_text(f"{filler}\n{text}", encoding="utf-8")
    return path
