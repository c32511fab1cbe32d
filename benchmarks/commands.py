"""Each command beside its Python call, on input that nothing was tuned to. The gap is the cost of
starting."""

import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from bench import Bench
from timing import NMT, Row, timed, timed_call

from nmt_nbs import Matcher
from nmt_nbs import siamese_workflows as siamese
from nmt_nbs.data.corpus import Pair
from nmt_nbs.inference.translator import Translator
from nmt_nbs.internals.rows import as_tsv
from nmt_nbs.workflows import evaluate, open_corpus, summarise, train


def _row(work: str, arguments: list[str], call: Callable[[], object]) -> Row:
    return Row(work, "its Python call", timed([NMT, *arguments]), timed_call(call)[0])


def _labelled(pairs: list[Pair]) -> list[tuple[str, str, str]]:
    """Every second source is given the target of the pair before."""
    return [
        (source, pairs[n - n % 2].target, str(1 - n % 2)) for n, (source, _) in enumerate(pairs)
    ]


def _rows(pairs: list[Pair], scratch: str) -> Iterator[Row]:
    file, labelled, page, out = (
        f"{scratch}/{name}" for name in ("pairs.tsv", "labelled.tsv", "report.html", "model")
    )
    Path(file).write_text(as_tsv([("fr", "en"), *pairs]), encoding="utf-8")
    Path(labelled).write_text(as_tsv([("a", "b", "label"), *_labelled(pairs)]), encoding="utf-8")
    paragraphs = [
        " ".join(source for source, _ in pairs[start : start + 50])
        for start in range(0, len(pairs), 50)
    ]
    new, anew = ["--out", out, "--overwrite"], {"out": out, "overwrite": True, "quiet": True}
    jobs: dict[str, tuple[list[str], Callable[[], object]]] = {
        "translate": (["--", *paragraphs], lambda: Translator.load().translate(paragraphs)),
        "evaluate --report": ([page, file], partial(evaluate, file, report=page)),
        "data": ([file], lambda: summarise(open_corpus(file))),
        "data --suspect": ([file], lambda: siamese.suspect_pairs(open_corpus(file))),
        "train --init bundled": ([file, *new], partial(train, file, init="bundled", **anew)),  # type: ignore[arg-type]
        "siamese evaluate": ([labelled], partial(siamese.evaluate, labelled)),
        "siamese train": ([labelled, *new], partial(siamese.train, labelled, **anew)),  # type: ignore[arg-type]
    }
    for command, (arguments, call) in jobs.items():
        yield _row(f"`{command}`, {len(pairs):,} pairs", [*command.split(), *arguments], call)


def commands(bench: Bench) -> Iterator[Row]:
    """The calls are timed once Keras has been imported, as in a notebook. `translate` gets long
    paragraphs."""
    pairs = bench.pairs_or(bench.parts.valid[::-1])
    score = partial(Matcher.load().scores, ["Oui"], ["Yes"])
    yield _row("`siamese score`", ["siamese", "score", "Oui", "Yes"], score)
    yield _row("`data spa-eng`", ["data", "spa-eng"], lambda: summarise(open_corpus("spa-eng")))
    for count in (200, 1000):
        with tempfile.TemporaryDirectory() as scratch:
            yield from _rows(pairs[:count], scratch)
