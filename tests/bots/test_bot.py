from collections import Counter

import pytest

import colonialab as cl
from tests.playing import advance, everything, finish

FS = "first-settlement"


def test_the_random_bot_is_even_handed_and_repeats_itself_for_a_seed():
    game = advance(cl.new_game(FS, seed=1), 1)
    counts = Counter(cl.bot("random", seed).choose(game) for seed in range(2000))
    assert set(counts) == set(game.legal_moves()) and all(430 < count < 570 for count in counts.values())
    bot = cl.bot("random", 3)
    assert len({bot.choose(game) for _ in range(20)}) == 1


def test_a_function_is_a_bot_and_its_imagining_leaves_the_game_alone():
    def one_step_ahead(seat):
        def outcome(move):
            game = seat.imagine()
            game.play(move)
            return game.scores()[seat.decision.player]

        return max(seat.decision.moves, key=outcome)

    game = advance(cl.new_game(FS, seed=1607), 5)
    before = everything(game)
    assert cl.bot(one_step_ahead).choose(game) in game.legal_moves()
    assert everything(game) == before


def test_a_bot_that_picks_an_illegal_move_is_reported_with_the_seed():
    with pytest.raises(cl.IllegalMoveError, match=r"chose 'fly'.*seed 42"):
        cl.bot(lambda seat: "fly").choose(cl.new_game(FS, seed=42))


def test_a_bot_has_no_move_in_a_finished_game():
    with pytest.raises(cl.IllegalMoveError, match="over"):
        cl.bot().choose(finish(cl.new_game(FS, seed=1)))
