"""`nmt translate` beside Joey NMT and the bare engine: the same weights, sentences and beam, and the whole process."""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from joey_model import write_joey_model
from timing import NMT, Row, timed

from nmt_nbs.data.corpus import load_corpus
from nmt_nbs.data.split import split_pairs
from nmt_nbs.evaluation.scores import corpus_scores
from nmt_nbs.internals.codec import Codec
from nmt_nbs.internals.folders import ModelFolder
from nmt_nbs.internals.hardware import usable_cores
from nmt_nbs.preprocessing.pipeline import split_line

BARE_ENGINE = """
import sys, ctranslate2
engine = ctranslate2.Translator(sys.argv[1], inter_threads=int(sys.argv[2]), intra_threads=1)
for result in engine.translate_batch([line.split() for line in sys.stdin], beam_size=4, max_batch_size=40):
    print(*result.hypotheses[0])
"""


def time_peer(command: list[str], codec: Codec, sources: list[str], runs: int) -> tuple[float, list[str]]:
    """A peer gets ready-made pieces, so our text pipeline is outside its time."""
    lines = [split_line(codec.reader, source) for source in sources]
    encoded = codec.source.encode([segment.text or "." for line in lines for segment in line])
    seconds, outputs = timed(command, [" ".join(codec.source.tokens[i] for i in indices) for indices in encoded], runs)
    texts = (output.replace(" ", "").replace("▁", " ").strip() for output in outputs)
    return seconds, ["".join(segment.dress(next(texts)) for segment in line) for line in lines]


def translating(model: str | None, joey_python: str | None, runs: int) -> Iterator[Row]:
    """The test part against each peer, then one word from a cold start."""
    folder = ModelFolder(model)
    sources, references = map(list, zip(*split_pairs(load_corpus("fra-eng").pairs).test, strict=True))
    command, codec = [NMT, "translate", "--model", str(folder.path)], Codec.load(folder)
    seconds, translations = timed(command, sources, runs)
    peers = {"bare CTranslate2": [sys.executable, "-c", BARE_ENGINE, str(folder.file("engine")), str(usable_cores())]}
    with tempfile.TemporaryDirectory() as scratch:
        if joey_python:
            config = write_joey_model(joey_python, folder, codec, Path(scratch))
            peers["Joey NMT"] = [joey_python, "-m", "joeynmt", "translate", str(config)]
        for name, peer in peers.items():
            peer_seconds, theirs = time_peer(peer, codec, sources, runs)
            quality = "BLEU {:.1f} and {:.1f}".format(
                *(corpus_scores(own, references).bleu for own in (translations, theirs))
            )
            yield Row(f"translate {len(sources):,} lines", name, seconds, peer_seconds, quality)
    cold_starts = (
        timed(start, [], 5 * runs)[0] for start in ([*command, "Oui"], [sys.executable, "-c", "import ctranslate2"])
    )
    yield Row("translate one word", "importing CTranslate2", next(cold_starts), next(cold_starts))
