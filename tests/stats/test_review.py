import colonialab as cl
from colonialab.stats.review import review
from tests.playing import GREEDY, finish

FS = "first-settlement"
CALM = {f"{phase}_draw": 0 for phase in ("blight", "spoil", "starve", "cold", "sick", "raid", "rebel", "hardship")}


def moments(game, seat=0):
    work, shares = review(game, seat), []
    try:
        while True:
            shares.append(next(work))
    except StopIteration as end:
        assert shares == sorted(shares) and all(0 <= share <= 1 for share in shares)
        return end.value


def test_passing_up_a_building_worth_25_is_named_with_the_better_move():
    start = {"colonies": [{"food": 40, "hand": ["lumber-mill"]}]}
    game = cl.new_game(FS, seed=1, seasons=1, start=start, **CALM)
    finish(game, lambda game: "done")
    first = moments(game)[0]
    assert (first.move, first.other, first.gain.value) == ("done", "build:lumber-mill", -25)
    assert game._at(first.count).decision.kind == "build"


def test_at_most_three_are_named_largest_first_and_each_clear_of_chance():
    game = finish(cl.new_game(FS, seed=1607, rules="classroom", seasons=4))
    found = moments(game)
    sizes = [abs(each.gain.value) for each in found]
    assert len(found) == 3 and sizes == sorted(sizes, reverse=True)
    assert all(each.gain.low * each.gain.high > 0 for each in found)


def test_a_choice_between_equals_does_not_stand_out():
    """There is Food for both, so it makes no difference who is fed first."""
    start = {"round": 17, "colonies": [{"hand": ["farmer", "soldier", "food", "food"]}]}
    game = cl.new_game("colonies", seed=1, rules="classroom", start=start)
    game.play(GREEDY.choose(game))
    assert moments(game) == []
