"""The charts of one game."""

from dataclasses import replace

from colonialab.charts.chart import Chart, Series, Span
from colonialab.engine.game import Game
from colonialab.engine.internals import names_of, notes_of
from colonialab.engine.results import SeatStats, points_by_round, source_line
from colonialab.games.colonizers.components import CONTENT, TRAIT
from colonialab.games.colonizers.player import SOURCES
from colonialab.language.translating import later, tr

_SOURCE_NAMES = later("Settling"), later("Holding"), later("Growth"), later("Census"), later("Leads")


def charts(game: Game, seat: int) -> list[Chart]:
    return [_sources(SeatStats(game, seat, tr("Rounds played"))), _timeline(game), points_by_round(game)]


def _sources(record: SeatStats) -> Chart:
    points = [record[f"points_{source}"][-1] for source in SOURCES]
    total = record["score"][-1]
    series = [Series(tr("Points"), [*points, total - sum(points)])]
    settling, holding, *_ = points
    description = tr(
        "Points in all: {total}. From settling planets: {settling}. From holding colonies: {holding}.",
        total=total,
        settling=settling,
        holding=holding,
    )
    return record.bars(
        tr("Points by source"), tr("Source"), tr("Points"), [*map(tr, _SOURCE_NAMES)], series, description
    )


def _timeline(game: Game) -> Chart:
    spans = _voyages(game)
    trips = [span.end - span.start for span in spans if span.complete]
    description = tr("No mission has been launched yet.")
    if spans:
        description = tr(
            "Each bar runs from a launch to an arrival. {count} of {count2} arrived. A hollow bar is a "
            "mission that turned back or was still on its way.",
            count=len(trips),
            count2=len(spans),
        )
    series = [Series(name, []) for name in names_of(game)]
    source, end = source_line(game), max(game.round, 5)
    return Chart(
        "timeline", tr("Missions"), tr("Round"), tr("Planet"), [], series, description, source, end, spans=spans
    )


def _voyages(game: Game) -> list[Span]:
    """Each mission in the color of whoever last moved it. One staged in flight starts when it first travels."""
    ended: list[Span] = []
    flying: dict[str, Span] = {}

    def follow(mission: str, round: int, seat: int) -> Span:
        label = CONTENT.local.text["words"][TRAIT[mission.removeprefix("mission-")]]
        start = flying[mission].start if mission in flying else round
        flying[mission] = Span(label, start, game.round, seat, complete=False)
        return flying[mission]

    for round, seat, event, data, _ in notes_of(game):
        if seat is None:
            continue
        if event in ("launch.launched", "travel.quiet"):
            for mission in data.get("missions") or [data["target"]]:
                follow(mission, round, seat)
        elif event in ("settlement.settled", "major-malfunction.struck"):
            mission = data.get("mission") or data["target"]
            ended.append(replace(follow(mission, round, seat), end=round, complete="mission" in data))
            del flying[mission]
    return sorted([*ended, *flying.values()], key=lambda span: span.start)
