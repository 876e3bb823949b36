"""The greedy bot's estimates, in Distance, of what an effect is worth to a ship. They use only a view."""

from functools import cache
from math import prod

from colonialab.engine.state import Data
from colonialab.games.colony.designs import DIALS, DISCARD, EMERGENCY, Box, Dials, Effect, Lasting, PartDesign, one_dial

PACE = 2.6
"""The Distance that a turn brings."""
RISKS = (1.0, 0.32, 0.14, 0.06, 0.02, 0.01, 0.0, 0.0, 0.0, 0.0)
"""For each level of a dial, the share of a long voyage that is likely to be lost to it."""
LONG_VOYAGE = 8
"""With fewer turns left than this, the risks shrink."""
DEATH = 0.5
"""So that a ship with no turns left still prefers to live."""
FEW_ROUNDS = 3
TRAVELS_A_ROUND = 2
NEXT_TIER = 0.6
"""What any part is worth for each round left, because it opens higher tiers."""


@cache
def _safety(levels: Dials, turns: int) -> float:
    return prod([1 - RISKS[level] * turns / LONG_VOYAGE for level in levels])


def _future(dials: Dials, turns: float) -> float:
    """The Distance still to come."""
    if 0 in dials:
        return -DEATH
    return turns * PACE * _safety(tuple(sorted(dials)), min(LONG_VOYAGE, int(turns) + 1))


class Outlook:
    """One ship's prospects, after the turn that it is taking."""

    __slots__ = ("dials", "future", "hand", "rounds", "seat", "ship", "turns", "turns_a_card", "view")

    def __init__(self, view: Data, seat: int) -> None:
        self.view, self.seat = view, seat
        self.ship = ship = view["ships"][seat]
        self.dials: Dials = tuple(ship["dials"].values())
        self.hand = max(0, ship["hand_size"] - 1 - (seat == view["active"] and not view["playing"]))
        self.rounds: int = -(-ship["deck_size"] // view["hand_size"])
        self.turns_a_card: float = 1 - 1 / view["hand_size"]
        self.turns: float = self.hand + ship["deck_size"] * self.turns_a_card
        self.future = _future(self.dials, self.turns)

    def of_dials(self, dials: Dials) -> float:
        return _future(dials, self.turns) - self.future

    def of_effect(self, box: Box, effect: Effect, hostile: bool = False) -> float:
        ship = self.ship
        dials = effect.turned(self.dials, ship["armor"] if hostile else 0)
        worth: float = max(-ship["distance"], effect.distance_for(self.dials, len(ship["parts"])))
        turns = self.turns
        if not effect.numbers_only:
            if amount := effect.chosen_dial:
                dials = one_dial(dials.index(min(dials) if amount > 0 else max(dials)), amount).turned(dials)
            if effect.draw and not ship["deck_size"] and not effect.recover:
                return worth - self.future - DEATH
            cards = min(effect.recover, len(ship["discards"])) - min(effect.discard_deck, ship["deck_size"])
            turns += cards * self.turns_a_card - min(effect.discard_cards, self.hand)
            turns += min(effect.draw, ship["deck_size"]) * (1 - self.turns_a_card)
            worth += self._of_the_rest(box, effect, hostile)
        if 0 in dials and any(box.parts[part].use == EMERGENCY for part in ship["parts"]):
            dials, worth = tuple([level or 1 for level in dials]), worth - self.future / 5
        return worth + _future(dials, max(0, turns)) - self.future

    def _of_the_rest(self, box: Box, effect: Effect, hostile: bool) -> float:
        worth = float(min(effect.extra_builds, self.hand, self.rounds))
        if effect.discard_parts:
            worth -= self.of_losing_parts(box, effect.discard_parts, hostile)
        if effect.clear:
            for each in self.view["in_play"]:
                lasting = box.cards[each["card"]].lasting
                if each["target"] == self.seat and lasting and not (lasting.each_round and lasting.each_round.clear):
                    worth -= self.of_lasting(box, lasting, each["until"] - self.view["round"])
        return worth

    def of_losing_parts(self, box: Box, count: int, best_first: bool) -> float:
        worths = [self.of_part(box, box.parts[part]) for part in self.ship["parts"]]
        return sum(sorted(worths, reverse=best_first)[:count])

    def of_lasting(self, box: Box, lasting: Lasting, rounds: int, hostile: bool = False) -> float:
        """For the rest of this round and so many more."""
        rounds = min(rounds, self.rounds)
        span: float = rounds + self.hand / self.view["hand_size"]
        worth = span * (lasting.travel_bonus * TRAVELS_A_ROUND + lasting.pull_bonus * 0.15 - lasting.no_building)
        if lasting.untargetable or lasting.armor:
            rivals = sum(not ship["death"] for ship in self.view["ships"]) - 1
            worth += min(span, FEW_ROUNDS) * self.future * 0.05 * bool(rivals)
        if lasting.each_round:
            worth += self._of_repeating(box, lasting.each_round, rounds, hostile)
        return worth

    def _of_repeating(self, box: Box, effect: Effect, times: int, hostile: bool = False) -> float:
        if effect.discard_parts:  # valuing the parts lost could lead back to this one
            return -PACE * effect.discard_parts * times
        if not effect.dials:
            return self.of_effect(box, effect, hostile) * (min(times, 1.5) if effect.lowest_dial else times)
        dials = self.dials
        for _ in range(min(times, FEW_ROUNDS)):
            dials = effect.turned(dials, self.ship["armor"] if hostile else 0)
        return effect.distance * times + 0.7 * self.of_dials(dials)

    def of_part(self, box: Box, part: PartDesign) -> float:
        worth = NEXT_TIER * min(self.rounds, FEW_ROUNDS + 1)
        if part.lasting:
            worth += self.of_lasting(box, part.lasting, self.rounds)
        uses = self.rounds + (self.hand > 0)
        if part.use == EMERGENCY:
            worth += (self.turns * PACE - self.future) * 0.4
        elif part.ability and part.target == "opponent":
            worth += min(uses, FEW_ROUNDS) * (sum(not ship["death"] for ship in self.view["ships"]) > 1) * 1.5
        elif part.ability:
            chance = 1 if part.pull is None else box.chance_of_pull(part.pull)
            times = min(uses, 1) if part.use == DISCARD else uses
            worth += self._of_repeating(box, part.ability, times) * chance * (0.7 if part.cost else 1)
        return worth

    def of_dial(self, dial: str, amount: int) -> float:
        return self.of_dials(one_dial(DIALS.index(dial), amount).turned(self.dials))
