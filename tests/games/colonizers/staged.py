"""Stages a turn of seat 0. Cards are written as words in a string."""

from collections import Counter

import colonialab as cl
from tests.games.words import play
from tests.playing import move_ids

CRYSTALS = "comet-storms-crystals mining-platforms-scientists deflector-shields-government"
"""Worth 2 + 6 + 6."""
ORGANICS = "alien-pathogens-organics collection-domes-robots xeno-medicine-private"
"""Worth 1 + 1 + 2."""
EXOTICS = "hostile-life-forms-exotics collection-domes-religious heavy-weapons-corporate"
"""Worth 8 + 4 + 4."""
MORE_CRYSTALS = "heavy-radiation-crystals mining-platforms-penal radiation-shields-private"
"""Worth 2 + 2 + 2."""

QUIET_DECK = (
    "gravity-well-30 deep-space-29 asteroids-28 deep-space-27 gravity-well-26 deep-space-25 void-24 asteroids-23"
)
"""What is drawn unless a test says otherwise."""


def mission(cards, route="ram-scoop deep-space-9", markers=0):
    return {"cards": f"{cards} {route}".split(), "markers": markers}


def seat(hand="", *colonies, missions=(), **more):
    held = [{"cards": cards.split()} for cards in colonies]
    return {"hand": hand.split(), "colonies": held, "missions": list(missions), **more}


def staged(*seats, deck=QUIET_DECK, start=None, script=None, **options):
    seats = [seat(each) if isinstance(each, str) else each for each in (*seats, "", "")[: max(2, len(seats))]]
    position = {"players": seats, "deck": deck.split(), **(start or {})}
    return cl.new_game("colonizers", len(seats), 1, start=position, script=script, **options)


def resolve(game, moves):
    """Play an Event that nobody answers."""
    play(game, moves)
    while game.decision.kind == "backup":
        game.play("allow")
    return game


def player(game, seat=0, viewer=None):
    return game.view(viewer)["players"][seat]


def hand(game, seat=0):
    return Counter(game.view(seat)["hand"])


def cards(words):
    return Counter(words.split())


def discards(game):
    return Counter(game.view(None)["discards"])


def planets(game, seat=0):
    return [colony["planet"] for colony in player(game, seat)["colonies"]]


def markers(game, seat=0):
    return [each["markers"] for each in player(game, seat)["missions"]]


def offered(game, verb):
    return {move.partition(":")[2] for move in move_ids(game) if move.startswith(f"{verb}:")}
