import pytest

import colonialab as cl
from colonialab.bots import playouts, search
from colonialab.bots.sensible import sensible_moves
from colonialab.engine.internals import after_steps
from tests.playing import GREEDY, advance, everything, finish

FS = "first-settlement"


def near_the_end(game_id, seed):
    """The last few positions with a choice, where playouts are short."""
    game = finish(cl.new_game(game_id, 2, seed, "classroom"))
    last = game._runner.entry_count
    return [then for count in range(last - 14, last, 2) if len((then := after_steps(game, count)).legal_moves()) > 1]


@pytest.mark.parametrize("game_id", cl.GAMES)
def test_changing_the_hidden_cards_and_the_luck_leaves_its_choice_unchanged(game_id, monkeypatch):
    leads, play_out = [], playouts.play_out
    monkeypatch.setattr(playouts, "play_out", lambda *args: leads.append(play_out(*args)) or leads[-1])

    def thoughts(game):
        leads.clear()
        return cl.bot("search", budget=60).choose(game), leads.copy()

    worked = 0
    for game in near_the_end(game_id, 1):
        before = everything(game)
        real = thoughts(game)
        assert real == thoughts(game._imagine(1)) == thoughts(game._imagine(2))
        assert everything(game) == before
        worked += len(real[1])
    assert worked


def test_forced_luck_is_hidden_from_it_too():
    start = {"round": 19, "colonies": [{"food": 17}]}
    games = [cl.new_game(FS, seed=1, start=start, script={"food": [[]], "raid": [raid]}) for raid in ([], ["massacre"])]
    for game in games:
        while game.decision.kind != "trade":
            game.play(GREEDY.choose(game))
    assert games[0].view(0) == games[1].view(0)
    one, other = (playouts.Trial(cl.Seat(game, 0), "done", ["sell:5"]) for game in games)
    for trial in (one, other) * 10:
        list(trial.try_a_game())
    assert one.gains == other.gains and len(set(one.gains["sell:5"])) > 1


@pytest.mark.parametrize("budget", [1, 40, 150])
def test_it_keeps_to_its_budget(budget, monkeypatch):
    played, play_out = [], playouts.play_out
    for module in (playouts, search):
        monkeypatch.setattr(module, "play_out", lambda *args: played.append(1) or play_out(*args))
    for game in near_the_end(FS, 2):
        played.clear()
        cl.bot("search", budget=budget).choose(game)
        assert (len(sensible_moves(cl.Seat(game, 0))) > 1) <= len(played) <= budget


def test_it_sees_points_that_greedy_passes_up():
    """Too short of food for a Trade card to help, greedy keeps it, though in the last season it could buy Land."""
    start = {"round": 20, "colonies": [{"colonists": 10, "food": 5, "hand": ["trinkets"]}]}
    calm = {f"{phase}_draw": 0 for phase in ("spoil", "starve", "sick", "raid", "rebel", "hardship")}
    game = cl.new_game(FS, seed=1, start=start, script={"food": [[]], "ship": [1]}, **calm)
    while game.decision.kind != "trade":
        game.play(GREEDY.choose(game))
    assert finish(game.copy(), cl.bot("search").choose).scores() > finish(game).scores()


def test_its_budget_is_saved_and_only_it_has_one(tmp_path):
    game = cl.new_game(FS, ["Ada", cl.bot("search", 3, budget=7)], seed=1)
    advance(game, 1).save(tmp_path / "game.json")
    seated = cl.play(cl.load(tmp_path / "game.json"))._session.match.bots[1]
    assert (game.players[1], seated.name, seated.seed, seated.budget) == ("Hard bot 2", "search", 3, 7)
    with pytest.raises(cl.SetupError, match="Only the search bot"):
        cl.bot("greedy", budget=7)
