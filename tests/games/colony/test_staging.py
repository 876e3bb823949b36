"""Staged positions: any that play can reach, and none that it cannot."""

import pytest

import colonialab as cl
from colonialab.games.colony.designs import DIALS
from tests.games.colony.staged import figures, seat, staged
from tests.playing import mostly_greedy, move_ids


def position(state):
    def fields(ship):
        lists = {name: list(getattr(ship, name)) for name in ("hand", "shown", "deck", "discards", "parts", "used")}
        counts = {name: getattr(ship, name) for name in ("distance", "builds", "recovered")}
        dials = dict(zip(DIALS, ship.dials, strict=True))
        return {**lists, **counts, **dials, "slot_cards": list(ship.parts.values()), "dead": bool(ship.death)}

    cards = [{name: value for name, value in each._asdict().items() if value is not None} for each in state.in_play]
    order = {name: getattr(state, name) for name in ("round", "first", "active")}
    return {**order, "ships": [fields(ship) for ship in state.ships], "in_play": cards}


@pytest.mark.parametrize("players", [2, 4, 6])
def test_every_turn_of_a_game_can_be_staged(players):
    game, choose = cl.new_game("colony", players, players), mostly_greedy(players, 5)
    while not game.over:
        if game.decision.kind == "turn":
            twin = cl.new_game("colony", players, 0, start=position(game._runner.state))
            assert (twin.view(game.decision.player), move_ids(twin)) == (
                game.view(game.decision.player),
                move_ids(game),
            )
        game.play(choose(game))


def test_what_is_not_named_is_dealt_within_a_players_share():
    game = staged(seat("harvest muster", parts="greenhouse"), seat(), seat(deck="storm", deck_size=4))
    assert [figures(game, "hand_size deck_size", each) for each in range(3)] == [(2, 37), (6, 34), (6, 4)]


def test_without_a_hand_the_round_starts_with_its_draw():
    game = staged(seat(deck="harvest muster compact"), seat(), start={"round": 4, "first": 1})
    assert (game.round, game.decision.player, game.view(0)["hand"]) == (4, 1, ["harvest", "muster", "compact"])


TWO = ["harvest", "muster"]
DEAD = {"dead": True, "food": 0}


@pytest.mark.parametrize(
    ("start", "reason"),
    [
        ({"ships": [{"hand": ["mutiny"] * 3}]}, "more of 'mutiny' than the 2"),
        ({"ships": [{"hand": ["mutinee"]}]}, "Did you mean 'mutiny'"),
        ({"ships": [{"food": 0}]}, "has food at 0"),
        ({"ships": [{"food": 10}]}, "from 0 to 9"),
        ({"ships": [{**DEAD, "hand": TWO}]}, "dead, so it can have no hand"),
        ({"ships": [{"dead": True, "deck": TWO}]}, "a dial at 0 or an empty deck"),
        ({"ships": [DEAD, DEAD]}, "Every ship"),
        ({"ships": [DEAD], "first": 0}, "cannot go first"),
        ({"ships": [{"hand": ["harvest"]}]}, "takes two cards"),
        ({"ships": [{"hand": TWO, "shown": ["storm"]}]}, "not in its hand"),
        ({"ships": [{"deck_size": 61}]}, "has 61 cards, but each player is dealt 60"),
        ({"ships": [{"parts": ["workshop"] * 2}]}, "same part twice"),
        ({"ships": [{"parts": ["harvest"]}]}, "Unknown ship part"),
        ({"ships": [{"hand": TWO, "used": ["greenhouse"]}]}, "not one to use once a round"),
        ({"ships": [{"builds": 0}]}, "round has not begun"),
        ({"in_play": [{"card": "harvest"}]}, "not a card that remains"),
        ({"in_play": [{"card": "homesick"}]}, "cannot have played it on ship 0"),
        ({"in_play": [{"card": "run-dark", "target": 1}]}, "cannot have played it on ship 1"),
        ({"in_play": [{"card": "run-dark", "until": 5}], "active": 0}, "until in in_play .* from 1 to 2"),
        ({"in_play": [{"card": "long-sleep"}]}, "has not begun"),
        ({"in_play": [{"card": "run-dark", "owner": 1}], "ships": [{}, DEAD]}, "is dead"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(start, reason):
    with pytest.raises(cl.SetupError, match=reason):
        cl.new_game("colony", 2, 1, start=start)
