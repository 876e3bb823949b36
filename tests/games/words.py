"""For tests that write moves as words in a string."""

from tests import playing


def play(game, moves):
    return playing.play(game, *moves.split())
