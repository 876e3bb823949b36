import numpy as np
import pytest

import colonialab as cl
from colonialab.engine.internals import after_steps, save_text
from colonialab.stats.review.analysis import Analysis
from colonialab.stats.review.curve import Choice, Luck, fitting_paths
from colonialab.stats.review.telling import Telling
from tests.playing import GREEDY, advance, finish

FS = "first-settlement"
CALM = {f"{phase}_draw": 0 for phase in ("blight", "spoil", "starve", "cold", "sick", "raid", "rebel", "hardship")}


def review(game, seat=0, moves=3000):
    made = cl.review(game, seat)
    made._analysis._budget = moves
    return made


def last_colonist(**more):
    """In winter one token finds no food, so it eats from the store. A shortage always takes a token."""
    return cl.new_game(FS, seed=1, seasons=1, start={"colonies": [{"colonists": 1, "food": 5}]}, **CALM | more)


def test_selling_the_last_meal_turns_a_sure_thing_into_a_loss():
    game = last_colonist()
    game.play("sell:5")
    found = review(game)
    [point] = found.turning_points
    assert game.over and found.chances.tolist() == pytest.approx([0], abs=0.05)
    assert (point.cause, point.round) == ("choice", 1) and point.change == pytest.approx(-1, abs=0.05)
    assert 'You chose "Sell 5 food for points". Better was "Go on and eat".' in point.text
    assert repr(found) == "<Review: You did not last, mostly through your choices>"
    assert finish(point.game).winners() == [0]


def test_a_death_that_no_choice_led_to_is_luck_and_says_what_happened():
    game = finish(last_colonist(raid_draw=1, script={"raid": [["conspiracy"]]}))
    found = review(game)
    [point] = found.turning_points
    assert not game.winners() and found.chances[0] > 0.6  # few Hardship cards are raids
    assert point.cause == "luck" and "Conflict took 1 colonist token" in point.text
    assert "mostly through bad luck" in repr(found)


def test_passing_up_a_building_worth_25_is_named_though_the_colony_was_safe():
    start = {"colonies": [{"food": 40, "hand": ["lumber-mill"]}]}
    game = finish(cl.new_game(FS, seed=1, seasons=1, start=start, **CALM), lambda game: "done")
    found = review(game)
    last = found.turning_points[-1]
    assert 'Better was "Build Lumber Mill for 5 food". On average it cost you about 25 points.' in last.text
    assert last.game.decision.kind == "build" and found.chances.min() > 0.95


def starving_rival():
    """Level on points, until the rival sells its only meal."""
    colonies = [{"colonists": 1, "food": 1}, {"colonists": 1, "food": 5}]
    game = cl.new_game(FS, ["Ada", "<Ben>"], 1, seasons=1, start={"colonies": colonies}, **CALM)
    while game.decision.player == 0:
        game.play("done")
    return game


def test_a_rivals_mistake_is_named_as_the_rivals():
    game = starving_rival()
    game.play("sell:5")
    [point] = review(game, 1).turning_points
    [seen_by_ada] = review(game).turning_points
    assert game.winners() == [0] and (point.cause, seen_by_ada.cause) == ("choice", "rival")
    assert seen_by_ada.text.startswith('Round 1: a mistake by <Ben>. <Ben> chose "Sell 5 food for points".')


def test_a_rivals_moves_stay_untold_until_the_game_is_over():
    colonies = [{"colonists": 1, "food": 2}, {"colonists": 1, "food": 5}]
    game = cl.new_game(FS, 2, 1, seasons=2, start={"colonies": colonies}, **CALM)
    while game.decision.player == 0:
        game.play("done")
    game.play("sell:5")
    assert "rival" not in [each.cause for each in review(game).turning_points]
    assert "rival" in [each.cause for each in review(finish(game)).turning_points]


def test_a_choice_between_equals_is_not_blamed():
    """There is Food for both, so it makes no difference who is fed first."""
    start = {"round": 17, "colonies": [{"hand": ["farmer", "soldier", "food", "food"]}]}
    game = cl.new_game("colonies", seed=1, rules="classroom", start=start)
    assert GREEDY.choose(game).id == "feed:farmer:hand"
    game.play("feed:soldier:hand")
    assert review(finish(game)).turning_points == []


@pytest.mark.parametrize("game_id", cl.GAMES)
def test_every_game_has_a_chance_and_a_range_for_each_decision_and_is_left_as_it_was(game_id):
    game, mine = cl.new_game(game_id, 2, 3, "classroom"), 0
    while not game.over:
        mine += game.decision.player == 1
        game.play(GREEDY.choose(game))
    before, found = save_text(game), review(game, 1, 1500)
    low, high = found.ranges.T
    assert len(found.chances) == mine and save_text(game) == before
    assert all((low >= 0) & (low <= found.chances) & (found.chances <= high) & (high <= 1))
    assert len(found.turning_points) <= 3 and {each.cause for each in found.turning_points} <= {"luck"}
    ledger = Telling(found._analysis, "printed").ledger()
    assert [figure for _, figure, _ in ledger[1:3]] == ["0%", "0%"]
    assert ledger[-1][1] == ("100%" if 1 in game.winners() else "0%")


def test_the_chance_rests_on_nothing_that_the_seat_had_not_seen():
    game = advance(cl.new_game("colonies", 2, 5), 1)
    seat = game._runner.all_entries()[0][0]
    before, twin = after_steps(game, 0), after_steps(game, 0)
    twin._runner.checkpoint.state.threats.cards.reverse()
    twin = twin.copy()
    twin.play(game._runner.all_entries()[0][1])
    assert twin._runner.state.threats.cards != before._runner.state.threats.cards
    assert review(twin, seat, 600).chances.tolist() == review(game, seat, 600).chances.tolist()


def test_an_interrupted_review_begins_again_and_comes_to_the_same(monkeypatch):
    game = finish(cl.new_game(FS, seed=2, seasons=2))
    found = review(game, moves=500)
    with monkeypatch.context() as patch:
        patch.setattr(Analysis, "_spread", lambda _: (_ for _ in ()).throw(KeyboardInterrupt))
        with pytest.raises(KeyboardInterrupt):
            found.chances  # noqa: B018
    assert found.chances.tolist() == review(game, moves=500).chances.tolist()


@pytest.mark.parametrize(
    ("subject", "seat", "words"),
    [("natick", 0, "takes a game"), (last_colonist(), 0, "no decision yet"), (last_colonist(), 1, "from 0 to 0")],
)
def test_what_cannot_be_reviewed_says_why(subject, seat, words):
    with pytest.raises(cl.SetupError, match=words):
        cl.review(subject, seat)


def paths(steps, tallies):
    work = fitting_paths(steps, tallies)
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value


def test_points_with_nothing_between_them_pool_their_games_and_luck_parts_them():
    tallies = [(80, 100), (20, 100)]
    pooled = paths([None], tallies)
    assert pooled.mean(axis=1) == pytest.approx([0.5, 0.5], abs=0.01)
    assert pooled[0].std() == pytest.approx(np.sqrt(0.25 / 200), rel=0.25)
    assert paths([Luck(1)], tallies).mean(axis=1) == pytest.approx([0.8, 0.2], abs=0.04)
    assert paths([Choice(-1, -0.5, 0.01)], [(80, 100), (0, 0)]).mean(axis=1) == pytest.approx([0.8, 0.3], abs=0.04)
