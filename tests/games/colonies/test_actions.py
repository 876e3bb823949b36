"""The five actions, the four Lands and the six kinds of Population."""

import pytest

import colonialab as cl
from tests.games.colonies.staged import colony, discards, gains, hand, owns, seat, staged, verbs
from tests.games.words import play
from tests.playing import GREEDY, move_ids

PEOPLE = ("farmer", "soldier", "miner", "trader", "explorer", "trapper")
MOUNTAINS = {2: (0, 0), 3: (0, 2), 4: (0, 2), 5: (0, 2), 6: (0, 3), 7: (0, 3)}
FOREST = {2: (2, 0), 3: (2, 0), 4: (0, 1), 5: (0, 1), 6: (2, 1), 7: (2, 1)}


@pytest.mark.parametrize("worker", PEOPLE)
def test_only_a_farmer_gains_more_food_and_not_on_the_coast(worker):
    bonus = worker == "farmer"
    assert [gains(worker, land) for land in ("farmland", "livestock", "coast")] == [
        (2 + bonus, 0),
        (1 + bonus, 0),
        (2, 0),
    ]


@pytest.mark.parametrize(
    ("land", "expert", "table"), [("mountains", "miner", MOUNTAINS), ("forest", "trapper", FOREST)]
)
@pytest.mark.parametrize("worker", PEOPLE)
def test_a_roll_gives_what_the_land_says_and_a_one_kills_all_but_its_expert(land, expert, table, worker):
    for roll in range(1, 7):
        assert gains(worker, land, roll) == table.get(roll + (worker == expert), (0, 0))
    game = staged(f"{worker} food {land}", rolls=[1])
    before = owns(game, worker)
    assert owns(play(game, f"feed:{worker}:hand work:{worker}:{land}"), worker) == before - (worker != expert)


def test_a_worker_needs_a_land_and_plays_one_from_the_hand():
    game = play(staged("farmer food forest"), "feed:farmer:hand")
    assert game.decision.why_not("work:farmer:coast") == "You have no Coast in your hand or in play."
    assert play(game, "work:farmer:forest").view(0)["played"] == ["forest"]


def test_two_or_more_sent_together_gain_one_wealth_each_and_no_food():
    game = play(staged("farmer miner trader food food food farmland"), "feed:farmer:hand")
    assert "team" not in move_ids(game)
    assert discards(play(game.copy(), "feed:miner:hand team")) == "wealth wealth"
    play(game, "feed:miner:hand feed:trader:hand team send:farmer")
    assert "done" not in move_ids(game)
    assert discards(play(game.copy(), "send:miner send:trader")) == "wealth wealth wealth"
    assert play(game, "send:miner done").view(0)["ready"] == ["trader"]


def test_one_who_has_worked_cannot_join_a_team():
    game = staged("farmer miner food food farmland")
    assert "team" not in move_ids(play(game, "feed:farmer:hand work:farmer:farmland feed:miner:hand"))


@pytest.mark.parametrize(("worker", "cargo"), [("farmer", "horses"), ("trader", "arms horses")])
def test_shipping_sets_a_wealth_aside_for_good_and_gains_a_shipment_or_two_for_a_trader(worker, cargo):
    game = staged(f"{worker} food coast wealth", start={"shipment_deck": ["horses", "arms"]})
    play(game, f"feed:{worker}:hand ship:{worker}")
    assert (discards(game), colony(game)["shipped"], owns(game, "wealth")) == (cargo, 1, 0)
    assert game.view(0)["supply"]["wealth"] == 14


def test_a_played_wealth_is_shipped_first_and_none_from_the_discards():
    game = play(staged("farmer food coast wealth wealth"), "play:wealth feed:farmer:hand ship:farmer")
    assert (game.view(0)["played"], "wealth" in hand(game)) == (["coast"], True)
    game = play(staged(seat("farmer food coast", discards="wealth")), "feed:farmer:hand")
    assert "no Wealth to ship" in game.decision.why_not("ship:farmer")


def test_a_short_supply_gives_what_it_has():
    assert gains("farmer", "mountains", 6, wealth_supply=1) == (0, 1)
    assert gains("farmer", "farmland", food_supply=0) == (1, 0)  # the Food just eaten went back to the supply


def test_exploring_gains_a_land_and_the_top_threat():
    game = staged("miner food", start={"threat_deck": ["pirates", "disease"]})
    assert discards(play(game, "feed:miner:hand explore:miner:forest")) == "forest pirates"


def test_an_explorer_picks_one_of_three_threats_and_puts_the_rest_back_in_order():
    top = {"threat_deck": ["pirates", "disease", "crop-failure", "warlike-tribe"]}
    game = play(staged("explorer miner food food", "food", start=top), "feed:explorer:hand explore:explorer:forest")
    assert move_ids(game) == ["take:pirates", "take:disease", "take:crop-failure"]
    assert discards(play(game, "take:disease")) == "disease forest"
    assert [game.view(seat)["next_threats"] for seat in (0, 1)] == [["pirates", "crop-failure"], []]
    for each in (cl.Seat(game, 0).imagine(), game):
        assert discards(play(each, "feed:miner:hand explore:miner:coast")) == "coast disease forest pirates"


def test_reproducing_gains_from_the_line_up():
    assert discards(play(staged("miner food"), "feed:miner:hand reproduce:miner:trader")) == "trader"


@pytest.mark.parametrize(("verb", "row"), [("explore", "forest mountains coast"), ("reproduce", "miner trader farmer")])
def test_an_empty_row_offers_nothing(verb, row):
    game = play(staged(seat("farmer " * 4, granary=4)), "feed:farmer:granary " * 4)
    play(game, " ".join(f"{verb}:farmer:{card}" for card in row.split()))
    assert verb not in verbs(game) and game.view(0)["ready"] == ["farmer"]


def test_combat_trashes_a_threat_played_this_turn_but_not_a_discarded_one():
    game = play(staged(seat("pirates miner food", discards="disease")), "play:pirates feed:miner:hand")
    assert [move for move in move_ids(game) if "combat" in move] == ["combat:miner:pirates:play"]
    assert owns(play(game, "combat:miner:pirates:play"), "pirates") == 0


def offer(worker="farmer", partner="coast miner disease", event=None):
    return play(staged(f"{worker} food wealth forest", partner, event=event), f"feed:{worker}:hand")


def test_a_trade_swaps_equal_numbers_between_hands_and_uses_the_job():
    game = play(offer(), "offer:farmer:1 give:wealth")
    play(game, "give:forest done ask:coast ask:miner")
    assert game.decision.player == 1
    play(game, "accept")
    assert (hand(game), hand(game, 1), game.view(0)["ready"]) == ("coast miner", "disease forest wealth", [])
    assert discards(game) == discards(game, 1) == ""


def test_a_traders_trade_gains_both_sides_a_wealth():
    game = play(offer("trader"), "offer:trader:1 give:forest done ask:coast accept")
    assert discards(game) == discards(game, 1) == "wealth"


def test_an_offer_gives_at_least_one_card_and_threats_are_never_traded():
    assert move_ids(play(offer(), "offer:farmer:1")) == ["give:wealth", "give:forest"]
    assert "ask:disease" not in move_ids(play(offer(), "offer:farmer:1 give:forest done"))
    soldier = play(staged("soldier food disease coast", "food"), "feed:soldier:hand offer:soldier:1")
    assert move_ids(soldier) == ["give:coast"]


def test_a_declined_offer_spends_no_job_and_three_is_the_most():
    game = offer("trader")
    for _ in range(3):
        assert move_ids(play(game, "offer:trader:1 give:forest done ask:horses")) == ["decline"]
        game.play("decline")
    assert (hand(game), game.view(0)["ready"], discards(game)) == ("forest wealth", ["trader"], "")
    assert "three offers" in game.decision.why_not("offer:trader:1")


def test_a_redeal_keeps_traded_cards_where_they_went():
    game = play(offer(), "offer:farmer:1 give:wealth done ask:coast accept")
    hands = [hand(cl.Seat(game, seed).imagine(), 1) for seed in range(10)]
    assert all("wealth" in each for each in hands) and len(set(hands)) > 1


def test_greedy_takes_a_fair_offer_but_will_not_starve_for_it():
    def answer(partner):
        return GREEDY.choose(play(offer(partner=partner), "offer:farmer:1 give:forest done ask:food")).id

    assert (answer("food food food miner"), answer("food miner")) == ("accept", "decline")


def test_greedy_offers_someone_who_would_starve_for_food():
    game = staged("farmer miner coast", "food food", event="trade-winds")
    while game.decision.player == 0:
        game.play(GREEDY.choose(game))
    offered = game.view(1)["offer"]
    assert offered["ask"] == ["food"] and offered["give"] in (["farmer"], ["miner"])
