"""Siamese accuracy beside the plain loop, which trusts the vectors to be unit length and checks
nothing."""

from collections.abc import Iterator

import numpy as np
from bench import Bench
from timing import Row, in_turns

from nmt_nbs.siamese.threshold import accuracy, cosines

COUNT = 1_000_000


def vectors(bench: Bench) -> Iterator[Row]:
    """Random vectors of 128 numbers."""
    rng = np.random.default_rng(0)
    first, second = rng.standard_normal((2, COUNT, 128), np.float32)
    for side in (first, second):
        side /= np.linalg.norm(side, axis=1, keepdims=True)
    labels = rng.integers(2, size=COUNT)

    def loop() -> float:
        return sum(labels[n] == (np.dot(first[n], second[n]) > 0.1) for n in range(COUNT)) / COUNT

    def at_once() -> float:
        return accuracy(cosines(first, second), labels, 0.1)

    (seconds, ours), (loop_seconds, theirs) = in_turns([at_once, loop], bench.runs)
    yield Row(
        f"accuracy of {COUNT:,} vector pairs",
        "the plain loop",
        seconds,
        loop_seconds,
        f"{ours:.4f} and {theirs:.4f}",
    )
