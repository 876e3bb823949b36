"""The rulebook's example of play. Its figure is lost, so this is a position that fits all that its text says."""

from tests.games.natick.staged import ACE, NULL, asked, coins, colony, keep, moves, skip_dice, staged
from tests.playing import play

LOWER = {
    "settlements": ["village", "village", "village"],
    "roads": ["right"],
    "above": ["stone-3", "wood-2", "wood-3", "grain-2"],
    "below": ["grain-4", "iron-5", "stone-2", "grain-5"],
    "knights": ["center:above"],
    "coins": {"stone-3": 1, "wood-3": 2, "grain-4": 2, "iron-5": 1},
}
UPPER = {
    "settlements": ["town", "village"],
    "roads": ["right"],
    "above": ["stone-4", "wood-5", "wood-4"],
    "below": ["grain-3", "iron-2", "iron-4"],
    "knights": ["center:above"],
    "traders": ["right-1"],
    "coins": {"grain-3": 2, "iron-2": 3},
}
ROLL = (2, 4, ACE, NULL)


def test_the_upper_player_leads_five_to_four():
    assert staged(LOWER, UPPER).scores() == [4, 5]


def test_with_five_unguarded_each_the_raid_is_set_aside():
    game = staged(LOWER, UPPER, ROLL)
    assert [colony(game, seat)["unguarded"] for seat in (0, 1)] == [5, 5]
    assert (game.view(0)["dice"], game.view(0)["aside"]) == (["2", "4", "tournament"], ["raid"])


def test_either_could_use_the_tournament_but_only_the_upper_player_trade_advantage():
    game = staged(LOWER, UPPER, ROLL)
    assert colony(game, 0)["events"] == ["harvest", "tournament"]
    assert colony(game, 1)["events"] == ["harvest", "advantage", "tournament"]


def test_if_the_lower_player_takes_the_tournament_all_three_of_her_fours_produce():
    game = play(staged(LOWER, UPPER, ROLL), "divide:4", "choose:second", "decline")
    assert coins(game, 1) == {**UPPER["coins"], "stone-4": 1, "wood-4": 1, "iron-4": 1}


def test_if_he_takes_the_four_she_still_gains_more():
    upper = {**UPPER, "coins": {"grain-3": 2, "iron-2": 2, "iron-4": 1}}
    game = play(staged(LOWER, upper, ROLL), "divide:4", "choose:first", "take:stone-3")
    # He collects one and loses one. She takes one and collects one.
    assert [sum(coins(game, seat).values()) for seat in (0, 1)] == [6, 7]


def test_with_six_unguarded_the_raid_stays_but_strikes_only_through_its_set():
    game = staged({**LOWER, "coins": {**LOWER["coins"], "stone-2": 1}}, UPPER, ROLL)
    assert asked(keep(game.copy(), "raid")) == (0, "raid")
    keep(game, "tournament").play("decline")
    assert sum(coins(game).values()) == 7 and asked(game) == (0, "build")


def test_he_can_hire_a_trader_on_either_side_of_a_village_but_no_village_is_left():
    game = skip_dice(staged(LOWER, UPPER))
    assert moves(game, "trader") == {"trader:right-3", "trader:right-5"}
    assert "All four villages" in game.decision.why_not("village:right-6")
    assert coins(play(game, "trader:right-5")) == {"stone-3": 1, "iron-5": 1}
