"""`nmt translate` beside the toolkits and the bare engine: the same sentences and beam, and the whole process."""

import sys
from collections.abc import Iterator

from bench import GOAL, Bench
from timing import NMT, Row, bleu, timed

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


def _bare_engine(folder: ModelFolder, pairs: list[Pair], runs: int) -> tuple[float, float]:
    """The engine gets ready-made pieces, so our text pipeline is outside its time."""
    codec = Codec.load(folder)
    lines = [split_line(codec.reader, source) for source, _ in pairs]
    encoded = codec.source.encode([segment.text or "." for line in lines for segment in line])
    command = [sys.executable, "-c", BARE_ENGINE, str(folder.file("engine")), str(usable_cores())]
    seconds, outputs = timed(command, [" ".join(codec.source.tokens[i] for i in indices) for indices in encoded], runs)
    texts = (output.replace(" ", "").replace("▁", " ").strip() for output in outputs)
    return seconds, bleu(["".join(segment.dress(next(texts)) for segment in line) for line in lines], pairs)


def translating(bench: Bench) -> Iterator[Row]:
    """The test part against each peer, then one word from a cold start."""
    test, runs = bench.parts.test, bench.runs
    toolkits = {peer.name: peer.translate(peer.train_to(GOAL, bench.parts)["step"], test) for peer in bench.toolkits}
    trained = [(f"{minutes:g}-minute", bench.trained(minutes=minutes)[0], toolkits) for minutes in (bench.minutes, 10)]
    for name, model, peers in [*trained, ("bundled", None, {})]:
        folder = ModelFolder(model)
        command = [NMT, "translate", "--model", str(folder.path)]
        seconds, translations = timed(command, [source for source, _ in test], runs)
        for peer, (peer_seconds, score) in (peers | {"bare CTranslate2": _bare_engine(folder, test, runs)}).items():
            quality = f"BLEU {bleu(translations, test):.1f} and {score:.1f}"
            yield Row(f"translate {len(test):,} lines, {name} model", peer, seconds, peer_seconds, quality)
    cold_starts = (
        timed(start, [], 3 * runs)[0] for start in ([*command, "Oui"], [sys.executable, "-c", "import ctranslate2"])
    )
    yield Row("translate one word, bundled model", "importing CTranslate2", next(cold_starts), next(cold_starts))
