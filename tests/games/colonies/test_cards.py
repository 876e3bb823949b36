"""The five Threats, six Shipments and eight Events."""

import pytest

from tests.games.colonies.staged import colony, discards, gains, hand, owns, seat, staged, verbs
from tests.games.words import play
from tests.playing import move_ids

FULL_HAND = "food farmer miner wealth livestock forest mountains"


@pytest.mark.parametrize(
    ("threat", "victims"),
    [("disease", "farmer miner"), ("pirates", "wealth livestock"), ("warlike-tribe", "forest mountains")],
)
def test_a_threat_trashes_a_card_that_the_player_chooses_and_then_draws_one(threat, victims):
    game = play(staged(seat(f"{threat} {FULL_HAND}", "trader coast")), f"play:{threat}")
    assert move_ids(game) == [f"lose:{card}" for card in victims.split()]
    lost = victims.split()[0]
    assert set(hand(play(game, f"lose:{lost}")).split()) == {*FULL_HAND.split(), "trader"} - {lost}
    assert owns(game, lost) == 0


def test_crop_failure_takes_food_from_the_hand_only():
    game = play(staged(seat("crop-failure food food", "miner", granary=1)), "play:crop-failure")
    assert (hand(game), colony(game)["granary"]) == ("food miner", 1)


@pytest.mark.parametrize(
    ("threat", "card"),
    [("crop-failure", "food"), ("disease", "miner"), ("pirates", "wealth"), ("warlike-tribe", "coast")],
)
def test_a_threat_that_finds_nothing_still_draws_and_spares_that_card(threat, card):
    assert hand(play(staged(seat(threat, f"{card} farmer", livestock=1)), f"play:{threat}")) == card


def test_the_peaceful_tribe_discards_a_card_other_than_a_threat_and_draws_none():
    game = play(staged("peaceful-tribe pirates miner food"), "play:peaceful-tribe")
    assert move_ids(game) == ["discard:miner", "discard:food"]
    assert (hand(play(game, "discard:miner")), discards(game)) == ("food pirates", "miner")


def test_threats_come_first_in_any_order():
    game = staged("disease pirates farmer food wealth coast")
    assert move_ids(game) == ["play:disease", "play:pirates"]
    assert game.decision.why_not("end:0") == "First deal with the Disease in your hand."


def test_a_soldier_eats_and_may_act_before_threats_or_later():
    game = play(staged("disease soldier food"), "feed:soldier:hand")
    assert hand(game) == "disease" and {"combat", "explore", "reproduce"} <= verbs(game)
    assert (hand(play(game.copy(), "combat:soldier:disease:hand")), owns(game, "soldier")) == ("", 1)
    assert "work:soldier:coast" in move_ids(play(game, "play:disease"))


def test_a_threat_drawn_mid_turn_stops_all_but_combat_by_those_in_play():
    game = play(staged(seat("farmer food food wealth soldier coast", "disease")), "feed:farmer:hand play:wealth")
    assert move_ids(game) == ["play:disease", "combat:farmer:disease:hand"]


def test_a_soldier_comes_too_late_once_a_threat_is_played():
    assert move_ids(play(staged("pirates disease soldier food"), "play:pirates")) == ["play:disease"]


def test_supplies_gain_five_food_and_are_trashed():
    game = play(staged("supplies"), "play:supplies")
    assert (discards(game), owns(game, "supplies")) == ("food food food food food", 0)


def test_settlers_gain_the_top_three_people_and_are_trashed():
    game = play(staged("settlers", start={"population_deck": ["miner", "soldier", "trader"]}), "play:settlers")
    assert (discards(game), owns(game, "settlers")) == ("miner soldier trader", 0)


def test_horses_draw_three_and_come_round_again():
    game = play(staged("horses"), "play:horses")
    assert (hand(game), owns(play(game, "end:0"), "horses")) == ("coast farmland food", 1)


def test_livestock_stays_in_play_and_takes_any_number_of_workers():
    game = play(staged(seat("livestock", "miner trader food food food")), "play:livestock end:0")
    play(game, "feed:miner:hand feed:trader:hand work:miner:livestock work:trader:livestock")
    assert (colony(game)["livestock"], discards(game)) == (1, "food food")


def test_arms_trash_a_threat_that_was_played_or_discarded():
    game = play(staged(seat("disease arms", discards="pirates")), "play:disease play:arms")
    assert move_ids(game) == ["trash:disease:play", "trash:pirates:discards"]
    assert (owns(play(game, "trash:pirates:discards"), "pirates"), owns(game, "arms")) == (0, 1)


@pytest.mark.parametrize(("rules", "left"), [("printed", 0), ("classroom", 1)])
def test_classroom_rules_allow_no_force_against_the_peaceful_tribe(rules, left):
    armed = play(staged(seat("arms", discards="peaceful-tribe"), rules=rules), "play:arms")
    soldier = play(staged("soldier food peaceful-tribe", rules=rules), "feed:soldier:hand")
    assert (owns(armed, "peaceful-tribe"), "combat" in verbs(soldier)) == (left, not left)


def test_the_slaves_card_works_one_land_alone_with_no_food_or_bonus_and_is_not_population():
    game = play(staged("slaves farmland farmer food"), "feed:farmer:hand")
    assert "team" not in move_ids(game) and "explore:slaves:forest" not in move_ids(game)
    assert discards(play(game, "work:slaves:farmland")) == "food food"
    assert "work:slaves:farmland" not in move_ids(game)
    assert game.scores() == [2 + 3 * 2]  # two Farmers and three Lands
    assert discards(play(staged(seat("slaves", livestock=1)), "work:slaves:livestock")) == "food"


def test_a_deadly_roll_trashes_the_slaves_card():
    assert owns(play(staged("slaves forest", rolls=[1]), "work:slaves:forest"), "slaves") == 0


def test_a_bountiful_harvest_adds_one_wherever_work_gains_food():
    places = [("farmer", "farmland"), ("miner", "coast"), ("miner", "livestock"), ("miner", "forest", 2)]
    assert [gains(*place, event="bountiful-harvest")[0] for place in places] == [4, 3, 2, 3]
    assert gains("miner", "forest", 4, "bountiful-harvest") == (0, 1)


def test_a_harsh_winter_stops_every_gain_of_food_for_everyone():
    assert gains("farmer", "forest", 6, "harsh-winter") == (0, 1)
    game = play(staged("food", "supplies miner", event="harsh-winter"), "end:0 play:supplies cannibalize:miner")
    assert "food" not in hand(game, 1) + discards(game, 1)


@pytest.mark.parametrize(("roll", "wealth"), [(1, 1), (2, 1), (3, 3), (6, 4)])
def test_a_gold_rush_adds_one_wealth_in_the_mountains_whatever_the_roll(roll, wealth):
    assert gains("farmer", "mountains", roll, "gold-rush") == (0, wealth)
    assert gains("farmer", "forest", 4, "gold-rush") == (0, 1)


def test_trade_winds_give_one_free_trade_with_no_bonus():
    assert "free-offer" not in verbs(staged("coast", "food"))
    game = play(staged("trader food coast", "forest", event="trade-winds"), "feed:trader:hand")
    play(game, "free-offer:1 give:coast done ask:forest accept")
    assert (hand(game), discards(game), game.view(0)["ready"]) == ("forest", "", ["trader"])
    assert "free-offer" not in verbs(game) and "offer" in verbs(game)


def test_strife_stops_trading_and_shipping_but_not_shipment_cards():
    game = play(staged("trader food coast wealth horses", "food", event="strife-in-the-homeland"), "feed:trader:hand")
    assert not {"offer", "ship"} & verbs(game) and {"play:horses", "work:trader:coast"} <= set(move_ids(game))


def test_witch_trials_strike_once_after_the_effect_and_before_the_draw():
    game = staged(seat("disease pirates farmer miner", "trader food", "soldier"), event="witch-trials")
    assert move_ids(play(game, "play:disease lose:farmer")) == ["accuse:miner:hand", "accuse:soldier:discards"]
    assert (hand(play(game, "accuse:soldier:discards play:pirates")), owns(game, "soldier")) == ("food miner trader", 0)


def test_a_pilgrimage_adds_the_top_population_to_exploring():
    game = staged("miner food", event="pilgrimage", start={"population_deck": ["trapper"], "threat_deck": ["pirates"]})
    assert discards(play(game, "feed:miner:hand explore:miner:coast")) == "coast pirates trapper"


def test_vermin_send_every_granary_to_its_discard_pile():
    game = staged(seat("coast", granary=2), seat("coast", granary=1), event="vermin-infestation")
    assert [(colony(game, each)["granary"], discards(game, each)) for each in (0, 1)] == [(0, "food food"), (0, "food")]
