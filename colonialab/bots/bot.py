"""A bot is a function from a `Seat` to a move, with a seed of its own."""

from collections.abc import Callable
from dataclasses import dataclass

from colonialab.engine.decision import Move
from colonialab.engine.errors import IllegalMoveError, one_of, quoted, whole_number
from colonialab.engine.game import Game
from colonialab.engine.seat import Seat
from colonialab.engine.terms import MAX_SEED

Strategy = Callable[[Seat], Move | str]


def _random(seat: Seat) -> str:
    return seat.chance.choice(list(seat._ask.moves))


def _greedy(seat: Seat) -> str:
    return seat._game._terms.ruleset.greedy(seat)


STRATEGIES: dict[str, Strategy] = {"random": _random, "greedy": _greedy}
CUSTOM = "custom"


@dataclass(frozen=True, repr=False)
class Bot:
    """A computer player. Get one from `bot`."""

    name: str
    seed: int
    _strategy: Strategy

    def choose(self, game: Game) -> Move:
        """The bot's move for whoever must decide now. The game is not changed."""
        seat = Seat(game, self.seed)
        choice = self._strategy(seat)
        move_id = choice.id if isinstance(choice, Move) else choice
        if not isinstance(move_id, str) or move_id not in seat._ask.moves:
            raise IllegalMoveError(
                f"The {self.name} bot chose {quoted(move_id)} in round {game.round} of the game with seed "
                f"{game.seed}. Legal moves: {', '.join(seat._ask.moves)}."
            )
        return Move(move_id, seat._ask, game._voice)

    def __repr__(self) -> str:
        return f"<{self.name} bot, seed {self.seed}>"


def bot(strategy: str | Strategy = "greedy", seed: int = 0) -> Bot:
    """A computer player: "random", "greedy", or your own function from a `Seat` to a move or its id."""
    seed = whole_number("A bot's seed", seed, 0, MAX_SEED)
    if callable(strategy):
        return Bot(CUSTOM, seed, strategy)
    return Bot(strategy, seed, STRATEGIES[one_of("bot", strategy, STRATEGIES)])
