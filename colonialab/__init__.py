"""Learn history from colony games. The public API is what `__all__` names; docs/api.md describes it."""

from colonialab.api import chart, components, load, new_game, play
from colonialab.bots.bot import Bot, bot
from colonialab.engine.decision import Decision, Move
from colonialab.engine.errors import ColonialabError, IllegalMoveError, SaveFileError, SetupError
from colonialab.engine.game import Game
from colonialab.engine.log import Event
from colonialab.engine.seat import Seat
from colonialab.games import GAMES
from colonialab.stats.simulation import Runs, simulate

__all__ = [
    "GAMES",
    "Bot",
    "ColonialabError",
    "Decision",
    "Event",
    "Game",
    "IllegalMoveError",
    "Move",
    "Runs",
    "SaveFileError",
    "Seat",
    "SetupError",
    "bot",
    "chart",
    "components",
    "load",
    "new_game",
    "play",
    "simulate",
]
