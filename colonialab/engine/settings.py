"""What is agreed before a game starts, checked once."""

import json
import re
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from colonialab.engine.formatter import TextFormatter
from colonialab.engine.options import Option, rules_word, settle
from colonialab.engine.ruleset import Ruleset
from colonialab.engine.staging import check_script
from colonialab.engine.state import Data
from colonialab.errors import SetupError, quoted, whole_number
from colonialab.files.reader import between
from colonialab.language.translating import listed, tr
from colonialab.text.names import shown_name

MAX_SEED = 10**15 - 1  # the browser's numbers are exact up to here
MAX_NAME = 40
MAX_BUDGET = 1_000_000
_CANNOT_BE_SHOWN = re.compile(r"[\x00-\x1f\ud800-\udfff]")


@dataclass(frozen=True)
class Player:
    """Who plays a seat: a person, or the bot of that name with its own seed and budget."""

    name: str
    bot: str | None = None
    bot_seed: Annotated[int, between(0, MAX_SEED)] = 0
    bot_budget: Annotated[int, between(1, MAX_BUDGET)] | None = None


@dataclass(frozen=True)
class Settings:
    ruleset: Ruleset[Any]
    players: tuple[Player, ...]
    seed: int
    rules: str
    options: dict[str, int]
    start: Data | None
    script: Data | None

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def shown_names(self) -> list[str]:
        return [shown_name(player.name) for player in self.players]

    @property
    def changes(self) -> list[Option]:
        """The options that are not as its named rules have them."""
        options = self.ruleset.local.options
        return [option for name, option in options.items() if self.options[name] != option.default(self.rules)]

    def formatter(self, wording: str = "printed") -> TextFormatter:
        return TextFormatter(self.ruleset.content, self.names, self.options, wording)

    def rules_name(self) -> str:
        """Such as "classroom rules", or "printed rules with 2 changes"."""
        count, rules = len(self.changes), rules_word(self.rules)
        extras = [tr("{count:#change}", count=count)] * bool(count) + [tr("your own cards")] * bool(
            self.ruleset.own_cards
        )
        return tr("{rules} with {changes}", rules=rules, changes=listed(extras)) if extras else rules

    def rules_in_full(self) -> str:
        """Such as "classroom rules (Seasons: 8)"."""
        changes = [f"{option.label}: {option.in_words(self.options[option.name])}" for option in self.changes]
        changes += [tr("your own cards")] * bool(self.ruleset.own_cards)
        return rules_word(self.rules) + f" ({'; '.join(changes)})" * bool(changes)


def new_seed() -> int:
    """A seed short enough to read out to a class."""
    return secrets.randbelow(1_000_000)


def check_count(ruleset: Ruleset[Any], count: object) -> int:
    low, high = ruleset.content.min_players, ruleset.content.max_players
    return whole_number(lambda: tr("The number of players in {title}", title=ruleset.local.title), count, low, high)


def _check_names(players: Sequence[Player]) -> None:
    names = [player.name for player in players]
    for name in names:
        if not isinstance(name, str) or not name.strip() or len(name) > MAX_NAME:
            raise SetupError(
                tr(
                    "A player's name must be text of 1 to {max_name} characters, not {name}.",
                    max_name=MAX_NAME,
                    name=quoted(name),
                )
            )
        if _CANNOT_BE_SHOWN.search(name):
            raise SetupError(tr("The name {name} has a character that cannot be shown.", name=quoted(name)))
        if names.count(name) > 1:
            raise SetupError(tr("Two players are called {name}. Give each a different name.", name=quoted(name)))


def checked_settings(
    ruleset: Ruleset[Any],
    players: Sequence[Player],
    seed: object,
    rules: str,
    options: Mapping[str, object],
    start: object = None,
    script: object = None,
) -> Settings:
    check_count(ruleset, len(players))
    _check_names(players)
    try:
        start_copy = None if start is None else json.loads(json.dumps(start))
    except (TypeError, ValueError) as error:
        raise SetupError(
            tr("start may hold only dicts, lists, text and plain numbers: {error}.", error=error)
        ) from None
    return Settings(
        ruleset,
        tuple(players),
        whole_number(tr("The seed"), seed, 0, MAX_SEED),
        rules,
        settle(ruleset.local.options, rules, options),
        start_copy,
        None if script is None else check_script(script, ruleset.luck),
    )
