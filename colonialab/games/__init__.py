"""The registry of games. Internal: import from `colonialab` itself."""

from typing import Any

from colonialab.engine.card_file import CardFile, read_cards
from colonialab.engine.errors import one_of
from colonialab.engine.ruleset import Ruleset, import_ruleset

__all__: list[str] = []

GAMES = ("first-settlement", "colonies", "natick", "colonizers", "colony")


def find_ruleset(game: object, cards: CardFile | None = None) -> Ruleset[Any]:
    """Import a game's rules when they are first wanted. `cards` is a user's file of cards to play it with."""
    module = f"{__name__}.{one_of('game', game, GAMES).replace('-', '_')}"
    return import_ruleset(module, None if cards is None else read_cards(cards))
