"""`Game.copy()` at many positions in each third of a game, beside Catanatron's, in processor time."""

import gc
import random
from functools import partial
from statistics import median
from time import process_time

import colonialab as cl
from colonialab.engine.internals import after_steps
from tests.benchmarks import peers
from tests.benchmarks.measuring import medians, print_heading, print_table
from tests.playing import finish

GAMES_EACH = 8
POSITIONS_A_THIRD = 25
COPIES_EACH = 5
THIRDS = ("early", "middle", "late")


def our_game(game_id, bot_name, seed):
    """For a two-player game under the printed rules: its steps after the set-up, and a way to each position."""
    game, bot = cl.new_game(game_id, 2, seed), cl.bot(bot_name, seed)
    while not game.round:
        game.play(bot.choose(game))
    start = game._runner.entry_count
    return range(start, finish(game, bot.choose)._runner.entry_count), partial(after_steps, game)


def catanatron_game(seed):
    positions = [game.copy() for game in peers.catanatron_positions(seed)]
    return range(len(positions)), positions.__getitem__


def sample(play_one, games):
    """Positions from each third of each game. They are picked at random, since even steps could fall in with turns."""
    picked, dice = {third: [] for third in THIRDS}, random.Random(0)
    for seed in range(games):
        steps, position = play_one(seed)
        for place, third in enumerate(THIRDS):
            part = steps[len(steps) * place // 3 : len(steps) * (place + 1) // 3]
            picked[third] += map(position, dice.sample(part, min(POSITIONS_A_THIRD, len(part))))
    return picked


def microseconds_to_copy(game):
    """Freeing the copy is included. Ours hold a cycle, so that takes the garbage collector."""
    start = process_time()
    for _ in range(COPIES_EACH):
        game.copy()
    gc.collect(0)
    return (process_time() - start) / COPIES_EACH * 1e6


def time_copies(picked):
    """The thirds are shuffled together, so that a change in the machine's pace falls on all alike."""
    positions = [(third, game) for third, games in picked.items() for game in games]
    random.Random(0).shuffle(positions)
    times = {third: [] for third in THIRDS}
    for third, game in positions:
        times[third].append(microseconds_to_copy(game))
    return {third: median(each) for third, each in times.items()}


def report(effort):
    peer = peers.CATANATRON, "random"
    sources = {peer: catanatron_game}
    sources |= {(game, bot): partial(our_game, game, bot) for game in cl.GAMES for bot in ("greedy", "random")}
    samples = {name: sample(play_one, effort.count(GAMES_EACH)) for name, play_one in sources.items()}
    gc.collect()
    gc.freeze()  # or every full collection would walk all the positions
    found = medians({name: partial(time_copies, picked) for name, picked in samples.items()}, effort.runs)
    gc.unfreeze()
    print_heading("Copying a game")
    columns = ["Game", "Played by", "Middle third", "Times Catanatron's", "First third", "Last third", "Last to first"]
    print_table(columns, [(*name, *_cells(times, found[peer])) for name, times in found.items()])


def _cells(times, peer):
    early, middle, late = (f"{times[third]:.0f} \N{MICRO SIGN}s" for third in THIRDS)
    return middle, f"{times['middle'] / peer['middle']:.2f}", early, late, f"{times['late'] / times['early']:.2f}"
