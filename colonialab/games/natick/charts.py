"""The charts of one game."""

from colonialab.engine.chart import Chart, Series
from colonialab.engine.game import Columns, Game
from colonialab.engine.results import source_line
from colonialab.engine.voice import listed
from colonialab.games.natick.components import RESOURCES


def charts(game: Game, seat: int) -> list[Chart]:
    """Each chart shows both players, so they are the same for either seat."""
    stats, names, source = game.stats(), dict(enumerate(game.players)), source_line(game)
    return [_points(stats, names, source), _production(stats, names, source), _divisions(game, names, source)]


def _column(stats: Columns, name: str, seat: int) -> list[int]:
    return [int(value) for value in stats[name][stats["player"] == seat]]


def _points(stats: Columns, names: dict[int, str], source: str) -> Chart:
    rounds = _column(stats, "round", 0)
    series = [Series(name, _column(stats, "score", seat)) for seat, name in names.items()]
    description = "No round has been played yet."
    if len(rounds) > 1:
        description = f"After round {rounds[-1]}, {listed([f'{each.label} had {each.values[-1]}' for each in series])}."
    return Chart("lines", "Points", "Rounds played", "Points", rounds, series, description, source)


def _production(stats: Columns, names: dict[int, str], source: str) -> Chart:
    series = [
        Series(name, [sum(_column(stats, f"produced_{each}", seat)) for each in RESOURCES], outline=bool(seat))
        for seat, name in names.items()
    ]
    totals = listed([f"{sum(each.values)} for {each.label}" for each in series])
    description = f"Coins from numbers and Rich Harvests, in finished rounds: {totals}."
    resources = [resource.capitalize() for resource in RESOURCES]
    return Chart("bars", "Production by resource", "Resource", "Coins", resources, series, description, source)


def _divisions(game: Game, names: dict[int, str], source: str) -> Chart:
    results = [note[3] for note in game._notes() if note[2] == "dice.quiet-result"]
    margins = [(each["chooser"], each["chooser_net"] - each["divider_net"]) for each in results]
    series = [
        Series(name, [max(0, margin if chooser == seat else -margin) for chooser, margin in margins])
        for seat, name in names.items()
    ]
    description = "No dice have been divided yet."
    if margins:
        wins = listed([f"{each.label} in {sum(map(bool, each.values))}" for each in series])
        description = (
            f"A peak shows who came out ahead, counting events. Of {len(margins)} so far: {wins}. "
            f"The chooser gained more in {sum(margin > 0 for _, margin in margins)}, "
            f"and the divider in {sum(margin < 0 for _, margin in margins)}."
        )
    numbers = list(range(1, len(margins) + 1))
    title = "Who gained more from each division"
    return Chart("lines", title, "Division of the dice", "Coins ahead", numbers, series, description, source)
