"""Building, and each of our ship parts."""

import pytest

import colonialab as cl
from tests.games.colony.staged import figures, moves, seat, ship, staged, why_not
from tests.games.words import play

HAND = "harvest muster compact"
TIERS = [
    "greenhouse meeting-house ram-scoop",
    "solar-sail nursery last-reserves",
    "thick-hull workshop",
    "fusion-drive gun-deck",
    "final-stage",
]


def test_the_board_has_eleven_parts():
    assert len(cl.components("colony")["parts"]) == 11


@pytest.mark.parametrize("count", range(5))
def test_a_tier_needs_that_many_parts(count):
    built = " ".join(TIERS).split()[:count]
    expected = [f"build:{part}" for part in " ".join(TIERS[: count + 1]).split() if part not in built]
    assert moves(staged(seat(HAND, parts=" ".join(built))), "build") == expected


def test_building_takes_the_turn_and_a_card_whose_words_do_nothing():
    game = play(staged("full-burn muster compact", "harvest harvest"), "build:greenhouse place:full-burn")
    assert figures(game, "parts hand_size distance fuel") == ({"greenhouse": "full-burn"}, 2, 0, 3)
    assert game.decision.player == 1


def test_one_part_is_built_a_round():
    game = play(staged(HAND), "build:greenhouse place:harvest")
    assert "already built this round" in why_not(game, "build:ram-scoop")
    play(game, "travel:muster")
    play(game, moves(game, "build")[0])
    play(game, moves(game, "place")[0])
    assert (game.round, game.decision.player) == (2, 0)
    assert "build:ram-scoop" in moves(game, "build")


def test_the_reasons_not_to_build_or_use():
    game = staged(seat(HAND, parts="greenhouse last-reserves meeting-house", food=1))
    assert why_not(game, "build:final-stage") == "The Final Stage is tier 4, so you need 4 parts first. You have 3."
    assert "already built" in why_not(game, "build:greenhouse")
    assert "not built" in why_not(game, "use:workshop")
    assert "works by itself" in why_not(game, "use:greenhouse")
    assert "when one of your dials reaches 0" in why_not(game, "use:last-reserves")
    assert "cannot pay" in why_not(game, "use:meeting-house")


def test_a_part_keeps_working_without_its_tier_and_a_discarded_one_can_be_built_again():
    rival = seat("harvest harvest harvest", parts="greenhouse fusion-drive", slot_cards="storm")
    game = play(staged("sabotage muster", rival), "play-on:sabotage:1 scrap:greenhouse")
    assert figures(game, "discards", 1) == (["storm"],)
    assert "build:greenhouse" in moves(game, "build")
    assert ship(play(game, "travel:harvest"), 1)["distance"] == 2 + 1


@pytest.mark.parametrize(
    ("part", "figure", "level"),
    [("greenhouse", "food", 4), ("ram-scoop", "fuel", 4), ("solar-sail", "distance", 2), ("thick-hull", "military", 4)],
)
def test_a_part_that_works_each_round_helps_only_the_ship_that_built_it(part, figure, level):
    game = staged(seat(parts=part), seat())
    assert ship(game)[figure] == level
    assert ship(game, 1)[figure] == (0 if figure == "distance" else 3)


def test_using_a_part_is_not_the_turns_action_and_is_done_once_a_round():
    game = play(staged(seat("harvest muster", parts="meeting-house"), "compact compact"), "use:meeting-house")
    assert figures(game, "food morale hand_size") == (2, 5, 2)
    assert game.decision.player == 0
    assert "used the Meeting House" in why_not(game, "use:meeting-house")
    assert figures(play(game, "travel:harvest travel:compact"), "used") == ([],)


def test_once_a_round_holds_for_a_part_that_is_built_again():
    game = play(staged(seat(HAND, used="meeting-house")), "build:meeting-house place:harvest")
    assert moves(game, "use") == []


@pytest.mark.parametrize(("top", "levels"), [("harvest", (4, 5)), ("all-hands", (3, 3))])
def test_the_nursery_needs_a_pull_of_2(top, levels):
    assert figures(play(staged(seat(HAND, parts="nursery", deck=top)), "use:nursery"), "morale population") == levels


def test_the_workshop_raises_a_dial_of_choice():
    assert ship(play(staged(seat(HAND, parts="workshop")), "use:workshop dial:fuel"))["fuel"] == 4


def test_the_gun_deck_strikes_a_rivals_lowest_dial():
    game = staged(seat(HAND, parts="gun-deck"), seat("", fuel=2))
    assert moves(game, "use") == ["use-on:gun-deck:1"]
    play(game, "use-on:gun-deck:1")
    assert (ship(game)["military"], ship(game, 1)["fuel"]) == (2, 1)


def test_the_final_stage_is_discarded_for_7_distance():
    game = play(staged(seat(HAND, parts="final-stage", slot_cards="storm")), "use:final-stage")
    assert figures(game, "distance parts discards") == (7, {}, ["storm"])


def test_the_thick_hull_softens_a_rivals_blow_but_not_its_owners_cards():
    game = staged("mutiny muster", seat("full-burn harvest harvest", parts="thick-hull"))
    assert figures(play(game, "play-on:mutiny:1 play:full-burn"), "morale fuel", 1) == (2, 1)


def test_last_reserves_may_be_discarded_to_save_every_empty_dial():
    game = staged(seat("left-behind muster compact", parts="last-reserves", morale=1, population=1), "harvest harvest")
    play(game, "play:left-behind")
    assert figures(play(game.copy(), "use:last-reserves"), "morale population parts death") == (1, 1, {}, None)
    assert figures(play(game, "decline"), "death") == ("morale",)


def test_last_reserves_answer_on_a_rivals_turn_but_cannot_refill_a_deck():
    game = play(
        staged("mutiny fair-wind muster", seat("", parts="last-reserves", morale=2, deck="")), "play-on:mutiny:1"
    )
    assert (game.decision.player, game.decision.kind) == (1, "emergency")
    game.undo()
    assert ship(play(game, "play-on:fair-wind:1"), 1)["death"] == "deck"
