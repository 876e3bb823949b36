"""Turns what a caller gave as `players` into seats."""

from collections.abc import Sequence
from typing import Any

from colonialab.bots.bot import Bot
from colonialab.engine.errors import SetupError, quoted
from colonialab.engine.ruleset import Ruleset
from colonialab.engine.terms import Player, check_count


def seat_players(ruleset: Ruleset[Any], players: object) -> list[Player]:
    if players is None:
        players = ruleset.content.min_players
    if isinstance(players, str):
        raise SetupError(f"players must be a number or a list, such as [{quoted(players)}].")
    if not isinstance(players, Sequence):
        return [Player(f"Player {number}") for number in range(1, check_count(ruleset, players) + 1)]
    return [
        Player(f"{each.name.capitalize()} bot {number}", each.name, each.seed)
        if isinstance(each, Bot)
        else Player(each)
        for number, each in enumerate(players, 1)
    ]
