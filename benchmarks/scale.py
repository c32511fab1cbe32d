"""Ten times the usual input, beside the usual input: does time grow in step, and does memory stay
down?"""

import random
import tempfile
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from bench import Bench
from timing import NMT, Row, seconds_and_gigabytes

from nmt_nbs.data.corpus import Pair
from nmt_nbs.internals.rows import as_tsv


def _distinct_pairs(pairs: list[Pair], count: int) -> list[Pair]:
    """Copies of `pairs`, each addressed to one of 200,000 made-up names."""
    rng, syllables = (
        random.Random(0),
        [first + vowel for first in "bdfgklmnprstvz" for vowel in "aeiou"],
    )
    names = ["".join(rng.choices(syllables, k=3)).title() for _ in range(200_000)]
    shuffled = islice(cycle(rng.sample(pairs, len(pairs))), count)
    named = zip(shuffled, rng.choices(names, k=count), strict=True)
    return [
        Pair(*(f"{side[:-1].rstrip()}, {name}{side[-1]}" for side in pair)) for pair, name in named
    ]


def _row(work: str, peer: str, usual: tuple[float, float], large: tuple[float, float]) -> Row:
    return Row(work, peer, large[0], 10 * usual[0], f"{large[1]:.2f} GB and {usual[1]:.2f} GB")


def scale(bench: Bench) -> Iterator[Row]:
    """Training is given 20 seconds, so its row times all that comes before and after the steps."""
    pairs, model = (
        _distinct_pairs(bench.parts.train, 1_700_000),
        str(bench.trained(minutes=bench.minutes)[0]),
    )
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "pairs.tsv")

        def train(count: int) -> tuple[float, float]:
            file.write_text(as_tsv([("fr", "en"), *pairs[:count]]), encoding="utf-8")
            return seconds_and_gigabytes(
                [NMT, "train", str(file), "--out", f"{scratch}/{count}", "--minutes", "0.33"]
            )

        def translate(count: int) -> tuple[float, float]:
            file.write_text("\n".join(source for source, _ in pairs[:count]), encoding="utf-8")
            return seconds_and_gigabytes([NMT, "translate", "--model", model, "--beam", "1"], file)

        yield _row(
            "start training on 1,700,000 pairs", "10 × 170,000", train(170_000), train(1_700_000)
        )
        yield _row(
            "translate 1,000,000 lines greedily",
            "10 × 100,000",
            translate(100_000),
            translate(1_000_000),
        )
