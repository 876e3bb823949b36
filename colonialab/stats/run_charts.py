"""The charts of many games."""

from dataclasses import replace

import numpy as np

from colonialab.engine.chart import Chart, Series
from colonialab.stats.simulation import Runs

_MOST_BARS = 8


def run_charts(runs: Runs, seat: int) -> list[Chart]:
    terms = runs._terms
    bots = ", ".join(str(player.bot) for player in terms.players)
    source = (
        f"Source: {len(runs):,} games of {terms.ruleset.content.title} by bots ({bots}), "
        f"{terms.rules_name()}. Not historical data."
    )
    whose = f"{terms.names[seat]}: " if len(terms.players) > 1 else ""
    return [
        replace(each, title=whose + each.title) for each in (_band(runs, seat, source), _scores(runs, seat, source))
    ]


def _band(runs: Runs, seat: int, source: str) -> Chart:
    ruleset, stats = runs._terms.ruleset, runs.stats()
    words, mine = ruleset.content.text["runs"], stats["player"] == seat
    games, values = stats["game"][mine], stats[ruleset.columns[0]][mine]
    rounds = np.arange(stats["round"].min(), stats["round"].max() + 1)
    # A game that has ended keeps its last value, so that the band is not drawn from the survivors alone.
    first_rows = np.searchsorted(games, np.arange(len(runs)))
    rows = first_rows[:, None] + np.minimum(rounds[None, :], runs.rounds[:, None]) - rounds[0]
    low, middle, high = np.percentile(values[rows], [10, 50, 90], axis=0).tolist()
    return Chart(
        kind="lines",
        title=words["title"],
        x_label=words["round"],
        y_label=words["column"],
        x=rounds.tolist(),
        series=[Series("The middle game, in a band that holds 8 games in 10", middle, low, high)],
        description=f"The middle game ended at {middle[-1]:g}. A game that ended early keeps its last count.",
        source=source,
    )


def _scores(runs: Runs, seat: int, source: str) -> Chart:
    scores = runs.scores[:, seat]
    least, most = int(scores.min()), int(scores.max())
    widths = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
    width = next(each for each in widths if most // each - least // each < _MOST_BARS)
    starts = range(least // width * width, most + 1, width)
    return Chart(
        kind="bars",
        title="Final scores",
        x_label="Points",
        y_label="Games",
        x=[f"{start}\N{EN DASH}{start + width - 1}" if width > 1 else str(start) for start in starts],
        series=[Series("Games", np.bincount((scores - starts[0]) // width).tolist())],
        description=f"Scores ran from {least} to {most}, and the middle one was {np.median(scores):g}.",
        source=source,
    )
