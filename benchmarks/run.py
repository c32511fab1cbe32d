"""Time the product beside its peers, on the same data and cores, and print a table of ratios."""

from collections.abc import Iterator

import click
import numpy as np
from timing import Row, timed_call
from translating import translating

from nmt_nbs.siamese.threshold import accuracy, cosines


def vectors(runs: int, count: int = 1_000_000) -> Iterator[Row]:
    """Siamese accuracy beside the plain loop, which trusts the vectors to be unit length and checks nothing."""
    rng = np.random.default_rng(0)
    first, second = rng.standard_normal((2, count, 128), np.float32)
    for side in (first, second):
        side /= np.linalg.norm(side, axis=1, keepdims=True)
    labels = rng.integers(2, size=count)
    ours = timed_call(lambda: accuracy(cosines(first, second), labels, 0.1), runs)
    loop = timed_call(lambda: sum(labels[n] == (np.dot(first[n], second[n]) > 0.1) for n in range(count)) / count, runs)
    yield Row(
        f"accuracy of {count:,} vector pairs", "the plain loop", ours[0], loop[0], f"{ours[1]:.4f} and {loop[1]:.4f}"
    )


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(["translating", "vectors"]))
@click.option("--joey", metavar="PYTHON", help="The interpreter of an environment that has Joey NMT.")
@click.option("--model", help="The Transformer to translate with. [default: the bundled model]")
@click.option("--runs", default=3, show_default=True)
def main(parts: tuple[str, ...], joey: str | None, model: str | None, runs: int) -> None:
    """Run the PARTS, or all of them. Run nothing else meanwhile."""
    benchmarks = {"translating": translating(model, joey, runs), "vectors": vectors(runs)}
    print("| Work | Peer | Our time | Its time | Times as fast | Our quality and its |\n|---|---|---|---|---|---|")
    for part in parts or benchmarks:
        for row in benchmarks[part]:
            print(row, flush=True)


if __name__ == "__main__":
    main()
