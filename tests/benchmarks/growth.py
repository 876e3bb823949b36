"""The time and memory of ten times the games."""

import gc
import tracemalloc
from functools import partial

import numpy as np

from tests.benchmarks.measuring import medians, print_heading, print_table, seconds, solo_settlements

FEWER_GAMES = 100


def memory(count):
    """The peak, and the size of the arrays returned, in bytes. Tracing is slow, so this is never timed."""
    gc.collect()
    tracemalloc.start()
    try:
        runs = solo_settlements(count)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    return peak, sum(each.nbytes for each in vars(runs._outcomes).values() if isinstance(each, np.ndarray))


def report(effort):
    counts = effort.count(FEWER_GAMES), 10 * effort.count(FEWER_GAMES)
    solo_settlements(1)  # reading the game's data is no part of either count
    times = medians({count: partial(seconds, solo_settlements, count) for count in counts}, effort.runs)
    figures = {count: (times[count], *memory(count)) for count in counts}
    rows = [
        (f"{count:,}", f"{took:.2f} s", f"{peak / 1e6:.2f} MB", f"{results / 1e6:.2f} MB")
        for count, (took, peak, results) in figures.items()
    ]
    rows.append(("Ratio", *(f"{more / fewer:.1f}" for fewer, more in zip(*figures.values(), strict=True))))
    print_heading("Ten times the games")
    print_table(["Solo classroom games of First Settlement", "Median time", "Peak memory", "Result arrays"], rows)
