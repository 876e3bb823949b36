"""The 17 Events."""

import pytest

import colonialab as cl
from tests.games.colonizers.staged import (
    CRYSTALS,
    EXOTICS,
    MORE_CRYSTALS,
    ORGANICS,
    cards,
    discards,
    hand,
    markers,
    mission,
    offered,
    planets,
    player,
    resolve,
    seat,
    staged,
)
from tests.games.words import play
from tests.playing import move_ids

FLIGHT = "mission-comet-storms-crystals"
BOOSTS = {
    "laser-beacon": "solar-sails",
    "black-hole": "gravity-repulsor",
    "nebula": "ram-scoop",
    "dark-energy": "antimatter-drive",
}
TAKEOVERS = {"inheritance": ORGANICS, "corporate-buyout": EXOTICS, "change-of-government": CRYSTALS}


def seen_by(game, seat):
    return " ".join(event.text for event in game.log if event.seen_by is None or seat in event.seen_by)


def imagined(game):
    return [cl.Seat(game, seed).imagine() for seed in range(8)]


@pytest.mark.parametrize("event", TAKEOVERS)
def test_a_takeover_takes_a_rivals_colony_with_the_right_control_and_leaves_the_points(event):
    planet = TAKEOVERS[event].split()[0]
    rival = seat("", *TAKEOVERS.values(), points_settlement=34)
    game = play(staged(seat(event, MORE_CRYSTALS), rival), f"play:{event}")
    assert offered(game, "target") == {f"colony-{planet}"}
    resolve(game, f"target:colony-{planet}")
    assert planet in planets(game) and len(planets(game, 1)) == 2
    assert (game.scores(), discards(game)) == ([0, 34], cards(event))


@pytest.mark.parametrize("event", [*TAKEOVERS, *BOOSTS, "major-malfunction", "lost-colony", "lost-in-space"])
def test_an_event_cannot_be_played_without_a_target(event):
    assert staged(event).decision.why_not(f"play:{event}").endswith("and there is none.")


def test_sabotage_discards_three_cards_by_chance():
    game = staged("sabotage", "nebula ram-scoop solar-sails void-8", script={"sabotage": [2, 2, 3]})
    resolve(game, "play:sabotage")
    assert hand(game, 1) == cards("deep-space-29 solar-sails")
    assert discards(game) == cards("nebula ram-scoop void-8 sabotage")


def test_sabotage_takes_all_of_a_smaller_hand_which_is_then_no_target():
    game = resolve(staged(seat("sabotage steal-research", f"{CRYSTALS} branch-headquarters")), "play:sabotage")
    assert not hand(game, 1)
    assert "a rival with cards in hand" in game.decision.why_not("play:steal-research")


def test_industrial_spy_shows_a_hand_to_its_player_alone():
    game = resolve(staged("industrial-spy", "void-8", "nebula"), "play:industrial-spy against:2")
    assert (game.decision.kind, player(game, 2, viewer=0)["known"]) == ("spy", ["asteroids-28", "nebula"])
    assert player(game, 2, viewer=1)["known"] == player(game, 2)["known"] == []
    assert "Nebula" in seen_by(game, 0) and "Nebula" not in seen_by(game, 1)
    assert all(hand(twin, 2) == cards("asteroids-28 nebula") for twin in imagined(game))


def test_what_a_spy_saw_is_forgotten_once_it_is_played():
    game = play(resolve(staged("industrial-spy", "galactic-census"), "play:industrial-spy"), "done end")
    assert player(resolve(game, "play:galactic-census"), 1, viewer=0)["known"] == ["deep-space-29"]


def test_steal_research_takes_a_card_that_only_the_two_players_see():
    victim = seat("nebula void-8", shown=["nebula"])
    game = staged("steal-research", victim, "", script={"steal-research": [3]})
    resolve(game, "play:steal-research against:1")
    assert (hand(game), hand(game, 1)) == (cards("gravity-well-30 void-8"), cards("nebula deep-space-29"))
    assert ["Void 8" in seen_by(game, each) for each in range(3)] == [True, True, False]
    assert (player(game, 0, viewer=1)["known"], player(game, 1, viewer=0)["known"]) == (["void-8"], ["nebula"])
    assert player(game, 1, viewer=2)["known"] == player(game, 0, viewer=2)["known"] == []


def test_long_range_probe_shows_ten_cards_to_its_player_who_then_knows_who_draws_them():
    ten = ["void-8", "nebula", *["ram-scoop"] * 4, *["solar-sails"] * 4]
    game = staged("long-range-probe", deck=" ".join(["void-12", "void-18", *ten]))
    resolve(game, "play:long-range-probe")
    assert (game.view(0)["next_cards"], game.view(1)["next_cards"]) == (ten, [])
    assert "Nebula" not in seen_by(game, 1)
    assert all(twin._runner.state.deck.cards[-10:] == ten[::-1] for twin in imagined(game))
    play(game, "done end")
    assert (game.view(0)["next_cards"], player(game, 1, viewer=0)["known"]) == (ten[2:], ["void-8"])


def test_a_probe_sees_no_further_than_the_deck_goes():
    game = staged("long-range-probe", deck="void-8 void-12 nebula", start={"deck_size": 3})
    assert resolve(game, "play:long-range-probe").view(0)["next_cards"] == ["nebula"]


def test_major_malfunction_returns_five_cards_to_their_owner():
    game = staged("major-malfunction", seat(missions=[mission(CRYSTALS, markers=6)]))
    resolve(game, f"play:major-malfunction target:{FLIGHT}")
    assert (markers(game, 1), hand(game, 1)) == ([], cards(f"{CRYSTALS} ram-scoop deep-space-9 deep-space-29"))
    assert len(player(game, 1)["known"]) == 5


def test_lost_colony_destroys_any_colony_with_its_growth_card():
    game = staged(seat("lost-colony", ORGANICS), seat("", f"{CRYSTALS} space-port", points_settlement=14))
    assert len(offered(play(game, "play:lost-colony"), "target")) == 2
    resolve(game, "target:colony-comet-storms-crystals")
    assert (planets(game, 1), game.scores()) == ([], [0, 14])
    assert discards(game) == cards(f"{CRYSTALS} space-port lost-colony")


@pytest.mark.parametrize(("before", "after"), [(15, 5), (6, 0)])
def test_lost_in_space_takes_ten_markers_or_all_there_are(before, after):
    game = staged("lost-in-space", seat(missions=[mission(CRYSTALS, "ram-scoop deep-space-17", before)]))
    assert markers(resolve(game, f"play:lost-in-space target:{FLIGHT}"), 1) == [after]


@pytest.mark.parametrize("event", ["major-malfunction", "lost-in-space", "nebula"])
def test_an_event_for_missions_may_target_anyones(event):
    game = staged(
        seat(event, missions=[mission(CRYSTALS)]), seat(missions=[mission(ORGANICS, "ram-scoop asteroids-16")])
    )
    assert offered(play(game, f"play:{event}"), "target") == {FLIGHT, "mission-alien-pathogens-organics"}


@pytest.mark.parametrize(("event", "ship"), BOOSTS.items())
def test_each_boost_adds_ten_markers_for_its_own_ship_only(event, ship):
    game = staged(seat(" ".join(BOOSTS), missions=[mission(CRYSTALS, f"{ship} deep-space-22", 2)]))
    assert offered(game, "play") == {event}
    assert markers(resolve(game, f"play:{event} target:{FLIGHT}")) == [12]


def test_a_boosted_mission_waits_for_its_owners_settlement_phase():
    game = resolve(staged("nebula", seat(missions=[mission(CRYSTALS)])), f"play:nebula target:{FLIGHT}")
    assert planets(play(game, "end"), 1) == []
    assert planets(play(game, "end"), 1) == ["comet-storms-crystals"]


def test_galactic_census_scores_two_for_each_of_its_players_colonies():
    game = staged(seat("galactic-census", CRYSTALS, ORGANICS), seat("", EXOTICS))
    assert resolve(game, "play:galactic-census").scores() == [4, 0]


def test_research_breakthrough_draws_three():
    game = resolve(staged("research-breakthrough"), "play:research-breakthrough")
    assert hand(game) == cards("gravity-well-30 asteroids-28 deep-space-27 gravity-well-26")


def test_backup_plans_stops_an_event_and_uses_up_only_that_players_turn():
    game = staged(seat("galactic-census sabotage", CRYSTALS), "backup-plans research-breakthrough")
    play(game, "play:galactic-census negate allow")
    assert (game.scores(), discards(game)) == ([0, 0], cards("galactic-census backup-plans"))
    assert move_ids(game) == ["end"]
    assert offered(play(game, "end"), "play") == {"research-breakthrough"}


def test_backup_plans_can_answer_backup_plans():
    game = staged(seat("galactic-census backup-plans", CRYSTALS), "backup-plans")
    play(game, "play:galactic-census negate negate")
    assert (game.decision.kind, game.scores()) == ("turn", [2, 0])
    assert discards(game) == cards("galactic-census backup-plans backup-plans")


def test_backup_plans_is_not_played_on_its_own():
    assert "when a rival plays an Event" in staged("backup-plans").decision.why_not("play:backup-plans")


def test_rivals_are_asked_in_seat_order_and_asking_does_not_tell_who_has_the_card():
    stories = []
    for held in ("backup-plans", "void-8"):
        game = play(staged(held, "galactic-census", "", start={"active": 1}), "play:galactic-census")
        asked = []
        while game.decision.kind == "backup":
            asked.append(game.decision.player)
            game.play("allow")
        assert asked == [2, 0]
        stories.append((seen_by(game, 1), game.view(1)))
    assert stories[0] == stories[1]


def test_nobody_is_asked_once_both_backup_plans_lie_face_up():
    game = staged("galactic-census", start={"discards": ["backup-plans"] * 2})
    assert play(game, "play:galactic-census").decision.kind == "turn"
