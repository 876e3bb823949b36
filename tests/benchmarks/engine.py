"""Whole games, timed in turn with Catanatron's so that both meet the same machine."""

import random
from functools import partial
from statistics import median
from time import perf_counter

from catanatron import Color, Game, RandomPlayer

import colonialab as cl

RUNS = 5
PEER_GAMES = 150
SECONDS_EACH = 1.5


def catanatron():
    random.seed(0)
    decisions = 0
    for seed in range(1, PEER_GAMES + 1):
        game = Game([RandomPlayer(color) for color in Color], seed=seed)
        game.play()
        decisions += len(game.state.actions)
    return PEER_GAMES, decisions


def solo_settlements():
    return len(cl.simulate("first-settlement", 1000, rules="classroom")), 0


def two_player_games(game_id, bot_name):
    """Through the public API, under the printed rules. Moves that the engine plays without asking are not counted."""
    games = decisions = 0
    end = perf_counter() + SECONDS_EACH
    while perf_counter() < end:
        game, bot = cl.new_game(game_id, 2, games), cl.bot(bot_name, games)
        games += 1
        while not game.over:
            game.play(bot.choose(game))
            decisions += 1
    return games, decisions


def rates(work):
    start = perf_counter()
    counts = work()
    seconds = perf_counter() - start
    return [count / seconds for count in counts]


def report():
    works = {"peer": catanatron, "solo": solo_settlements}
    works |= {(game, bot): partial(two_player_games, game, bot) for game in cl.GAMES for bot in ("random", "greedy")}
    runs = [{name: rates(work) for name, work in works.items()} for _ in range(RUNS)]
    games, decisions = ({name: median(run[name][part] for run in runs) for name in works} for part in (0, 1))
    print("| Work | Median time |\n|---|---|")
    print(f"| 1,000 solo classroom games of First Settlement, greedy bot | {1000 / games['solo']:.2f} s |")
    print(f"| {PEER_GAMES} random four-player games of Catanatron | {PEER_GAMES / games['peer']:.2f} s |")
    print(f"\nThe 1,000 games take as long as {1000 * games['peer'] / games['solo']:.0f} of Catanatron's.\n")
    print("| Game | Random decisions a second | Times Catanatron's | Greedy games a second |\n|---|---|---|---|")
    print(f"| Catanatron | {decisions['peer']:,.0f} | 1.0 | |")
    for game in cl.GAMES:
        speed = decisions[game, "random"]
        print(f"| {game} | {speed:,.0f} | {speed / decisions['peer']:.1f} | {games[game, 'greedy']:.0f} |")
