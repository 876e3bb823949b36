"""What a second process gains `simulate`, beside what it gains a plain loop. Starting the pool is timed too."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.benchmarks.measuring import medians, print_heading, print_table, seconds, solo_settlements

GAMES = 1000
LOOP_STEPS = 500_000
LOOPS = 64


def loop(steps):
    total = 0
    for step in range(steps):
        total += step * step % 7
    return total


def plain_loops(steps, executor=None):
    return sum((executor.map if executor else map)(loop, [steps] * LOOPS))


def in_two_processes(work):
    with ProcessPoolExecutor(2) as executor:
        work(executor)


def report(effort):
    games = effort.count(GAMES)
    works = {
        f"{games:,} solo classroom games of First Settlement": partial(solo_settlements, games),
        "A plain loop": partial(plain_loops, effort.count(LOOP_STEPS)),
    }
    measures = {}
    for name, work in works.items():
        measures |= {(name, 1): partial(seconds, work), (name, 2): partial(seconds, in_two_processes, work)}
    found = medians(measures, effort.runs)
    gains = {name: found[name, 1] / found[name, 2] for name in works}
    print_heading("Two processes")
    rows = [(name, f"{found[name, 1]:.2f} s", f"{found[name, 2]:.2f} s", f"{gains[name]:.2f}") for name in works]
    print_table(["Work", "One process", "Two", "Speed-up"], rows)
    ours, plain = gains.values()
    print(f"\nThe games' speed-up is {ours / plain:.0%} of the plain loop's.")
