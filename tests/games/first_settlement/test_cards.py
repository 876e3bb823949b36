"""Every card does what the rulebook's lists say. The figures here were read from those lists."""

from collections import Counter

import pytest

import colonialab as cl
from tests.games.first_settlement.staged import (
    NO_HARM,
    after_season,
    colony,
    food_from,
    hand,
    harvest_from,
    pass_until,
    staged,
    to_season_end,
    with_card,
)
from tests.playing import move_ids, play


def values(text):
    return {card: int(value) for card, value in (entry.split("=") for entry in text.split())}


FARM = values("corn=5 harvest=5 crops=4 maize=4 grains=4 beans=3 wheat=3 barley=3 pumpkins=2 squash=2")
WARM_OR_FARM = values("melons=1 strawberries=1 blueberries=1 gardens=1")
VICTUALS_OR_FARM = values("dried-peas=3 beer=2")
LIVESTOCK = values("chickens=1 milk=1 eggs=1 cheese=1 butter=1 goats=1 sheep=1 salted-pork=2 cows=2")
FISH = values("bluefish=1 striped-bass=1 cod=2 herring=2 whale-catch=3")
HUNT = values("wild-turkeys=1 fowl=1 smoked-meats=1 small-game=1 ducks=1 geese=1 trapping=1 deer=2")
WILD = values("indian-gifts=1 indian-trade=1 oysters=1 clams=1 mussels=1 ground-nuts=1 eels=1 boiled-acorns=1")
WILD |= values("turtles=1 lobsters=2")
ALL_YEAR = FISH | HUNT | WILD | {"shellfish": 2}
WARM = WARM_OR_FARM | {"cranberries": 1}
FOOD = FARM | WARM | VICTUALS_OR_FARM | LIVESTOCK | ALL_YEAR

DISEASE = values("illness=1 lice=1 sickness=2 pestilence=2 fever=2 mosquitoes=2 malaria=3 typhus=3 dysentery=3")
DISEASE |= values("influenza=3 smallpox=4 plague=4 epidemic=4")
RAID = values("skirmish=1 confrontation=1 hostilities=1 indian-raid=2 scalpings=2 indian-fighting=2")
RAID |= values("surprise-attack=2 indian-war=3 conspiracy=3 massacre=3")
HUNGER = values("starving-time=2 famine=2 malnutrition=2 food-poisoning=1")
SPOILAGE = values("rotten-food=1 spoiled-food=2 rodents=3")
COLD = values("bitter-cold=1 exposure=1 freezing-temperatures=1 early-frost=1 harsh-winter=1 hypothermia=1 snow=1")
COLD |= values("frost-bite=1")
BLIGHT = values("drought=1 insects=1 fungus=1")
MUTINY = values("crisis=1 malcontents=1 agitators=1 rebellion=1 despair=1 disorder=1")
SPECIAL = values("fire=1 storm=1 go-native=1 return-on-next-ship=1 kicked-out=1 lose-leader=1")
HARDSHIPS = [*DISEASE, *RAID, *HUNGER, *SPOILAGE, *COLD, *BLIGHT, *MUTINY, *SPECIAL]

DEFENSE = ["diplomacy", "emissary", "interpreter", "show-of-force", "preemptive-strike", "retaliation", "treachery"]
MEDICAL = ["surgeon", "medicines", "quarantine"]
MORALE = ["strong-leadership", "compact", "common-goal", "trial", "common-enemy", "quell-uprising"]
GOODS = ["cloth", "beads", "trinkets", "knives", "shoes-and-coats", "guns", "pots-and-kettles", "axes-and-hoes"]
GOODS += ["liquor", "trading-party"]


def test_the_decks_have_their_printed_sizes_and_names():
    decks = cl.components("first-settlement")
    sizes = {"leader": 16, "site": 20, "food": 50, "hardship": 53, "action": 26, "build": 21}
    assert {deck: len(cards) for deck, cards in decks.items()} == sizes
    assert set(Counter(decks["leader"]).values()) == {2}
    assert {"Indian Raid", "Scalpings", "Go Native"} <= set(decks["hardship"])
    assert (len(FOOD), len(HARDSHIPS), len(DEFENSE + MEDICAL + MORALE + GOODS)) == (50, 53, 26)


@pytest.mark.parametrize("card", FOOD)
def test_a_food_card_gives_its_value_only_when_it_is_usable(card):
    stocked = ALL_YEAR | LIVESTOCK | VICTUALS_OR_FARM
    assert food_from(card) == (stocked | WARM).get(card, 0)
    assert food_from(card, season="winter") == stocked.get(card, 0)
    assert food_from(card, stock=False) == (ALL_YEAR | WARM).get(card, 0)
    assert harvest_from(card) == (FARM | WARM_OR_FARM | VICTUALS_OR_FARM).get(card, 0)


@pytest.mark.parametrize("card", HARDSHIPS)
def test_a_hardship_card_does_its_harm_only_in_its_own_phase(card):
    def lost(phase, **fields):
        return 10 - after_season({phase: [[card]]}, **fields)["colonists"]

    assert lost("raid") == RAID.get(card, 0)
    assert lost("cold", season="winter") == COLD.get(card, 0)
    assert lost("sick") == (card in DISEASE)
    assert lost("sick", food=0) == 1 + DISEASE.get(card, 0)
    assert lost("starve", food=0) == 1 + HUNGER.get(card, 0)
    assert lost("hardship") == (card in ("go-native", "return-on-next-ship", "kicked-out"))
    assert after_season({"spoil": [[card]]}, food=14)["food"] == 4 - SPOILAGE.get(card, 0)
    assert after_season({"blight": [[card]]}, fields=5)["fields"] == 5 - BLIGHT.get(card, 0)
    mutinous = staged({"food": 0, "hand": ["granary"]}, luck={"rebel": [[card]]})
    assert hand(to_season_end(mutinous)) == ([] if card in MUTINY else ["granary"])


@pytest.mark.parametrize(
    ("card", "phase", "threat"),
    [
        *((card, "raid", "massacre") for card in DEFENSE),
        *((card, "sick", "plague") for card in MEDICAL),
        *((card, "rebel", "crisis") for card in MORALE),
    ],
)
def test_an_action_card_stops_one_card_of_its_kind_and_is_discarded(card, phase, threat):
    others = [each for each in ("diplomacy", "surgeon", "trial") if card not in _kind_of(each)]
    game = staged({"food": 0, "hand": [card, *others]}, luck={phase: [[threat]]})
    assert move_ids(game) == [f"spend:{card}", "done"]
    game.play(f"spend:{card}")
    assert (colony(game)["colonists"], hand(game)) == (9, sorted(others))  # the shortage took one
    assert game.view(0)["discards"]["action"] == [card]


def _kind_of(card):
    return next(kind for kind in (DEFENSE, MEDICAL, MORALE) if card in kind)


@pytest.mark.parametrize("card", GOODS)
def test_a_trade_good_buys_one_food_or_one_land(card):
    fed, landed = (play(staged({"hand": [card]}), f"trade:{card}:{good}") for good in ("food", "land"))
    assert (colony(fed)["food"], colony(fed)["land"], hand(fed)) == (11, 0, [])
    assert (colony(landed)["food"], colony(landed)["land"], hand(landed)) == (10, 1, [])


# What each leader, site card and building changes, as the rulebook lists it.
IN_PLAY = {
    "nobleman": {"hand": 1},
    "sea-captain": {"fish": 1},
    "soldier": {"raid": -1},
    "explorer": {"wild": 1},
    "farmer": {"farm": 1, "livestock": 1},
    "minister": {"mutiny": -1},
    "merchant": {"ship": 1},
    "frontiersman": {"trades": 1},
    "freshwater-spring": {"disease": -1},
    "island": {"hunt": -2, "raid": -1},  # the one Hunt card drawn is a Deer, worth 2
    "hill-top": {"raid": -1},
    "good-hunting": {"hunt": 1},
    "cleared-land": {"farm": 1},
    "sheltered-cove": {"cold": -1},
    "safe-harbor": {"ship": 1},
    "river-mouth": {"trades": 1},
    "fishing-grounds": {"fish": 1},
    "swampy": {"sick draw": 3},
    "many-indians": {"trades": 1, "raid draw": 1},
    "windswept": {"cold draw": 2},
    "rocky-soil": {"farm": -1},
    "isolated": {"land": -1},
    "tidal-flats": {"wild": 1},
    "indefensible": {"raid draw": 1},
    "salt-marsh": {"farm": -1, "wild": 1},
    "good-pastures": {"livestock": 1},
    "rich-in-furs": {"land": 1},
    "quality-timber": {"points": 20},
    "town-hall": {"mutiny": -1, "points": 5},
    "church": {"mutiny": -1, "points": 5},
    "taverns": {"trades": 1, "points": 5},
    "trading-posts": {"trades": 1, "points": 5},
    "warehouses": {"spoiled": -1, "points": 5},
    "granary": {"spoiled": -1, "points": 5},
    "lighthouse": {"ship": 1, "points": 5},
    "docks": {"ship": 1, "points": 5},
    "tobacco-plantation": {"fall points": 9, "points": 5},
    "cash-crops": {"fall points": 9, "points": 5},
    "lumber-mill": {"points": 25},
    "logging-camp": {"points": 25},
    "fences": {"livestock": 1, "points": 5},
    "clear-land-for-pasture": {"livestock": 1, "points": 5},
    "fill-in-swamp": {"disease": -1, "points": 5},
    "clear-land-for-crops": {"farm": 1, "points": 5},
    "irrigation-project": {"farm": 1, "points": 5},
    "shipyard": {"fish": 1, "points": 5},
    "fishing-fleet": {"fish": 1, "points": 5},
    "stockade": {"raid": -1, "points": 5},
    "palisade": {"raid": -1, "points": 5},
}


def measure(fields):
    """Plays out each thing that a card in play could change."""

    def lost(phase, card, **more):
        return 10 - after_season({phase: [[card]]}, **fields, **more)["colonists"]

    def drawn(phase):
        game = to_season_end(staged({"season": "winter", **fields}, luck={phase: [["fire"] * 20]}))
        return next(len(event.data["drawn"]) for event in game.log if event.rule == phase)

    trader = staged({"hand": ["cloth"], **fields})
    trades = trader.view(0)["extra_trades"]
    trader.play("waste:cloth" if "waste:cloth" in move_ids(trader) else "trade:cloth:land")
    rebels = to_season_end(staged({"food": 0, **fields}, luck={"rebel": [["crisis", NO_HARM]]}))
    points = after_season(**fields)["score"]
    crop_dice = {"tobacco-plantation": [4, 5], "cash-crops": [4, 5]}
    ship = pass_until(staged(fields, round=2, luck={"ship": [6]}), "trade")
    return {
        "hand": after_season(**fields)["hand_limit"],
        "fish": food_from("cod", **fields),
        "wild": food_from("clams", **fields),
        "hunt": food_from("deer", **fields),
        "livestock": food_from("cows", **fields),
        "farm": harvest_from("corn", **fields),
        "raid": lost("raid", "skirmish"),
        "disease": lost("sick", "lice"),
        "cold": lost("cold", "snow", season="winter"),
        "spoiled": 1 - after_season({"spoil": [["rotten-food"]]}, food=11, **fields)["food"],
        "mutiny": sum(event.rule == "new-leader" for event in rebels.log),
        "ship": int(colony(ship)["colonists"] > 10),
        "trades": trades,
        "land": colony(trader)["land"],
        "points": points,
        "fall points": after_season(crop_dice, season="fall", **fields)["score"] - points,
        **{f"{phase} draw": drawn(phase) for phase in ("sick", "raid", "cold")},
    }


PLAIN = {"hand": 5, "fish": 2, "wild": 1, "hunt": 2, "livestock": 2, "farm": 5, "raid": 1, "disease": 1, "cold": 1}
PLAIN |= {"spoiled": 1, "mutiny": 1, "ship": 0, "trades": 0, "land": 1, "points": 20, "fall points": 0}
PLAIN |= {"sick draw": 5, "raid draw": 10, "cold draw": 10}


@pytest.mark.parametrize("card", IN_PLAY)
def test_a_card_in_play_has_its_effects_and_no_others(card):
    fields = {"leaders": ["nobleman"], **with_card(card)}
    changes = Counter(IN_PLAY[card])
    changes.update(IN_PLAY["nobleman"] if fields["leaders"] != [card] else {})
    assert measure(fields) == {name: value + changes[name] for name, value in PLAIN.items()}


def test_every_leader_site_and_building_is_measured():
    assert len(IN_PLAY) == 8 + 20 + 21
