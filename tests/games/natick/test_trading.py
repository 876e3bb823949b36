"""Trades with the pool, by a trader, and between the players."""

from tests.games.natick.staged import TOWN, TWO_VILLAGES, asked, building, coins, moves, skip_dice
from tests.playing import move_ids, play

TRADER = {"traders": ["right-1"]}
"""Between Wood 2 and Iron 5."""


def offer(game, give, ask):
    return play(game, "offer", *(f"give:{each}" for each in give), "done", *(f"ask:{each}" for each in ask), "done")


def test_three_alike_from_any_regions_buy_one_of_another_resource_that_has_room():
    game = building({"wood-2": 2, "wood-3": 1, "stone-3": 2, "iron-5": 3}, TWO_VILLAGES)
    assert moves(game, "pool") == {"pool:wood", "pool:iron"}
    game.play("pool:wood")
    assert set(move_ids(game)) == {"receive:stone-3", "receive:grain-4"}
    assert "wood for wood" in game.decision.why_not("receive:wood-3")
    assert coins(play(game, "receive:grain-4")) == {"stone-3": 2, "grain-4": 1, "iron-5": 3}


def test_no_trade_is_offered_with_nothing_to_buy():
    game = building(dict.fromkeys(("wood-2", "stone-3", "grain-4", "iron-5"), 3), TRADER, raid_threshold=30)
    assert not any(moves(game, verb) for verb in ("pool", "swap", "sell", "offer"))


def test_a_class_may_change_the_pools_price():
    assert coins(play(building({"wood-2": 2}, pool_rate=2), "pool:wood", "receive:iron-5")) == {"iron-5": 1}


def test_a_trader_swaps_one_for_one_between_its_two_regions():
    game = building({"wood-2": 1, "grain-4": 2}, TRADER)
    assert moves(game, "swap") == {"swap:wood-2"} and moves(game, "sell") == set()
    assert coins(play(game, "swap:wood-2")) == {"iron-5": 1, "grain-4": 2}


def test_a_trader_sells_two_from_one_of_its_regions_for_any_other_resource():
    game = play(building({"iron-5": 2}, TRADER), "sell:iron-5")
    assert set(move_ids(game)) == {"receive:wood-2", "receive:stone-3", "receive:grain-4"}
    assert coins(play(game, "receive:stone-3")) == {"stone-3": 1}


def test_a_trader_cannot_move_a_coin_between_regions_of_one_resource():
    mine = {**TWO_VILLAGES, "below": ["grain-4", "iron-5", "wood-4"], "roads": ["right"], "traders": ["right-3"]}
    assert "two different resources" in building({"wood-3": 1}, mine).decision.why_not("swap:wood-3")


def test_a_traders_coin_must_be_in_the_pool():
    mine = {**TWO_VILLAGES, **TRADER}
    game = building({"wood-3": 3, "iron-5": 1}, mine, {"coins": {"wood-5": 2}})
    assert "no wood left" in game.decision.why_not("swap:iron-5")


def test_each_trader_trades_once_a_turn():
    mine = {**TOWN, "roads": ["left", "right"], "traders": ["left-1", "right-1"]}
    game = play(building({"wood-2": 3, "stone-3": 1}, mine), "swap:wood-2")
    assert moves(game, "swap") == {"swap:stone-3"} and "already traded" in game.decision.why_not("sell:wood-2")
    skip_dice(play(skip_dice(play(game, "done")), "done"))
    assert "sell:wood-2" in move_ids(game)


def test_a_trader_trades_in_the_turn_it_is_hired():
    assert coins(play(building({"wood-2": 3, "grain-4": 2}), "trader:right-1", "swap:wood-2")) == {"iron-5": 1}


def test_players_trade_what_they_agree_on():
    game = offer(building({"stone-3": 2, "iron-5": 1}), ["stone", "stone", "iron"], ["wood"])
    assert asked(game) == (1, "answer")
    assert coins(play(game.copy(), "decline")) == {"stone-3": 2, "iron-5": 1}
    game.play("accept")
    assert (coins(game, 0), coins(game, 1)) == ({"wood-2": 1}, {"stone-4": 2, "iron-2": 1})


def test_the_receiver_chooses_the_region():
    game = play(offer(building({"stone-3": 1}, TWO_VILLAGES), ["stone"], ["wood"]), "accept")
    assert asked(game) == (0, "receive") and coins(play(game, "receive:wood-3")) == {"wood-3": 1}


def test_an_offer_gives_something_and_asks_for_something_else_that_fits():
    game = play(building({"stone-3": 1, "iron-5": 3}), "offer")
    assert set(move_ids(game)) == {"give:stone", "give:iron"}
    assert set(move_ids(play(game, "give:stone", "done"))) == {"ask:wood", "ask:grain"}


def test_an_offer_fails_if_the_partner_lacks_the_coins_or_the_room():
    game = building({"stone-3": 1, "iron-5": 1}, theirs={"coins": {"iron-2": 3}})
    for give, ask in (("stone", "grain"), ("iron", "wood")):
        offer(game, [give], [ask])
        assert asked(game) == (0, "trade") and coins(game) == {"stone-3": 1, "iron-5": 1}


def test_a_turn_has_at_most_three_offers():
    game = building({"stone-3": 1})
    for _ in range(3):
        offer(game, ["stone"], ["wood"]).play("decline")
    assert "three offers" in game.decision.why_not("offer")


def test_a_class_may_switch_off_trade_between_players():
    assert "switched off" in building({"stone-3": 1}, trading=False).decision.why_not("offer")
