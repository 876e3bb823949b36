from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import colonialab as cl
from tests.playing import finish

FS = "first-settlement"


def test_each_run_is_the_game_of_its_seed():
    runs = cl.simulate(FS, 3, ["greedy", "random"], seed=2, rules="classroom", seasons=6)
    assert (runs.scores.shape, runs.won.shape, runs.seeds.tolist()) == ((3, 2), (3, 2), [2000000, 2000001, 2000002])
    seed, stats = runs.seeds[2], runs.stats()
    bots = [cl.bot("greedy"), cl.bot("random", seed)]
    game = finish(cl.new_game(FS, 2, seed, "classroom", seasons=6), lambda g: bots[g.decision.player].choose(g))
    assert (runs.scores[2].tolist(), runs.rounds[2]) == (game.scores(), game.round)
    assert runs.won[2].nonzero()[0].tolist() == game.winners()
    assert stats["food"][stats["game"] == 2].tolist() == game.stats()["food"].tolist()


def test_a_process_pool_gives_the_same_results():
    with ProcessPoolExecutor(2, mp_context=get_context("spawn")) as pool:
        pooled = cl.simulate(FS, 120, "random", executor=pool)
    alone = cl.simulate(FS, 120, "random")
    assert all((pooled.stats()[name] == column).all() for name, column in alone.stats().items())
