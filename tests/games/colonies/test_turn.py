"""The set-up, the nine steps of a turn, the two endings and scoring."""

from collections import Counter

import pytest

import colonialab as cl
from tests.games.colonies.staged import colony, discards, hand, owns, seat, staged, verbs
from tests.games.words import play
from tests.playing import finish, move_ids

STARTING = {"food": 5, "farmer": 2, "soldier": 1, "coast": 1, "farmland": 1}


def test_the_box_holds_the_printed_cards():
    box = {deck: Counter(cards) for deck, cards in cl.components("colonies").items()}
    assert box["starting"] == {name.capitalize(): 6 * count for name, count in STARTING.items()}
    assert box["population"] == {
        "Farmer": 15,
        **dict.fromkeys(["Trader", "Trapper", "Miner", "Soldier", "Explorer"], 5),
    }
    assert box["land"] == {"Farmland": 10, "Forest": 5, "Mountains": 5, "Coast": 5}
    assert box["threat"] == dict.fromkeys(["Crop Failure", "Warlike Tribe", "Disease", "Pirates", "Peaceful Tribe"], 5)
    assert box["shipment"] == dict.fromkeys(["Supplies", "Settlers", "Horses", "Arms", "Livestock", "Slaves"], 5)
    assert (list(box["event"].values()), box["food"], box["wealth"]) == ([3] * 8, {"Food": 40}, {"Wealth": 15})


def test_each_player_starts_with_ten_cards_on_top_of_the_supplies():
    view = cl.new_game("colonies", 6, 1).view(0)
    assert [(each["owned"], each["hand_size"]) for each in view["colonies"]] == [(STARTING, 5)] * 6
    assert (view["supply"], len(view["line_up"]), len(view["frontier"])) == ({"food": 40, "wealth": 15}, 3, 3)
    assert view["decks"] == {"population": 37, "land": 22, "threat": 25, "shipment": 30, "event": 24}


def test_a_first_hand_with_no_food_or_only_food_is_shown_and_drawn_again():
    games = [cl.new_game("colonies", seed=seed) for seed in range(700)]
    assert {game.view(0)["hand"].count("food") for game in games} == {1, 2, 3, 4}
    shown = {event.data["cards"].count("food") for game in games for event in game.log if event.rule == "redraw"}
    assert shown == {0, 5}


def test_play_goes_round_from_the_first_settler():
    game, order = cl.new_game("colonies", 3, 1, script={"first-settler": [3]}), []
    for _ in range(4):
        order.append((game.round, game.decision.player))
        game.play("end:0")
    assert order == [(1, 2), (1, 0), (1, 1), (2, 2)]


@pytest.mark.parametrize(("rules", "copies"), [("printed", 3), ("classroom", 2)])
def test_the_game_is_one_round_with_no_event_then_one_for_each(rules, copies):
    def only_feed(game):
        return next((move for move in move_ids(game) if move.startswith("feed")), "end:0")

    game = finish(staged(seat("food", "farmer" + " food" * 30), rules=rules), only_feed)
    events = [event for event in game.log if event.rule == "event"]
    assert [event.round for event in events] == list(range(2, 8 * copies + 2)) and game.round == 8 * copies + 1
    assert list(Counter(event.data["card"] for event in events).values()) == [copies] * 8


def test_the_event_turns_even_if_the_first_settler_is_out():
    game = play(staged(seat("farmer", ""), "food", "food", start={"event_deck": ["gold-rush"]}), "end:0 end:0 end:0")
    assert (game.round, game.decision.player, game.view(1)["event"]) == (2, 1, "gold-rush")


def test_feeding_trashes_a_food_from_the_hand_or_the_granary():
    game = staged(seat("farmer miner trader food", granary=1))
    supply = game.view(0)["supply"]["food"]
    play(game, "feed:farmer:granary feed:miner:hand")
    assert (hand(game), colony(game)["granary"], game.view(0)["supply"]["food"]) == ("trader", 0, supply + 2)
    assert "needs one Food" in game.decision.why_not("feed:trader:hand")


def test_each_person_has_one_job_and_may_do_it_before_the_next_is_fed():
    game = play(staged("farmer farmer food food farmland"), "feed:farmer:hand work:farmer:farmland")
    assert "work" not in verbs(game)
    assert discards(play(game, "feed:farmer:hand work:farmer:farmland")) == " ".join(["food"] * 6)


def test_a_land_does_nothing_until_it_is_worked():
    game = play(staged("farmland farmer food"), "play:farmland")
    assert (discards(game), game.view(0)["played"]) == ("", ["farmland"])


def test_wealth_draws_a_card():
    assert hand(play(staged(seat("wealth", "miner food")), "play:wealth")) == "miner"


def test_clean_up_trashes_unfed_people_and_discards_the_rest():
    game = staged("farmer miner food wealth horses forest pirates")
    play(game, "play:pirates lose:horses feed:farmer:hand end:0")
    assert (discards(game), owns(game, "miner")) == ("coast farmer forest pirates wealth", 0)
    assert hand(game) == "farmland food food food food"


@pytest.mark.parametrize(("food", "most"), [(1, 0), (2, 1), (3, 1), (5, 2)])
def test_up_to_half_the_food_left_may_be_stored(food, most):
    game = staged("food " * food)
    assert move_ids(game) == [f"end:{count}" for count in range(most + 1)]
    after = colony(play(game, f"end:{most}"))
    assert (after["granary"], after["discards"]) == (most, ["food"] * (food - most))


def test_the_rows_are_refilled_only_at_the_end_of_the_turn():
    game = staged("farmer miner food food", start={"population_deck": ["soldier"], "land_deck": ["farmland"]})
    view = play(game, "feed:farmer:hand feed:miner:hand reproduce:farmer:miner explore:miner:coast").view(0)
    assert (view["line_up"], view["frontier"]) == (["trader", "farmer"], ["forest", "mountains"])
    view = play(game, "end:0").view(0)
    assert (view["line_up"][-1], view["frontier"][-1]) == ("soldier", "farmland")


def test_the_discards_are_shuffled_in_only_when_the_deck_runs_out():
    game = play(staged(seat("food", "miner trader", "coast forest food food food")), "end:0")
    assert {"miner", "trader"} <= set(hand(game).split())
    assert [colony(game)[name] for name in ("hand_size", "deck_size", "discards")] == [5, 3, []]


def test_cannibalism_puts_a_food_in_the_hand_and_a_threat_in_the_discards():
    game = play(staged("farmer miner", start={"threat_deck": ["pirates"]}), "cannibalize:miner")
    assert (hand(game), discards(game), owns(game, "miner")) == ("farmer food", "pirates", 0)


def test_classroom_rules_have_no_cannibalism_and_no_enslaved_people():
    game = staged("farmer miner", rules="classroom")
    assert game.decision.why_not("cannibalize:miner") == "These rules have no cannibalism."
    assert game.view(0)["decks"]["shipment"] == 25
    with pytest.raises(cl.SetupError, match="more of 'slaves' than this game has"):
        staged("slaves", rules="classroom")


def test_a_colony_with_no_people_is_out_at_the_end_of_its_turn_and_loses_everything():
    game = staged(seat("disease farmer food", "coast", granary=2, livestock=1, shipped=3), "food", "food")
    assert not colony(play(game, "play:disease lose:farmer"))["out"]
    assert [colony(play(game, "end:0"))[name] for name in ("out", "owned", "score")] == [True, {}, 0]
    assert not game.over


def test_the_last_colony_left_wins_at_once_and_a_lone_one_that_fails_wins_nothing():
    game = play(staged(seat("farmer", "", shipped=9), "food"), "end:0")
    assert (game.over, game.round, game.winners()) == (True, 1, [1])
    alone = play(staged(seat("farmer", "")), "end:0")
    assert (alone.over, alone.winners()) == (True, [])


def test_the_last_round_is_played_by_everyone_and_then_scored():
    rich = seat("wealth forest", "farmer miner wealth horses disease food", "coast", granary=2, livestock=1, shipped=2)
    game = play(staged(rich, "food", start={"round": 25}), "end:0")
    assert not game.over
    assert play(game, "end:0").scores() == [2 + 2 + 2 * 2 + 2 * 5, 1 + 2 * 2]
    assert game.winners() == [0]


def test_a_tie_shares_the_win():
    assert play(staged("food", "food", start={"round": 25}), "end:0 end:0").winners() == [0, 1]


def test_statistics_count_the_cards_owned_with_the_granary():
    stats = staged(seat("wealth disease", "farmer miner coast food", "horses", granary=2, shipped=1)).stats()
    names = ("population", "land", "food", "wealth", "shipped", "threats", "shipments")
    assert [stats[name][0] for name in names] == [2, 1, 3, 1, 1, 1, 1]


def test_a_staged_colony_needs_people():
    with pytest.raises(cl.SetupError, match="no Population"):
        staged(seat("food", "coast"))
