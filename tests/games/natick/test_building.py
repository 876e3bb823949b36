"""Roads, villages, towns, scouts, traders and knights, and the end of the game."""

import pytest

from tests.games.natick.staged import TOWN, TWO_VILLAGES, asked, building, coins, colony, moves, skip_dice, where
from tests.playing import move_ids, play

ROAD = {"wood-2": 1, "stone-3": 2}
VILLAGE = {"wood-2": 1, "stone-3": 1, "grain-4": 1, "iron-5": 1}
TOWN_COST = {"grain-4": 2, "iron-5": 3}
TRADER = {"wood-2": 2, "grain-4": 2}
KNIGHT = {"stone-3": 2, "iron-5": 2}
PAWNS = TRADER | KNIGHT
STACK = {"stack": ["grain-2", "iron-4"]}
FULL_PAIR = {**TWO_VILLAGES, "below": ["grain-4", "iron-5", "iron-3"]}
THEIR_PAIR = {"above": ["stone-4", "wood-5", "wood-4"], "below": ["grain-3", "iron-2", "iron-4"]}


@pytest.mark.parametrize(
    ("move", "cost", "points"),
    [
        ("road:left-1", ROAD, 1),
        ("village:right-2", VILLAGE, 2),
        ("town:center", TOWN_COST, 2),
        ("trader:right-1", TRADER, 2),
        ("knight:center:below", KNIGHT, 2),
    ],
)
def test_each_thing_costs_exactly_its_price_and_scores_its_points(move, cost, points):
    game = play(building(cost), move)
    assert coins(game) == {} and game.scores()[0] == points
    assert game.view(0)["pool"] == {"wood": 5, "stone": 6, "grain": 6, "iron": 6}
    for region, count in cost.items():
        reason = building({**cost, region: count - 1}).decision.why_not(move)
        assert reason.endswith(f"You still lack 1 \N{MULTIPLICATION SIGN} {region[:-2]}.")


def test_a_class_may_change_a_cost():
    assert coins(play(building({"iron-5": 2}, town_grain=0, town_iron=1), "town:center")) == {"iron-5": 1}


def test_the_owner_chooses_which_region_pays_only_if_it_matters():
    game = play(building({**ROAD, "wood-3": 1}, TWO_VILLAGES), "road:left-1")
    assert asked(game) == (0, "pay") and coins(play(game, "pay:wood-3")) == {"wood-2": 1}
    game = play(building({"wood-2": 1, "wood-3": 1, "grain-4": 2}, TWO_VILLAGES), "trader:right-1")
    assert asked(game) == (0, "trade") and coins(game) == {}


def test_one_road_lies_between_settlements_and_a_village_needs_it():
    game = building({**VILLAGE, "stone-3": 2})
    assert moves(game, "road") == {"road:left-1"} and moves(game, "village") == {"village:right-2"}
    assert "open end of a road" in game.decision.why_not("village:left-2")


def test_a_village_brings_one_region_for_either_empty_corner():
    game = play(building(VILLAGE, start=STACK), "village:right-2")
    assert move_ids(game) == ["place:above", "place:below"] and "Grain 2" in game.decision.prompt
    game.play("place:below")
    assert where(game, "grain-2") == (3, "below") and len(colony(game)["regions"]) == 5


@pytest.mark.parametrize(("move", "cost"), [("road:right-3", ROAD), ("town:right-2", TOWN_COST)])
def test_a_road_or_a_town_fills_an_empty_corner(move, cost):
    assert where(play(building(cost, TWO_VILLAGES, start=STACK), move), "grain-2") == (3, "below")


@pytest.mark.parametrize(("move", "cost"), [("road:left-1", ROAD), ("town:center", TOWN_COST)])
def test_a_road_or_a_town_with_no_empty_corner_brings_no_region(move, cost):
    assert len(colony(play(building(cost, TWO_VILLAGES), move))["regions"]) == 5


def test_a_village_may_become_a_town_in_the_turn_it_is_built():
    game = building({**VILLAGE, "grain-4": 3, "iron-5": 3}, town_iron=2)
    play(game, "village:right-2", "draw", "place:above", "town:right-2")
    assert colony(game)["settlements"] == [[0, "village"], [2, "town"]] and len(colony(game)["regions"]) == 6


def test_a_scout_is_paid_one_grain_before_any_region_is_seen_and_picks_from_the_stack():
    game = play(building({**ROAD, "grain-4": 1}, TWO_VILLAGES, start=STACK), "road:right-3")
    assert move_ids(game) == ["draw", "scout"] and "Grain 2" not in game.decision.prompt
    game.play("scout")
    assert coins(game) == {} and len(move_ids(game)) == 16 - 9
    assert where(play(game, "pick:stone-5"), "stone-5") == (3, "below")


def test_the_stack_is_shuffled_after_a_scout():
    order = ["grain-2", "grain-5", "iron-3", "iron-4", "stone-2", "stone-5", "wood-4"]
    game = building({**ROAD, "grain-4": 1}, TWO_VILLAGES, start={"stack": order})
    stack = play(game, "road:right-3", "scout", "pick:wood-4")._runner.state.stack
    assert sorted(stack) == order[:-1] != list(stack)


def crowded(cost, last_region):
    """Seven tiles stand. With `last_region` in play the stack is empty, and without it that is the one region left."""
    mine = {
        "settlements": ["village", "town", "village"],
        "above": ["stone-3", "wood-2", "wood-3", "grain-2"],
        "below": ["grain-4", "iron-5", "iron-3", last_region],
    }
    theirs = {
        "settlements": ["village", "town", "town"],
        "roads": ["right"],
        "above": ["stone-4", "wood-5", "wood-4", "stone-2"],
        "below": ["grain-3", "iron-2", "iron-4", "stone-5"],
    }
    if last_region:
        mine["roads"] = ["right"]
    return building(cost, mine, theirs)


def test_no_scout_is_offered_for_the_last_region():
    game = play(crowded({**ROAD, "grain-4": 1}, None), "road:right-5")
    assert where(game, "grain-5") == (5, "below") and coins(game) == {"grain-4": 1}


def test_with_an_empty_stack_building_goes_on_without_regions():
    game = play(crowded({**VILLAGE, "grain-4": 2}, "grain-5"), "village:right-6")
    assert asked(game) == (0, "trade") and game.scores()[0] == 5 and len(colony(game)["regions"]) == 8


def test_settlements_and_open_roads_share_eight_tiles():
    assert "road:left-1" in move_ids(crowded(ROAD, None))
    assert "All eight tiles" in crowded(ROAD, "grain-5").decision.why_not("road:left-1")


def test_a_town_frees_one_of_the_four_villages():
    theirs = {**THEIR_PAIR, "settlements": ["village", "village"]}
    game = building({**VILLAGE, "grain-4": 3, "iron-5": 3, "iron-3": 1}, {**FULL_PAIR, "roads": ["left"]}, theirs)
    assert "All four villages" in game.decision.why_not("village:left-2")
    play(game, "town:center", "pay:iron-5", "pay:iron-5", "pay:iron-5")
    assert "village:left-2" in move_ids(game)


def test_there_are_only_four_towns():
    mine = {
        "settlements": ["town", "town", "village"],
        "above": ["stone-3", "wood-2", "wood-3", "grain-2"],
        "below": ["grain-4", "iron-5", "iron-3"],
    }
    game = building(TOWN_COST, mine, {**THEIR_PAIR, "settlements": ["town", "town"]})
    assert "All four towns" in game.decision.why_not("town:right-4")


def test_a_village_has_room_for_one_pawn_and_a_town_for_two():
    game = play(building(PAWNS), "knight:center:above")
    assert "only one trader or knight" in game.decision.why_not("trader:right-1")
    assert play(building(PAWNS, TOWN), "knight:center:above", "trader:right-1").scores()[0] == 4
    full = {**TOWN, "knights": ["center:above"], "traders": ["right-1"]}
    assert moves(building(PAWNS, full), "knight") == set()


def test_a_trader_needs_a_road_and_counts_against_both_its_neighbors():
    game = building(PAWNS, TWO_VILLAGES)
    assert moves(game, "trader") == {"trader:right-1"} and len(moves(game, "knight")) == 4
    assert moves(play(game, "trader:right-1"), "knight") == set()


def test_a_trader_on_an_open_road_fills_the_village_built_there():
    game = building({**VILLAGE, "stone-3": 3, "iron-5": 3}, {**TOWN, "traders": ["right-1"]})
    play(game, "village:right-2", "place:above")
    assert moves(game, "knight") == {"knight:center:above", "knight:center:below"}


def test_both_players_share_four_pawns():
    mine = {**TWO_VILLAGES, "settlements": ["town", "village"], "knights": ["center:above", "center:below"]}
    game = building(KNIGHT, mine, {**TOWN, "knights": ["center:above"], "traders": ["right-1"]})
    assert "All four pawns" in game.decision.why_not("knight:right-2:above")


SIX = {**FULL_PAIR, "settlements": ["town", "town"], "knights": ["center:above", "center:below"]}


def test_the_second_player_gets_a_last_turn():
    game = play(building(KNIGHT, SIX), "knight:right-2:above", "done")
    assert not game.over and game.scores() == [7, 1] and game.view(0)["active"] == 1
    assert play(skip_dice(game), "done").over and game.winners() == [0]


def test_the_game_ends_when_the_second_player_finishes_a_turn_with_seven():
    game = play(building(KNIGHT, SIX, start={"first": 1, "active": 0}), "knight:right-2:above")
    assert not game.over
    assert play(game, "done").over and game.winners() == [0]


def test_six_points_do_not_end_the_game():
    assert play(skip_dice(play(building({}, SIX), "done")), "done").round == 2


def test_the_last_turn_can_overtake():
    game = building(
        TOWN_COST | {"wood-2": 2}, {}, TOWN, start={"first": 1, "active": 0}, points_to_win=2, trader_grain=0
    )
    assert play(game, "town:center", "trader:right-1", "done").winners() == [0] and game.scores() == [3, 2]


@pytest.mark.parametrize(("spare", "winners"), [(0, [1]), (1, [0, 1]), (2, [0])])
def test_equal_points_go_to_the_most_coins_and_then_to_a_draw(spare, winners):
    """Seat 1 ends with the 1 wood that it has just collected."""
    game = building({**TOWN_COST, "wood-2": spare}, {}, TOWN, start={"first": 1, "active": 0}, points_to_win=2)
    assert play(game, "town:center", "done").scores() == [2, 2] and game.winners() == winners
