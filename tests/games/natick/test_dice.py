"""Divide and choose, the events, and collecting."""

import pytest

from tests.games.natick.staged import (
    ACE,
    ADVANTAGE,
    HARVEST,
    NULL,
    RAID,
    TOURNAMENT,
    TOWN,
    TWO_VILLAGES,
    asked,
    coins,
    colony,
    keep,
    moves,
    staged,
)
from tests.playing import move_ids, play

TRADER, KNIGHT = {"traders": ["right-1"]}, {"knights": ["center:above"]}


def test_the_passive_player_divides_and_the_active_player_chooses():
    game = staged(dice=(2, 3, 4, 5))
    assert asked(game) == (1, "divide")
    assert len(move_ids(game)) == 2**4 // 2
    game.play("divide:2:3")
    assert asked(game) == (0, "choose")
    game.play("choose:second")
    assert coins(game, 0) == {"grain-4": 1, "iron-5": 1}
    assert coins(game, 1) == {"iron-2": 1, "grain-3": 1}


def test_a_set_may_be_empty():
    game = play(staged(dice=(2, 3, 4, 5)), "divide", "choose:first")
    assert coins(game, 0) == {} and len(coins(game, 1)) == 4


def test_dice_that_look_alike_are_not_told_apart():
    assert move_ids(staged(dice=(4, 4, 4, 4))) == ["divide", "divide:4", "divide:4:4"]


@pytest.mark.parametrize("face", [ACE, NULL])
def test_each_suit_has_its_event_on_the_ace_and_the_null(face):
    mine = {**TOWN, **TRADER, **KNIGHT, "coins": {"grain-4": 3, "iron-5": 3}}
    for place, event in enumerate(["harvest", "advantage", "tournament", "raid"]):
        dice = [face if each == place else 2 for each in range(4)]
        assert staged(mine, dice=dice).view(0)["dice"] == ["2", "2", "2", event]


def test_events_that_affect_nobody_are_set_aside():
    view = staged(dice=(ACE, ACE, ACE, ACE)).view(0)
    assert (view["dice"], view["aside"]) == (["harvest"], ["advantage", "raid", "tournament"])


def test_the_view_says_what_each_set_would_give_each_player():
    game = staged({**TWO_VILLAGES, "coins": {"stone-3": 2}}, dice=(3, 3, 2, ACE))
    assert colony(game, 0)["outlook"]["33"] == {"stone": 1, "wood": 2}
    assert colony(game, 1)["outlook"]["23"] == {"iron": 1, "grain": 1}


def test_each_die_produces_on_every_region_with_its_number_up_to_three():
    game = keep(staged({**TWO_VILLAGES, "coins": {"stone-3": 2}}, dice=(3, 3, 5, 5)), "3", "3")
    assert coins(game) == {"stone-3": 3, "wood-3": 2}


def test_a_class_may_let_regions_hold_more():
    assert coins(keep(staged(dice=(2, 2, 2, 2), region_limit=4), *"2222")) == {"wood-2": 4}


def test_the_active_player_collects_first_when_the_pool_runs_short():
    mine = {**TWO_VILLAGES, "coins": {"wood-3": 3}}
    game = keep(staged(mine, {"coins": {"wood-5": 1}}, dice=(2, 2, 5, 5)), "2", "2")
    assert (coins(game, 0), coins(game, 1)) == ({"wood-2": 2, "wood-3": 3}, {"wood-5": 1})


def test_the_owner_chooses_which_region_gets_the_last_coin():
    mine = {**TWO_VILLAGES, "coins": {"wood-2": 1, "wood-3": 1}}
    game = keep(staged(mine, {"coins": {"wood-5": 3}}, dice=(2, 3, 4, 4)), "2", "3")
    assert asked(game) == (0, "shortage") and set(move_ids(game)) == {"receive:wood-2", "receive:wood-3"}
    assert coins(play(game, "receive:wood-3")) == {"wood-2": 1, "wood-3": 2, "stone-3": 1}


def test_rich_harvest_adds_any_coin_that_has_room_and_is_in_the_pool():
    mine = {**TWO_VILLAGES, "coins": {"wood-2": 3, "grain-4": 3}}
    game = keep(staged(mine, {"coins": {"wood-5": 3}}, dice=HARVEST), "harvest")
    assert set(move_ids(game)) == {"receive:stone-3", "receive:iron-5"}
    assert "full" in game.decision.why_not("receive:grain-4")
    assert "no wood left" in game.decision.why_not("receive:wood-3")
    assert coins(play(game, "receive:iron-5"))["iron-5"] == 1


def test_trade_advantage_takes_one_coin_and_gives_one():
    mine = {**TRADER, "coins": {"wood-2": 3, "grain-4": 1, "iron-5": 1}}
    theirs = {**TRADER, "coins": {"wood-5": 3, "stone-4": 1, "iron-2": 3}}
    game = keep(staged(mine, theirs, dice=ADVANTAGE), "advantage")
    assert set(move_ids(game)) == {"take:stone-4", "take:iron-2", "decline"}
    game.play("take:stone-4")
    assert set(move_ids(game)) == {"pay:grain-4", "pay:stone-3"}
    game.play("pay:grain-4")
    assert coins(game, 0) == {"wood-2": 3, "stone-3": 1, "iron-5": 1}
    assert coins(game, 1) == {"wood-5": 3, "grain-3": 1, "iron-2": 3}


def test_trade_advantage_needs_a_coin_to_give():
    game = keep(staged(TRADER, {"coins": {"stone-4": 1}}, dice=ADVANTAGE), "advantage")
    assert asked(game) == (0, "trade") and coins(game) == {}


def test_a_tournament_takes_one_coin_for_which_there_is_room():
    theirs = {**KNIGHT, "coins": {"stone-4": 1, "iron-2": 2}}
    game = keep(staged({**KNIGHT, "coins": {"iron-5": 3}}, theirs, dice=TOURNAMENT), "tournament")
    assert move_ids(game) == ["take:stone-4", "decline"]
    game.play("take:stone-4")
    assert coins(game, 0) == {"iron-5": 3, "stone-3": 1} and "stone-4" not in coins(game, 1)


@pytest.mark.parametrize(
    ("event", "dice", "one", "two"),
    [
        ("advantage", ADVANTAGE, TRADER, {"roads": ["left", "right"], "traders": ["left-1", "right-1"]}),
        ("tournament", TOURNAMENT, KNIGHT, {"knights": ["center:above", "center:below"]}),
    ],
)
def test_an_event_needs_as_many_pawns_as_the_rival_has_and_may_be_declined(event, dice, one, two):
    def meet(mine, theirs):
        theirs = {**TOWN, **theirs, "coins": {"stone-4": 1}}
        return keep(staged({**mine, "coins": {"grain-4": 1}}, theirs, dice=dice), event)

    assert asked(meet({}, one)) == asked(meet(one, two)) == (0, "trade")
    assert asked(meet(one, {})) == asked(meet(one, one)) == (0, event)
    assert coins(play(meet(one, one), "decline")) == {"grain-4": 1}


def test_raiders_take_half_rounded_down_and_the_owner_picks_the_coins():
    game = keep(staged({"coins": {"wood-2": 3, "stone-3": 3, "grain-4": 1}}, dice=RAID), "raid")
    play(game, "pay:grain-4", "pay:wood-2", "pay:stone-3")
    assert coins(game) == {"wood-2": 2, "stone-3": 2} and game.decision.kind == "build"


def test_raiders_strike_only_who_gets_the_die_and_come_before_collecting():
    mine, theirs = {"coins": {"wood-2": 3, "stone-3": 2}}, {"coins": {"grain-3": 3, "iron-2": 3}}
    game = keep(staged(mine, theirs, dice=RAID), "raid", "5")
    assert sum(coins(game, 0).values()) == 5 + 1 and sum(coins(game, 1).values()) == 6 + 2


@pytest.mark.parametrize(("side", "guarded"), [("above", {"stone-3", "wood-2"}), ("below", {"grain-4", "iron-5"})])
def test_a_knight_guards_the_two_regions_on_its_side(side, guarded):
    game = staged({"knights": [f"center:{side}"], "coins": dict.fromkeys(guarded, 3)}, dice=RAID)
    assert {region for region, at in colony(game)["regions"].items() if at["guarded"]} == guarded
    assert game.view(0)["aside"] == ["raid"]


def test_a_raid_that_strikes_takes_half_of_the_guarded_coins_too():
    game = keep(staged({**KNIGHT, "coins": {"wood-2": 2, "grain-4": 3, "iron-5": 3}}, dice=RAID), "raid")
    play(game, "pay:wood-2", "pay:wood-2", "pay:grain-4", "pay:iron-5")
    assert coins(game) == {"grain-4": 2, "iron-5": 2}


def test_a_player_orders_their_own_events():
    mine, theirs = {"coins": {"wood-2": 3, "stone-3": 2}}, {"coins": {"grain-3": 3, "iron-2": 3}}
    game = keep(staged(mine, theirs, dice=(ACE, 5, 5, ACE)), "harvest", "raid")
    assert moves(game, "event") == {"event:harvest", "event:raid"}
    assert sum(coins(play(game.copy(), "event:raid", "receive:iron-5")).values()) == 6
    assert asked(play(game, "event:harvest", "receive:iron-5")) == (0, "raid")


def test_no_order_is_asked_for_when_raiders_cannot_strike_either_way():
    game = staged({"coins": {"wood-2": 3}}, {"coins": {"grain-3": 3, "iron-2": 3}}, dice=(ACE, 5, 5, ACE))
    assert asked(keep(game, "harvest", "raid")) == (0, "harvest")


def test_the_active_players_events_come_first():
    game = keep(staged({}, KNIGHT, dice=(ACE, 5, ACE, 5)), "harvest")
    game.play("receive:grain-4")
    assert asked(game) == (1, "tournament") and "take:grain-4" in move_ids(game)
