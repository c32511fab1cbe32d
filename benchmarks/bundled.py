"""The bundled translators beside the bare engine, on real text and from a cold start."""

import sys
from collections.abc import Iterator
from functools import partial

from bench import Bench
from timing import NMT, Row, in_turns, output
from translating import beside_peers

from nmt_nbs.data.corpus import Corpus
from nmt_nbs.internals.folders import ModelFolder


def bundled(bench: Bench) -> Iterator[Row]:
    """Each direction on `--corpus`, or else on the test part; then one word."""
    corpus = Corpus(bench.pairs_or(bench.parts.test))
    for name, own in {"fra-eng": corpus, "eng-fra": corpus.reversed()}.items():
        yield from beside_peers(bench, own.pairs, f"bundled {name}", ModelFolder(name))
    starts = [NMT, "translate", "Oui"], [sys.executable, "-c", "import ctranslate2"]
    (seconds, _), (import_seconds, _) = in_turns(
        [partial(output, start) for start in starts], 3 * bench.runs
    )
    yield Row("translate one word, bundled model", "importing CTranslate2", seconds, import_seconds)
