"""How the benchmarks measure and print. Things to be compared are timed in turn, so that they meet the same machine."""

import gc
from dataclasses import dataclass
from statistics import median
from time import perf_counter

import colonialab as cl


@dataclass(frozen=True)
class Effort:
    runs: int
    share: float
    """Of each benchmark's usual count or time."""

    def count(self, usual):
        return max(1, round(usual * self.share))


FULL = Effort(runs=5, share=1)
TRIAL = Effort(runs=1, share=0.05)


def medians(measures, runs):
    """Take each measure in turn, `runs` times over. One that gives a dict of figures gets a median for each."""
    taken = {name: [] for name in measures}
    for _ in range(runs):
        for name, measure in measures.items():
            gc.collect()
            taken[name].append(measure())
    return {name: _middle(figures) for name, figures in taken.items()}


def _middle(figures):
    if isinstance(figures[0], dict):
        return {key: median(each[key] for each in figures) for key in figures[0]}
    return median(figures)


def seconds(work, *arguments):
    start = perf_counter()
    work(*arguments)
    return perf_counter() - start


def solo_settlements(count, executor=None):
    """The work that a class would do: solo classroom games of First Settlement, by the greedy bot."""
    return cl.simulate("first-settlement", count, rules="classroom", executor=executor)


def print_heading(title):
    print(f"\n## {title}", flush=True)


def print_table(columns, rows):
    head, *body = [f"| {' | '.join(map(str, cells))} |" for cells in (columns, *rows)]
    print("", head, "|---" * len(columns) + "|", *body, sep="\n", flush=True)
