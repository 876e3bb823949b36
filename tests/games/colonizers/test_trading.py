"""Trades of cards, missions and colonies."""

from tests.games.colonizers.staged import (
    CRYSTALS,
    EXOTICS,
    ORGANICS,
    cards,
    hand,
    markers,
    mission,
    offered,
    planets,
    player,
    seat,
    staged,
)
from tests.games.words import play
from tests.playing import move_ids

OFFER = "offer:1 give:ram-scoop done ask:xeno-medicine done"


def test_a_card_is_asked_for_by_kind_and_the_partner_picks_which_to_hand_over():
    game = play(staged("ram-scoop", "xeno-medicine-private xeno-medicine-government void-8", ""), f"{OFFER} accept")
    assert offered(game, "pay") == {"xeno-medicine-private", "xeno-medicine-government"}
    assert "Xeno Medicine" in game.decision.why_not("pay:void-8")
    play(game, "pay:xeno-medicine-private")
    assert hand(game) == cards("gravity-well-30 xeno-medicine-private")
    assert hand(game, 1) == cards("xeno-medicine-government void-8 deep-space-29 ram-scoop")
    assert [player(game, each, viewer=2)["known"] for each in (0, 1)] == [["xeno-medicine-private"], ["ram-scoop"]]


def test_a_partner_who_lacks_the_card_is_asked_all_the_same_and_can_only_decline():
    game = play(staged("ram-scoop"), OFFER)
    assert (game.decision.player, move_ids(game)) == (1, ["decline"])
    assert "do not have" in game.decision.why_not("accept")
    assert hand(play(game, "decline")) == cards("ram-scoop gravity-well-30")


def test_asking_for_a_kind_twice_takes_two_cards():
    offer = "offer:1 give:ram-scoop done ask:event ask:event done"
    assert move_ids(play(staged("ram-scoop", "nebula"), offer)) == ["decline"]
    game = play(staged("ram-scoop", "nebula sabotage"), f"{offer} accept pay:nebula")
    assert move_ids(game) == ["pay:sabotage"]


def test_what_can_be_asked_for_does_not_depend_on_the_partners_hand():
    wishes = [move_ids(play(staged("ram-scoop", held), "offer:1 give:ram-scoop done")) for held in ("nebula", "void-8")]
    # Hazards, drives, Extractors, Protections, obstructions, and any Event or Growth card.
    assert wishes[0] == wishes[1] and len(wishes[0]) == 8 + 4 + 4 + 8 + 5 + 2


def test_a_mission_keeps_its_markers_and_a_colony_its_growth_card_while_points_stay():
    mine = seat("", f"{ORGANICS} agri-domes", points_settlement=4)
    game = staged(mine, seat(missions=[mission(CRYSTALS, markers=6)]))
    play(game, "offer:1 give:colony-alien-pathogens-organics done ask:mission-comet-storms-crystals done accept")
    assert (markers(game), markers(game, 1), planets(game), game.scores()) == ([6], [], [], [4, 0])
    assert play(game, "end end").scores() == [4 + 14 + 1, 1 + 1]


def test_an_offer_has_one_to_three_things_a_side_and_names_a_colony_once():
    game = play(staged("ram-scoop " * 4, seat("", EXOTICS)), "offer:1")
    assert "done" not in move_ids(game)
    assert play(game, "give:ram-scoop " * 3).decision.kind == "ask" and "done" not in move_ids(game)
    colony = "colony-hostile-life-forms-exotics"
    assert colony not in offered(play(game, f"ask:{colony}"), "ask")
    assert play(game, "ask:void ask:void").decision.kind == "answer"


def test_a_player_makes_at_most_three_offers_a_turn():
    game = play(staged("ram-scoop"), f"{OFFER} decline " * 3)
    assert "three offers" in game.decision.why_not("offer:1")
    assert offered(play(game, "end"), "offer") == {"0"}


def test_a_card_gained_in_a_trade_can_be_launched_that_turn():
    game = staged("alien-pathogens-organics collection-domes-robots ram-scoop ram-scoop", "xeno-medicine-private")
    play(game, f"{OFFER} accept pay:xeno-medicine-private")
    assert offered(game, "launch") == {"alien-pathogens-organics"}
