"""Plays many games between bots."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from colonialab.bots.bot import Bot, Strategy, bot
from colonialab.engine.card_file import CardFile
from colonialab.engine.errors import whole_number
from colonialab.engine.game import Columns, Game, as_columns
from colonialab.engine.terms import Player, Terms, agree
from colonialab.games import find_ruleset

MAX_GAMES = 1_000_000
MAX_RUN_SEED = 999_999_998
_CHUNK = 50


@dataclass(frozen=True, eq=False, repr=False)
class Runs:
    """The results of `simulate`. `scores` and `won` are games x seats; `rounds` and `seeds` have one entry a game."""

    scores: NDArray[np.int64]
    won: NDArray[np.bool_]
    rounds: NDArray[np.int64]
    seeds: NDArray[np.int64]
    _rows: NDArray[np.int32]
    _terms: Terms

    def stats(self) -> Columns:
        """Every game's `stats()` end to end, with a `game` column that counts from 0."""
        return as_columns(("game", *self._terms.ruleset.all_columns), self._rows)

    def __len__(self) -> int:
        return len(self.seeds)

    def __repr__(self) -> str:
        terms, wins = self._terms, self.won.sum(axis=0).tolist()
        result = f"wins by seat {wins} in {len(self):,} games"
        if len(wins) == 1:
            result = terms.voice().text("runs", "solo-won", {"won": wins[0], "games": len(self)})
        return f"<{terms.ruleset.content.title}, {terms.rules_name()}: {result}>"


def _play_chunk(terms: Terms, bots: Sequence[Bot], numbers: range) -> Runs:
    seeds = [terms.seed * MAX_GAMES + number for number in numbers]
    scores, won, rounds = [], [], []
    rows: list[tuple[int, ...]] = []
    for number, seed in zip(numbers, seeds, strict=True):
        game = Game(replace(terms, seed=seed))
        players = [replace(each, seed=each.seed + seed) for each in bots]
        while ask := game._runner.ask:
            game.play(players[ask.seat].choose(game))
        winners = game.winners()
        scores.append(game.scores())
        won.append([seat in winners for seat in range(len(bots))])
        rounds.append(game.round)
        rows += [(number, *row) for row in game._rows()]
    whole = partial(np.array, dtype=np.int64)
    return Runs(whole(scores), np.array(won), whole(rounds), whole(seeds), np.array(rows, dtype=np.int32), terms)


def simulate(
    game: str,
    n: int,
    bots: Sequence[str | Bot | Strategy] | str | Bot | Strategy | None = None,
    seed: int = 0,
    *,
    rules: str = "printed",
    executor: Executor | None = None,
    start: object = None,
    script: object = None,
    cards: CardFile | None = None,
    **options: int,
) -> Runs:
    """Play `n` games with one bot a seat: by default, as few greedy bots as the game allows.

    Game i has the seed `seed * 1_000_000 + i`, and each bot adds that to its own. Any executor gives the same results.
    """
    ruleset = find_ruleset(game, cards)
    n = whole_number("The number of games", n, 1, MAX_GAMES)
    if bots is None:
        bots = ["greedy"] * ruleset.content.min_players
    given = bots if isinstance(bots, Sequence) and not isinstance(bots, str) else [bots]
    seated = [each if isinstance(each, Bot) else bot(each) for each in given]
    players = [Player(f"Player {seat}", each.name, each.seed) for seat, each in enumerate(seated, 1)]
    terms = agree(ruleset, players, whole_number("The seed", seed, 0, MAX_RUN_SEED), rules, options, start, script)
    chunks = [range(first, min(first + _CHUNK, n)) for first in range(0, n, _CHUNK)]
    play_chunk = partial(_play_chunk, terms, seated)
    parts = list(executor.map(play_chunk, chunks) if executor else map(play_chunk, chunks))
    return Runs(
        np.concatenate([part.scores for part in parts]),
        np.concatenate([part.won for part in parts]),
        np.concatenate([part.rounds for part in parts]),
        np.concatenate([part.seeds for part in parts]),
        np.concatenate([part._rows for part in parts]),
        terms,
    )
