"""The time from the command's start to a model that reaches the goal."""

from collections.abc import Iterator

from bench import GOAL, Bench
from timing import Row

from nmt_nbs.workflows import evaluate


def training(bench: Bench) -> Iterator[Row]:
    """Our learning rate follows the budget, so we train for a set time; a toolkit trains until it
    is there."""
    model, seconds = bench.trained(minutes=bench.minutes)
    score = evaluate("fra-eng", model).bleu
    if score < GOAL:
        raise SystemExit(f"{bench.minutes:g} minutes gave only {score:.1f} BLEU. Raise --minutes.")
    for toolkit in bench.toolkits:
        theirs = toolkit.train_to(GOAL, bench.parts)["seconds"]
        yield Row(
            f"train to {GOAL} BLEU",
            toolkit.name,
            seconds,
            theirs,
            f"BLEU {score:.1f} and {GOAL:.1f}",
        )
