"""The charts of one game."""

from colonialab.engine.chart import Chart, Series
from colonialab.engine.game import Game
from colonialab.games.first_settlement.components import CAUSES


def charts(game: Game, seat: int) -> list[Chart]:
    stats = game.stats()
    mine = {name: column[stats["player"] == seat].tolist() for name, column in stats.items()}
    whose = f"{game.players[seat]}: " if len(game.players) > 1 else ""
    source = f"Source: a game of First Settlement, {game._terms.rules_name()}, seed {game.seed}. Not historical data."
    return [_over_time(mine, whose, source, game.options["seasons"]), _losses(mine, whose, source)]


def _over_time(mine: dict[str, list[int]], whose: str, source: str, seasons: int) -> Chart:
    colonists, food = mine["colonists"], mine["food"]
    description = "No season has been played yet."
    if len(colonists) > 1:
        description = (
            f"Colonist tokens went from {colonists[0]} to {colonists[-1]}, with a low of {min(colonists)} and a high "
            f"of {max(colonists)}. Stored food went from {food[0]} to {food[-1]}."
        )
    return Chart(
        kind="lines",
        title=f"{whose}Colonists and food",
        x_label="Seasons played",
        y_label="Tokens",
        x=mine["round"],
        x_end=seasons,
        series=[Series("Colonists (1 token = 10 people)", colonists), Series("Food in store", food)],
        description=description,
        source=source,
    )


def _losses(mine: dict[str, list[int]], whose: str, source: str) -> Chart:
    threatened = [sum(mine[f"threatened_{cause}"]) for cause in CAUSES]
    suffered = [sum(mine[f"lost_{cause}"]) for cause in CAUSES]
    description = "Threatened is what the cards would have taken if nothing had stopped them."
    if any(suffered):
        worst = [
            cause if cause != "other" else "other causes"
            for cause, n in zip(CAUSES, suffered, strict=True)
            if n == max(suffered)
        ]
        description += f" Of {sum(suffered)} lost, the most went to {' and '.join(worst)} ({max(suffered)})."
    return Chart(
        kind="bars",
        title=f"{whose}Losses by cause",
        x_label="Cause",
        y_label="Colonist tokens",
        x=[cause.capitalize() for cause in CAUSES],
        series=[Series("Threatened", threatened, outline=True), Series("Suffered", suffered)],
        description=description,
        source=source,
    )
