"""The charts of one game."""

from colonialab.engine.chart import Chart, Mark, Series
from colonialab.engine.game import Game
from colonialab.engine.results import Record, source_line
from colonialab.engine.voice import listed
from colonialab.games.colony.designs import DIALS

_ROUNDS = "Rounds played"


def charts(game: Game, seat: int) -> list[Chart]:
    records = [Record(game, each, _ROUNDS) for each in range(len(game.players))]
    return [_race(game, records), _dials(records[seat])]


def _death(record: Record) -> tuple[int, str] | None:
    """The row in which the ship died, and what it ran out of."""
    for row, (by_dial, by_deck) in enumerate(zip(record["dead_by_dial"], record["dead_by_deck"], strict=True)):
        if by_dial or by_deck:
            return row, "cards" if by_deck else next(dial for dial in DIALS if not record[dial][row]).capitalize()
    return None


def _race(game: Game, records: list[Record]) -> Chart:
    named = list(zip(game.players, records, strict=True))
    series = [Series(name, record["distance"]) for name, record in named]
    marks = [
        Mark(record["round"][death[0]], record["distance"][death[0]], f"{name}: out of {death[1]}")
        for name, record in named
        if (death := _death(record))
    ]
    description = f"Distance so far: {listed([f'{each.values[-1]} for {each.label}' for each in series])}."
    description += " A cross marks the end of a voyage." if marks else ""
    title, rounds = "The race for Distance", records[0]["round"]
    return Chart("lines", title, _ROUNDS, "Distance", rounds, series, description, source_line(game), marks=marks)


def _dials(record: Record) -> Chart:
    series = [Series(dial.capitalize(), record[dial]) for dial in DIALS]
    lowest = min(series, key=lambda each: each.values[-1])
    description, marks = f"The lowest dial is {lowest.label}, at {lowest.values[-1]}.", []
    if death := _death(record):
        round, need = record["round"][death[0]], death[1]
        marks = [Mark(round, 0, f"Out of {need}")]
        description = f"The ship ran out of {need} in round {round}. Its dials stay as they were then."
    return record.lines("The five dials", "Level", series, description, marks)
