"""The registry of games. Internal: import from `colonialab` itself."""

from typing import Any

from colonialab.engine.errors import one_of
from colonialab.engine.ruleset import Ruleset, import_ruleset

__all__: list[str] = []

GAMES = ("first-settlement", "colonies", "natick")


def find_ruleset(game: object) -> Ruleset[Any]:
    """Import a game's rules when they are first wanted."""
    return import_ruleset(f"{__name__}.{one_of('game', game, GAMES).replace('-', '_')}")
