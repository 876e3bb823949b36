from collections import Counter
from hashlib import shake_128

from hypothesis import given
from hypothesis import strategies as st

from colonialab.engine.chance import Chance


def test_a_roll_is_fixed_by_its_key():
    words = [int.from_bytes(shake_128(f"1607/0/3/ship/{nth}".encode()).digest(4), "little") for nth in range(5)]
    chance = Chance("1607", 3)
    assert [chance.roll(0, "ship", 10) for _ in range(5)] == [word % 10 + 1 for word in words]


@given(st.integers(0, 10**9), st.integers(0, 40))
def test_a_draw_is_the_start_of_a_longer_one(seed, count):
    assert Chance(str(seed)).draw(0, "x", range(17), count) == Chance(str(seed)).draw(0, "x", range(17), 41)[:count]


def test_one_stream_does_not_shift_another():
    busy = Chance("1")
    busy.roll(1, "ship", 10), busy.roll(0, "fire", 10)
    assert busy.draw(0, "ship", range(50), 9) == Chance("1").draw(0, "ship", range(50), 9)


def test_every_order_of_a_shuffle_is_as_likely():
    chance = Chance("1")
    orders = Counter(tuple(chance.shuffled(0, "x", "abcd")) for _ in range(12_000))
    assert len(orders) == 24
    assert sum((count - 500) ** 2 / 500 for count in orders.values()) < 49.7  # chi-squared, 23 degrees, p = 0.001


def test_after_a_script_runs_out_the_luck_is_what_it_would_have_been():
    forced, free = Chance("1", script={"x": [1000]}), Chance("1")
    assert forced.roll(0, "x", 1000) == 1000 != free.roll(0, "x", 1000)
    assert forced.roll(0, "x", 1000) == free.roll(0, "x", 1000)
