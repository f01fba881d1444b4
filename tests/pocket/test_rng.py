from collections import Counter

from pocket.core.rng import Random


def test_every_order_is_equally_likely_across_seeds():
    orders = Counter()
    for seed in range(12_000):
        items = [0, 1, 2, 3]
        Random(seed).shuffle(items)
        orders[tuple(items)] += 1
    chi_squared = sum((count - 500) ** 2 / 500 for count in orders.values())
    assert len(orders) == 24 and chi_squared < 50  # 23 degrees of freedom, p = 0.001


def test_streams_of_one_seed_differ():
    sequences = set()
    for stream in range(200):
        rng = Random(5, stream)
        sequences.add(tuple(rng.below(1000) for _ in range(3)))
    assert len(sequences) == 200
