"""Points, winners, the ending and the statistics."""

from collections import Counter

from colonialab.engine.state import Data
from colonialab.engine.voice import Voice, listed
from colonialab.games.first_settlement.components import PEOPLE_A_TOKEN
from colonialab.games.first_settlement.state import TALLIES, Colony, Settlement

COLUMNS = ("colonists", "food", "buildings", *TALLIES)


def _parts(colony: Colony) -> tuple[tuple[str, int, int], ...]:
    """Each source of points: its name, how many the colony has, and the points for each."""
    if colony.out:
        return ()
    return (
        ("colonists", colony.colonists, 2),
        ("buildings", len(colony.buildings), 5),
        ("bonuses", colony.effects.get("points", 0), 1),
        ("land", colony.land, 1),
        ("earned", colony.points, 1),
    )


def score(state: Settlement, seat: int) -> int:
    total = 0
    for _, count, each in _parts(state.colonies[seat]):
        total += count * each
    return total


def winners(state: Settlement) -> list[int]:
    scores = {colony.seat: score(state, colony.seat) for colony in state.colonies if not colony.out}
    return [seat for seat, points in scores.items() if points == max(scores.values())]


def ending(state: Settlement, seat: int, voice: Voice) -> Data:
    colony = state.colonies[seat]
    facts = {"round": colony.last_round, "colonists": colony.colonists, "people": colony.colonists * PEOPLE_A_TOKEN}
    fate = voice.text("ending", colony.out or "lasted", facts)
    if colony.losses:
        counts = [voice.text("losses", cause, {"count": n}) for cause, n in Counter(colony.losses).most_common()]
        fate += " " + voice.text("ending", "losses", {"counts": listed(counts)})
    return {
        "fate": fate,
        "parts": [[voice.text("score", name, {"count": n}), n * each] for name, n, each in _parts(colony) if n],
        "rule": "out" if colony.out else "scoring",
    }


def row(state: Settlement, seat: int) -> tuple[int, ...]:
    colony = state.colonies[seat]
    return colony.colonists, colony.food, len(colony.buildings), *colony.tally.values()
