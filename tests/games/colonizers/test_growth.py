"""The nine Growth cards."""

import pytest

from tests.games.colonizers.staged import (
    CRYSTALS,
    EXOTICS,
    MORE_CRYSTALS,
    ORGANICS,
    hand,
    offered,
    player,
    resolve,
    seat,
    staged,
)
from tests.games.words import play

HOME = "target:colony-comet-storms-crystals"
MATCHES = {
    "agri-domes": ORGANICS,
    "robotics-laboratory": ORGANICS,
    "universal-church": EXOTICS,
    "military-base": EXOTICS,
    "research-station": CRYSTALS,
}


def test_a_growth_card_goes_on_a_colony_of_ones_own_that_has_none_and_cannot_be_answered():
    game = staged(seat("space-port", CRYSTALS, f"{ORGANICS} agri-domes"), seat("backup-plans", EXOTICS))
    assert [each["growth"] for each in player(play(game, "play:space-port"))["colonies"]] == [
        "space-port",
        "agri-domes",
    ]
    assert (game.decision.player, game.decision.kind) == (0, "turn")


def test_a_colony_has_room_for_one_growth_card():
    game = staged(seat("space-port", f"{ORGANICS} agri-domes"))
    assert "that has no Growth card" in game.decision.why_not("play:space-port")


def test_a_growth_card_takes_the_place_of_the_turns_event():
    game = play(staged(seat("space-port galactic-census", CRYSTALS, ORGANICS)), f"play:space-port {HOME}")
    assert offered(game, "play") == set()


@pytest.mark.parametrize("growth", MATCHES)
def test_five_growth_cards_add_a_point_for_their_owners_matching_colony(growth):
    home = f"{MORE_CRYSTALS} {growth}"
    assert play(staged(seat("", home, MATCHES[growth])), "end").scores() == [2 + 1, 0]
    others = sorted(set(MATCHES.values()) - {MATCHES[growth]})
    assert play(staged(seat("", home, *others), seat("", MATCHES[growth])), "end end").scores() == [3, 1]


def test_bonuses_cover_every_matching_colony_and_add_up():
    more = "caustic-hydrosphere-organics collection-domes-penal corrosion-buffers-private robotics-laboratory"
    assert play(staged(seat("", f"{ORGANICS} agri-domes", more)), "end").scores() == [2 + 2 + 1, 0]


def test_space_port_draws_an_extra_card_in_its_owners_turn_only():
    game = staged(seat("", f"{CRYSTALS} space-port"))
    assert (hand(game).total(), hand(game, 1).total()) == (2, 1)
    assert (hand(play(game, "end")).total(), hand(game, 1).total()) == (3, 2)


def test_government_center_raises_the_hand_limit_to_ten():
    game = staged(seat("ram-scoop " * 5 + "solar-sails " * 5, f"{CRYSTALS} government-center"))
    assert play(game, "end discard:ram-scoop").decision.player == 1


def test_alien_ruins_scores_twenty_and_draws_three():
    game = play(staged(seat("alien-ruins", CRYSTALS)), "play:alien-ruins")
    assert (game.scores(), hand(game).total(), game.view(0)["ruins_found"]) == ([20, 0], 1 + 3, True)


def test_alien_ruins_pays_only_once_in_a_game():
    game = play(staged(seat("alien-ruins", CRYSTALS), start={"ruins_found": True}), "play:alien-ruins")
    assert (game.scores(), hand(game).total()) == ([0, 0], 1)
    game = staged("change-of-government", seat("", f"{CRYSTALS} alien-ruins"))
    resolve(game, f"play:change-of-government {HOME}")
    assert (game.scores(), player(game)["colonies"][0]["growth"]) == ([0, 0], "alien-ruins")


def test_branch_headquarters_allows_a_second_event_and_no_third():
    game = staged(seat("galactic-census research-breakthrough sabotage", f"{CRYSTALS} branch-headquarters"))
    resolve(resolve(game, "play:galactic-census"), "play:research-breakthrough")
    assert offered(game, "play") == set()


def test_branch_headquarters_allows_an_event_at_once_but_no_second_growth_card():
    game = staged(seat("branch-headquarters space-port galactic-census", CRYSTALS, ORGANICS))
    assert offered(play(game, f"play:branch-headquarters {HOME}"), "play") == {"galactic-census"}
    assert "must be an Event" in game.decision.why_not("play:space-port")


def test_with_branch_headquarters_the_growth_card_may_come_after_the_event():
    game = staged(seat("space-port galactic-census", f"{CRYSTALS} branch-headquarters", ORGANICS))
    assert offered(resolve(game, "play:galactic-census"), "play") == {"space-port"}
