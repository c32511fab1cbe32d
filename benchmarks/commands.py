"""Each command beside its Python call, on input that nothing was tuned to. The gap is the cost of starting."""

import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from bench import Bench
from timing import NMT, Row, timed, timed_call

from nmt_nbs.inference.translator import Translator
from nmt_nbs.internals.rows import as_tsv
from nmt_nbs.siamese_workflows import load_matcher, suspect_pairs
from nmt_nbs.workflows import evaluate, open_corpus, summarise


def commands(bench: Bench) -> Iterator[Row]:
    """The calls are timed once Keras has been imported, as in a notebook."""
    pairs = bench.parts.valid[-2000:]
    paragraphs = [" ".join(source for source, _ in pairs[start::40]) for start in range(40)]
    load_matcher(None)

    def row(work: str, arguments: list[str], call: Callable[[], object]) -> Row:
        return Row(work, "its Python call", timed([NMT, *arguments], [])[0], timed_call(call)[0])

    with tempfile.TemporaryDirectory() as scratch:
        file, page = f"{scratch}/pairs.tsv", f"{scratch}/report.html"
        Path(file).write_text(as_tsv([("fr", "en"), *pairs]), encoding="utf-8")
        yield row(
            "`translate` 40 paragraphs of 50 sentences",
            ["translate", "--", *paragraphs],
            lambda: Translator.load().translate(paragraphs),
        )
        yield row(
            "`evaluate --report`, 2,000 pairs",
            ["evaluate", file, "--report", page],
            lambda: evaluate(file, report=page),
        )
        yield row("`data spa-eng`", ["data", "spa-eng"], lambda: summarise(open_corpus("spa-eng")))
        yield row(
            "`data --suspect`, 2,000 pairs", ["data", file, "--suspect"], lambda: suspect_pairs(open_corpus(file))
        )
        yield row(
            "`siamese score`", ["siamese", "score", "Oui", "Yes"], lambda: load_matcher(None).scores(["Oui"], ["Yes"])
        )
