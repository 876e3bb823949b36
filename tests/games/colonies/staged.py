"""Stages one turn. Cards are written as words in a string."""

import colonialab as cl
from tests.games.words import play

QUIET_DECK = "coast farmland food food food food farmer"
"""What a colony draws from unless a test says otherwise. It keeps the colony alive, too."""


def seat(hand, deck=QUIET_DECK, discards="", **counts):
    return {"hand": hand.split(), "deck": deck.split(), "discards": discards.split(), **counts}


def staged(*seats, event=None, rolls=None, start=None, **options):
    seats = [seat(each) if isinstance(each, str) else each for each in seats]
    position = {
        "colonies": seats,
        "line_up": ["miner", "trader", "farmer"],
        "frontier": ["forest", "mountains", "coast"],
    }
    position |= {"round": 2 if event else 1, "event_deck": [event or "pilgrimage"]}
    script = rolls and {"mountains": rolls, "forest": rolls}
    return cl.new_game("colonies", len(seats), 1, start=position | (start or {}), script=script, **options)


def colony(game, seat=0):
    return game.view(seat)["colonies"][seat]


def hand(game, seat=0):
    return " ".join(sorted(game.view(seat)["hand"]))


def discards(game, seat=0):
    return " ".join(sorted(colony(game, seat)["discards"]))


def owns(game, card, seat=0):
    return colony(game, seat)["owned"].get(card, 0)


def verbs(game):
    return {move.id.split(":")[0] for move in game.legal_moves()}


def gains(worker, land, roll=None, event=None, **options):
    """The (Food, Wealth) that one worker gains from one Land."""
    holding = seat(f"{worker} food", livestock=1) if land == "livestock" else seat(f"{worker} food {land}")
    game = staged(holding, event=event, rolls=roll and [roll], **options)
    gained = colony(play(game, f"feed:{worker}:hand work:{worker}:{land}"))["discards"]
    return gained.count("food"), gained.count("wealth")
