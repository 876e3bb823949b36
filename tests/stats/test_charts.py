import subprocess
import sys

import numpy as np

import colonialab as cl
from colonialab.stats.run_charts import run_charts
from tests.playing import finish

FS = "first-settlement"


def test_a_games_figure_draws_its_statistics():
    game = finish(cl.new_game(FS, seed=1607, rules="classroom"))
    stats, (over_time, losses) = game.stats(), cl.chart(game).axes
    assert [list(line.get_ydata()) for line in over_time.lines] == [list(stats["colonists"]), list(stats["food"])]
    causes = ("hunger", "cold", "disease", "conflict", "other")
    totals = [stats[f"{kind}_{cause}"].sum() for kind in ("threatened", "lost") for cause in causes]
    assert [bar.get_height() for bar in losses.patches] == totals


def test_a_name_is_not_read_as_mathematics():
    picture, _ = cl.chart(cl.new_game(FS, [r"$\nope$", "Ben"], seed=1))._repr_png_()
    assert picture.startswith(b"\x89PNG")


def test_charts_of_many_games_count_the_games_that_ended_early():
    runs = cl.simulate(FS, 60, rules="printed")
    band, scores = run_charts(runs, 0)
    stats = runs.stats()
    last = [stats["colonists"][stats["game"] == game][-1] for game in range(60)]
    assert (band.series[0].values[-1], band.series[0].high[-1]) == (np.median(last), np.percentile(last, 90))
    assert sum(scores.series[0].values) == 60 and len(cl.chart(runs).axes) == 2


def test_playing_needs_no_matplotlib_and_charts_fall_back_to_the_browser():
    code = """
import sys
sys.modules["matplotlib"] = None
import colonialab as cl
assert "ipywidgets" not in sys.modules
print(len(cl.chart(cl.play("first-settlement").game).charts))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "2"
