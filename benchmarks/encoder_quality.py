"""Measure the bundled encoder on Quora's questions, and on corpora with some rows spoilt."""

import random
from collections import Counter
from pathlib import Path

import click
import numpy as np

from nmt_nbs import Matcher
from nmt_nbs.data.corpus import Corpus, Pair, load_corpus
from nmt_nbs.data.split import split_pairs
from nmt_nbs.internals.labelled import LabelledPair
from nmt_nbs.siamese_workflows import evaluate, search, suspect_pairs
from nmt_nbs.workflows.siamese_pairs import open_part

DRAWS = 5  # each figure that rests on a sample is the mean of so many


def first_hits(pairs: list[LabelledPair], seed: int) -> float:
    """How often a question's duplicate comes first, when 600 are searched among 1,500."""
    shuffled = random.Random(seed).sample(pairs, len(pairs))
    queries, answers, _ = zip(*[pair for pair in shuffled if pair.label][:600], strict=True)
    others = [pair.second for pair in shuffled if not pair.label and pair.second not in queries]
    hits = search(list(dict.fromkeys([*answers, *others]))[:1500], queries, top=1)
    return float(np.mean([hit.text == own for [hit], own in zip(hits, answers, strict=True)]))


def spoilt(pairs: list[Pair], seed: int) -> tuple[float, float]:
    """Of 2,000 pairs, 100 get another's target: the shares found, and flagged among the rest."""
    chosen = random.Random(seed).sample(pairs, 2000)
    moved = [Pair(chosen[row].source, chosen[(row + 1) % 100].target) for row in range(100)]
    flagged = np.array([own.number for own in suspect_pairs(Corpus(moved + chosen[100:]))])
    return np.sum(flagged <= 100) / 100, np.sum(flagged > 100) / 1900


@click.command()
@click.argument("catalogues", nargs=-1, required=True, type=click.Path(path_type=Path))
def main(catalogues: tuple[Path, ...]) -> None:
    """CATALOGUES are French .mo files, such as /usr/share/locale/fr/LC_MESSAGES/*.mo."""
    for name, result in {
        "its own threshold": evaluate("quora"),
        "the validation pairs' threshold": evaluate("quora", valid="quora"),
    }.items():
        print(f"Quora at {name}, {result.threshold:.3f}: {result.accuracy:.1%}")
    test, matcher = open_part("quora", "test", None, "utf-8"), Matcher.load()
    firsts, seconds, labels = zip(*test, strict=True)
    verdicts = map(matcher.verdict, matcher.scores(firsts, seconds))
    print("verdicts and labels:", sorted(Counter(zip(verdicts, labels, strict=True)).items()))
    print(f"first hits: {np.mean([first_hits(test, seed) for seed in range(DRAWS)]):.1%}")
    software = sorted({pair for path in catalogues for pair in load_corpus(path).pairs})
    tatoeba = split_pairs(load_corpus("fra-eng").pairs).test
    for name, pairs in {"software": software, "Tatoeba": tatoeba}.items():
        found, flagged = np.mean([spoilt(pairs, seed) for seed in range(DRAWS)], axis=0)
        print(f"{name}: found {found:.1%}, and flagged {flagged:.1%} of the rest")


if __name__ == "__main__":
    main()
