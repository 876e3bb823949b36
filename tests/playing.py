"""Ways of playing and comparing games that any game's tests can use."""

import json
import random

import colonialab as cl

GREEDY = cl.bot("greedy")


def mostly_greedy(seed, one_in=10):
    """A chooser that plays greedily, but at random one move in `one_in`."""
    dice = random.Random(seed)
    return lambda game: dice.choice(game.legal_moves()) if dice.randrange(one_in) == 0 else GREEDY.choose(game)


def finish(game, choose=GREEDY.choose):
    while not game.over:
        game.play(choose(game))
    return game


def advance(game, moves, choose=GREEDY.choose):
    for _ in range(moves):
        game.play(choose(game))
    return game


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def move_ids(game):
    return [move.id for move in game.legal_moves()]


def everything(game):
    """All that the API tells of a game."""
    return {
        "views": [game.view(seat) for seat in (None, *range(len(game.players)))],
        "decision": game.decision and (game.decision.player, game.decision.kind, move_ids(game)),
        "log": json.dumps(game._notes()),
        "results": (game.scores(), game.winners(), {name: list(column) for name, column in game.stats().items()}),
    }
