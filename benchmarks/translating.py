"""`nmt translate` beside the toolkits and the bare engine: the same sentences and beam, and the whole process."""

import sys
from collections.abc import Iterator
from functools import partial

from bench import GOAL, Bench
from timing import NMT, Row, bleu, in_turns, output

from nmt_nbs.data.corpus import Pair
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


def _beside_engine(folder: ModelFolder, pairs: list[Pair], runs: int) -> list[tuple[float, float]]:
    """Our seconds and BLEU, then the engine's. It gets ready-made pieces, so our text pipeline is outside its time."""
    codec, sources = Codec.load(folder), [source for source, _ in pairs]
    lines = [split_line(codec.reader, source) for source in sources]
    encoded = codec.source.encode([segment.text or "." for line in lines for segment in line])
    pieces = [" ".join(codec.source.tokens[index] for index in indices) for indices in encoded]
    ours = partial(output, [NMT, "translate", "--model", str(folder.path)], sources)
    bare = partial(output, [sys.executable, "-c", BARE_ENGINE, str(folder.file("engine")), str(usable_cores())], pieces)
    (seconds, translations), (bare_seconds, written) = in_turns([ours, bare], runs)
    texts = (line.replace(" ", "").replace("▁", " ").strip() for line in written)
    dressed = ["".join(segment.dress(next(texts)) for segment in line) for line in lines]
    return [(seconds, bleu(translations, pairs)), (bare_seconds, bleu(dressed, pairs))]


def translating(bench: Bench) -> Iterator[Row]:
    """The test part against each peer, then one word from a cold start."""
    test, runs = bench.parts.test, bench.runs
    toolkits = {peer.name: peer.translate(peer.train_to(GOAL, bench.parts)["step"], test) for peer in bench.toolkits}
    trained = [(f"{minutes:g}-minute", bench.trained(minutes=minutes)[0], toolkits) for minutes in (bench.minutes, 10)]
    for name, model, peers in [*trained, ("bundled", None, {})]:
        (seconds, score), bare = _beside_engine(ModelFolder(model), test, runs)
        for peer, (peer_seconds, peer_score) in (peers | {"bare CTranslate2": bare}).items():
            quality = f"BLEU {score:.1f} and {peer_score:.1f}"
            yield Row(f"translate {len(test):,} lines, {name} model", peer, seconds, peer_seconds, quality)
    starts = [NMT, "translate", "Oui"], [sys.executable, "-c", "import ctranslate2"]
    (seconds, _), (import_seconds, _) = in_turns([partial(output, start) for start in starts], 3 * runs)
    yield Row("translate one word, bundled model", "importing CTranslate2", seconds, import_seconds)
