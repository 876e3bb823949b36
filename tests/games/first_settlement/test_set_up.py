"""The set-up, and staged positions."""

import itertools

import pytest

import colonialab as cl
from tests.games.first_settlement.staged import colony, hand, pass_until
from tests.playing import move_ids, play


def new(players=1, seed=1, **more):
    return cl.new_game("first-settlement", players, seed, **more)


def offering(leader, **more):
    games = (new(seed=seed, **more) for seed in itertools.count())
    return next(game for game in games if f"keep:{leader}" in move_ids(game))


def test_a_colony_starts_with_ten_colonists_its_stock_and_a_die_of_food():
    first = colony(new(script={"victuals": [4]}))
    assert (first["colonists"], first["food"], first["stock"], first["season"]) == (10, 4, True, "winter")
    assert {colony(new(seed=seed))["food"] for seed in range(60)} == {1, 2, 3, 4, 5, 6}


def test_a_player_keeps_one_of_three_leaders_three_of_four_actions_and_two_of_four_builds():
    game = new()
    assert len(game.view(0)["choosing"]) == 3
    assert len(hand(pass_until(game, "opening-hand"))) == 4
    assert len(move_ids(pass_until(game, "opening-buildings"))) == 4
    view = pass_until(game, "site").view(0)
    assert (len(view["hand"]), len(colony(game)["leaders"])) == (5, 1)
    assert (len(view["discards"]["action"]), len(view["discards"]["build"])) == (1, 2)


@pytest.mark.parametrize(("leader", "sites"), [("soldier", 3), ("explorer", 4)])
def test_a_player_picks_one_of_three_sites_or_four_with_the_explorer(leader, sites):
    game = pass_until(play(offering(leader), f"keep:{leader}"), "site")
    moves = game.legal_moves()
    assert len({card for move in moves for card in move.args}) == 3 * sites
    assert colony(play(game, moves[1]))["site"] == list(moves[1].args)


def test_late_choosers_see_as_many_whole_sites_as_are_left():
    game, counts = new(6), []
    for _ in range(6):
        counts.append(len(move_ids(pass_until(game, "site"))))
        game.play(move_ids(game)[0])
    assert counts[3:] == [3, 2, 1]  # from 11, 8 and 5 cards


def test_the_highest_roll_goes_first_and_ties_roll_again():
    game = new(3, script={"first-player": [9, 2, 9, 3, 8]})
    order = []
    while game.round == 0:
        order.append(game.decision.player)
        game.play(move_ids(game)[0])
    assert list(dict.fromkeys(order)) == [2, 0, 1]
    assert next(event.player for event in game.log if event.rule == "time") == 2


def test_a_seat_sees_no_other_hand():
    game = pass_until(new(2, colonists=50), "hand-limit")
    rival = 1 - game.decision.player
    seen = str([game.view(rival), game.view(None), [e.data for e in game.log if rival in (e.seen_by or [rival])]])
    public = {card for event in game.log if "discard" in event.text for card in event.data["cards"]}
    assert [card for card in hand(game, 1 - rival) if f"'{card}'" in seen and card not in public] == []


@pytest.mark.parametrize(
    ("staging", "message"),
    [
        ({"start": {"rond": 2}}, "Did you mean 'round'"),
        ({"start": {"round": 21}}, "from 1 to 20"),
        ({"start": {"colonies": [{}, {}]}}, "1 is the most"),
        ({"start": {"colonies": [{"colonists": 0}]}}, "colonists in colony 0 must be"),
        ({"start": {"colonies": [{"hand": ["corn"]}]}}, "Unknown card for hand 'corn'"),
        ({"start": {"colonies": [{"hand": ["docks"], "buildings": ["docks"]}]}}, "'docks' too often"),
        ({"start": {"colonies": [{"fields": 3}]}}, "No colony has fields as winter begins"),
        ({"start": {"colonies": [{"storm": True}]}}, "none in round 1"),
        ({"start": {"colonies": {1, 2}}}, "may hold only"),
        ({"script": {"ship": [11]}}, "from 1 to 10"),
        ({"script": {"raid": ["massacre"]}}, "Each raid draw must be a list"),
        ({"script": {"raids": []}}, "Did you mean 'raid'"),
    ],
)
def test_an_impossible_staging_is_refused_with_the_reason(staging, message):
    with pytest.raises(cl.SetupError, match=message):
        new(**staging)
