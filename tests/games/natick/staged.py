"""Stages a turn of seat 0, with the dice that a test asks for.

Unless a test says otherwise the colonies are the ready-made ones, each with a road on the right:

    seat 0:  stone-3  wood-2        seat 1:  stone-4  wood-5
             grain-4  iron-5                 grain-3  iron-2
"""

import colonialab as cl
from tests.playing import move_ids, play

DICE = ("wood-die", "stone-die", "grain-die", "iron-die")
ACE, NULL = 1, 6
HARVEST, ADVANTAGE, TOURNAMENT, RAID = (ACE, 5, 5, 5), (5, ACE, 5, 5), (5, 5, ACE, 5), (5, 5, 5, ACE)
"""One event, and three 5s."""
CALM = (5, ACE, ACE, ACE)
"""One 5, and events that are set aside unless there are pawns or many coins."""

TWO_VILLAGES = {"settlements": ["village", "village"], "above": ["stone-3", "wood-2", "wood-3"]}
"""For seat 0. The corner below right-3 is empty."""
TOWN = {"settlements": ["town"]}


def staged(mine=None, theirs=None, dice=CALM, later=(), start=None, **options):
    rolls = [dice, *later, *[CALM] * 4]
    script = {die: [roll[place] for roll in rolls] for place, die in enumerate(DICE)}
    start = {"colonies": [mine or {}, theirs or {}], **(start or {})}
    return cl.new_game("natick", seed=1, start=start, script=script, **options)


def keep(game, *faces):
    """Divide and choose so that the active player gets these dice."""
    if game.decision.kind == "choose":  # one die can be divided only one way
        return play(game, "choose:second" if faces else "choose:first")
    rest = game.view(0)["dice"]
    for face in faces:
        rest.remove(face)
    named = ":".join(["divide", *sorted(faces)])
    if named in move_ids(game):
        return play(game, named, "choose:first")
    return play(game, ":".join(["divide", *rest]), "choose:second")


def skip_dice(game):
    """The active player keeps nothing, and the other declines what events they can."""
    keep(game)
    while game.decision.kind not in ("build", "trade"):
        game.play(move_ids(game)[-1])
    return game


def building(coins=None, mine=None, theirs=None, **terms):
    """Seat 0 is about to trade and build. Seat 1 has just collected a 5, which is 1 wood."""
    return skip_dice(staged({**(mine or {}), "coins": coins or {}}, theirs, **terms))


def colony(game, seat=0):
    return game.view(seat)["colonies"][seat]


def coins(game, seat=0):
    return {region: at["coins"] for region, at in colony(game, seat)["regions"].items() if at["coins"]}


def where(game, region, seat=0):
    at = colony(game, seat)["regions"][region]
    return at["place"], at["side"]


def moves(game, verb):
    return {move for move in move_ids(game) if move.split(":")[0] == verb}


def asked(game):
    return game.decision.player, game.decision.kind
