"""Whole games, timed in turn with Catanatron's so that both meet the same machine."""

import random
from statistics import median
from time import perf_counter

from catanatron import Color, Game, RandomPlayer

import colonialab as cl

RUNS = 5
PEER_GAMES = 150


def seconds(work):
    start = perf_counter()
    work()
    return perf_counter() - start


def catanatron_games():
    random.seed(0)
    for seed in range(1, PEER_GAMES + 1):
        Game([RandomPlayer(color) for color in Color], seed=seed).play()


def settlement_games():
    cl.simulate("first-settlement", 1000, rules="classroom")


def report():
    pairs = [(seconds(settlement_games), seconds(catanatron_games)) for _ in range(RUNS)]
    ours, peer = (median(times) for times in zip(*pairs, strict=True))
    print("| Work | Median time |\n|---|---|")
    print(f"| 1,000 solo classroom games of First Settlement, greedy bot | {ours:.2f} s |")
    print(f"| {PEER_GAMES} random four-player games of Catanatron | {peer:.2f} s |")
    print(f"\nThe 1,000 games take as long as {PEER_GAMES * ours / peer:.0f} of Catanatron's.")
