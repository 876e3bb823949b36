"""The rulebook and our rulings: the set-up, a round, targets, dying and winning."""

import pytest

import colonialab as cl
from colonialab.games.colony.designs import DIALS
from tests.games.colony.staged import IDLE, card_file, figures, moves, seat, ship, staged, to_round, why_not
from tests.games.words import play
from tests.playing import finish

ALL_DIALS = " ".join(DIALS)
DEAD = {"dead": True, "food": 0}
HIDING = [{"card": "run-dark", "owner": 1}]


@pytest.mark.parametrize(
    ("players", "rules", "share"),
    [(2, "printed", 60), (3, "printed", 40), (6, "printed", 20), (2, "classroom", 30), (5, "classroom", 24)],
)
def test_the_cards_are_shared_evenly_and_everyone_draws_six(players, rules, share):
    game = cl.new_game("colony", players, 1, rules)
    for each in range(players):
        assert figures(game, f"hand_size deck_size distance {ALL_DIALS}", each) == (6, share - 6, 0, 3, 3, 3, 3, 3)
    assert game.view(0)["left_out"] == 120 - players * share


def test_cards_that_cannot_be_shared_evenly_are_left_out(tmp_path):
    extra = '[cards.x]\nname = "X"\ncopies = 3\ntype = "OR"\ndistance = 1\ntarget = "you"\nability.fuel = 1'
    assert cl.new_game("colony", 4, 1, cards=card_file(tmp_path, extra)).view(0)["left_out"] == 63 - 4 * 15


def test_the_options_change_the_hand_and_the_dials():
    game = cl.new_game("colony", 2, 1, hand_size=4, starting_dials=5, deck_limit=10)
    assert figures(game, "hand_size deck_size fuel") == (4, 6, 5)


def test_chance_picks_the_first_player_and_a_script_can_force_it():
    assert {cl.new_game("colony", 3, seed).decision.player for seed in range(20)} == {0, 1, 2}
    assert cl.new_game("colony", 4, 1, script={"first-player": [3]}).decision.player == 2


def test_turns_go_clockwise_past_anyone_with_one_card_and_the_last_cards_are_discarded():
    game = staged("harvest harvest", "muster", "compact compact compact", "siphon siphon", start={"first": 2})
    order = []
    while game.round == 1:
        order.append(game.decision.player)
        game.play(moves(game, "travel")[0])
    assert order == [2, 3, 0, 2]
    assert [len(ship(game, each)["discards"]) for each in range(4)] == [2, 1, 3, 2]
    assert game.scores() == [2, 0, 4, 2]
    assert game.decision.player == 3


def test_the_first_seat_moves_on_past_the_dead():
    assert play(staged("harvest harvest", DEAD, IDLE), "travel:harvest").decision.player == 2


def test_a_player_who_was_passed_over_plays_again_after_drawing():
    game = play(staged("fair-wind muster", seat("harvest", deck="harvest compact")), "play-on:fair-wind:1")
    assert (game.round, game.decision.player) == (1, 1)


def test_nobody_has_to_discard_their_last_card():
    game = play(staged("divided-council muster compact", "harvest siphon"), "play-on:divided-council:1 discard:siphon")
    assert game.view(1)["hand"] == ["harvest"]
    assert game.decision.player == 0


def test_whom_each_kind_of_card_may_target():
    game = staged("harvest mutiny scurvy first-winter", IDLE, DEAD, IDLE)
    assert " ".join(moves(game, "play")) == (
        "play:harvest play-on:mutiny:1 play-on:mutiny:3 "
        "play-on:scurvy:0 play-on:scurvy:1 play-on:scurvy:3 play:first-winter"
    )
    assert "only on your own ship" in why_not(game, "play-on:harvest:1")
    assert "at an opponent" in why_not(game, "play-on:mutiny:0")
    assert "the dead cannot be targeted" in why_not(game, "play-on:mutiny:2")
    assert "needs a target" in why_not(game, "play:mutiny")
    assert "all players" in why_not(game, "play-on:first-winter:1")
    assert "an AND card" in why_not(game, "travel:mutiny")
    assert "not in your hand" in why_not(game, "travel:muster")


def test_all_players_means_the_living_even_if_untargetable_and_ends_with_the_player():
    game = play(staged("first-winter muster compact", IDLE, DEAD, IDLE, in_play=HIDING), "play:first-winter")
    assert [figures(game, "distance population", each) for each in range(4)] == [(2, 2), (2, 2), (0, 3), (2, 2)]
    assert [event.player for event in game.log if event.rule == "dials"] == [1, 3, 0]


def test_an_untargetable_ship_is_safe_from_rivals_but_not_from_itself():
    game = staged("scurvy muster", "scurvy harvest", IDLE, in_play=HIDING)
    assert moves(game, "play-on") == ["play-on:scurvy:0", "play-on:scurvy:2"]
    assert "Player 2 cannot be targeted" in why_not(game, "play-on:scurvy:1")
    assert "play-on:scurvy:1" in moves(play(game, "travel:muster"), "play-on")


def test_an_untargetable_ship_can_lose_a_part_and_gets_no_distance_for_it():
    game = staged("cracked-beam muster compact", seat("", parts="greenhouse"), in_play=HIDING)
    assert figures(play(game, "play-on:cracked-beam:1"), "parts distance", 1) == ({}, 0)


def test_only_the_part_of_a_mixed_effect_reaches_an_untargetable_ship(tmp_path):
    cards = """
    [cards.ram]
    name = "Ram"
    type = "OR"
    distance = 1
    target = "opponent"
    ability = { food = -1, discard_parts = 1 }
    [cards.hide]
    name = "Hide"
    type = "OR"
    distance = 1
    target = "you"
    remains = 1
    lasting = { untargetable = true }
    """
    rivals, hiding = (seat("", parts="greenhouse"), IDLE), [{"card": "hide", "owner": 1}]
    game = staged("ram drift drift", *rivals, in_play=hiding, cards=card_file(tmp_path, cards))
    assert figures(play(game.copy(), "play-on:ram:1"), "parts food", 1) == ({}, 3)
    assert figures(play(game, "play-on:ram:2"), "food", 2) == (2,)


def test_the_player_of_the_card_picks_the_part_from_a_ship_that_has_one():
    game = staged("sabotage muster", seat("", parts="greenhouse ram-scoop"), IDLE)
    assert "that ship has none" in why_not(game, "play-on:sabotage:2")
    play(game, "play-on:sabotage:1")
    assert (game.decision.player, moves(game, "scrap")) == (0, ["scrap:greenhouse", "scrap:ram-scoop"])
    assert "slot is empty" in why_not(game, "scrap:workshop")


def test_with_no_target_an_or_card_gives_its_distance_and_an_and_card_nothing():
    game = staged("mutiny deserters muster", DEAD)
    assert [move for move in moves(game, "") if "deserters" in move] == ["travel:deserters"]
    assert "No ship can be the target" in why_not(game, "play:deserters")
    assert figures(play(game, "play:mutiny"), "distance morale discards") == (0, 3, ["mutiny"])


@pytest.mark.parametrize(("top", "distance"), [("harvest", 2), ("scurvy", 8), ("press-on", 8)])
def test_a_pull_needs_at_least_its_number_and_an_and_card_gives_its_distance_anyway(top, distance):
    game = play(staged(seat("slingshot muster compact", deck=top)), "play:slingshot")
    assert figures(game, "distance discards") == (distance, [top, "slingshot"])


def test_may_can_be_declined():
    game = play(staged("burn-the-reserves muster compact"), "play:burn-the-reserves decline")
    assert figures(game, "distance fuel") == (2, 3)


def test_a_cost_cannot_take_a_dials_last_point():
    game = staged(seat("boarding-party burn-the-reserves lighten-the-ship muster compact", fuel=1, military=1))
    assert "cannot pay" in why_not(game, "play-on:boarding-party:1")
    assert figures(play(game, "play:burn-the-reserves play:lighten-the-ship"), "distance fuel") == (4, 1)


def test_dials_stop_at_9_and_distance_at_0():
    game = staged(seat("harvest false-charts muster compact", food=8), seat("", distance=2))
    play(game, "play:harvest play-on:false-charts:1")
    assert (ship(game)["food"], game.scores()) == (9, [0, 0])


def test_of_equal_dials_the_first_is_lowest_and_the_last_highest():
    assert figures(play(staged("share-alike muster compact"), "play:share-alike"), ALL_DIALS) == (5, 3, 3, 3, 2)


def test_a_card_remains_to_the_end_of_its_last_round_and_goes_back_to_its_player():
    game = staged(seat("quarantine muster", deck="compact " * 3), seat("", deck="harvest " * 4), hand_size=3)
    play(game, "play-on:quarantine:1")
    assert game.view(0)["in_play"] == [{"card": "quarantine", "owner": 0, "target": 1, "until": 2}]
    to_round(game, 3)
    assert game.view(0)["in_play"] == []
    assert "quarantine" in ship(game)["discards"]


def test_a_round_starts_with_the_draw_then_parts_then_cards_in_play():
    blight = [{"card": "blight", "owner": 1, "target": 0}]
    game = staged(seat(parts="greenhouse", food=1), seat(parts="solar-sail", deck=""), seat(), start={"round": 2})
    assert figures(game, "death distance", 1) == ("deck", 0)
    game = staged(seat(parts="greenhouse", food=1), seat(), in_play=blight, start={"round": 2})
    assert figures(game, "death food") == (None, 1)


@pytest.mark.parametrize(
    ("card", "dial"),
    [
        ("short-rations", "food"),
        ("press-on", "morale"),
        ("first-winter", "population"),
        ("full-burn", "fuel"),
        ("sell-the-guns", "military"),
    ],
)
def test_any_dial_at_0_kills_at_once_and_the_cards_distance_counts(card, dial):
    game = play(staged(seat(f"{card} muster compact", **{dial: 1}), "harvest harvest harvest"), f"play:{card}")
    assert figures(game, f"death {dial} hand_size") == (dial, 0, 0)
    assert game.scores()[0] >= 2
    assert play(game, "travel:harvest").decision.player == 1


def test_a_short_deck_gives_what_it_has_and_an_empty_one_kills_at_the_next_draw():
    game = staged(seat(deck="harvest muster"), DEAD)
    assert figures(game, "hand_size deck_size death") == (2, 0, None)
    play(game, "travel:harvest")
    assert (game.over, game.round, ship(game)["death"]) == (True, 2, "deck")


@pytest.mark.parametrize(("card", "distance"), [("slingshot", 2), ("all-hands", 1)])
def test_pulling_or_drawing_from_an_empty_deck_kills(card, distance):
    game = play(staged(seat(f"{card} muster compact", deck=""), "harvest harvest"), f"play:{card}")
    assert figures(game, "death distance fuel") == ("deck", distance, 3)


def test_losing_cards_from_the_deck_kills_nobody():
    game = play(staged("storm muster compact", seat("", deck="harvest")), "play-on:storm:1")
    assert figures(game, "deck_size death", 1) == (0, None)


def test_a_death_ends_the_cards_that_the_dead_played_and_those_on_them():
    cards = [{"card": "homesick", "owner": 1, "target": 2}, {"card": "blight", "owner": 2, "target": 1}]
    cards.append({"card": "long-dark", "owner": 2})
    game = play(staged("mutiny muster compact", seat("", morale=2), IDLE, in_play=cards), "play-on:mutiny:1")
    assert [each["card"] for each in game.view(0)["in_play"]] == ["long-dark"]


def test_the_last_one_alive_plays_on_and_the_dead_can_win():
    game = staged(seat("harvest harvest", deck="", distance=7), {**DEAD, "distance": 10})
    assert not game.over
    play(game, "travel:harvest")
    assert (game.over, game.scores(), game.winners()) == (True, [9, 10], [1])


def test_equal_distances_share_the_win():
    game = play(staged(seat("harvest harvest", deck="", distance=8), {**DEAD, "distance": 10}), "travel:harvest")
    assert game.winners() == [0, 1]


def test_hands_and_decks_are_hidden_and_slots_and_discards_are_not():
    game = staged(seat("harvest muster", deck="siphon", discards="storm", parts="workshop", slot_cards="blight"))
    seen = str(game.view(1))
    assert [card in seen for card in ("harvest", "siphon", "storm", "blight")] == [False, False, True, True]
    game = cl.new_game("colony", 2, 1)
    assert [event.seen_by for event in game.log if event.player == 0 and "cards" in event.data] == [(0,)]


def test_a_round_that_would_go_on_forever_is_stopped(tmp_path):
    again = '[cards.again]\nname = "Again"\ncopies = 6\ntype = "AND"\ndistance = 1\ntarget = "you"\n'
    cards = card_file(tmp_path, again + "ability = { recover = 1, draw = 1 }")
    game = staged(seat("again again", deck="", discards="again"), DEAD, cards=cards)
    finish(game, lambda _: "play:again")
    assert (game.scores()[0], game.round) == (100, 2)
