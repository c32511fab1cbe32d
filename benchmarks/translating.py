"""`nmt translate` beside the toolkits and the bare engine: the same sentences, and the
whole process."""

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from bench import GOAL, Bench
from timing import NMT, Row, bleu, in_turns, output
from toolkit import Toolkit

from nmt_nbs.advanced.real_text.codec import Codec
from nmt_nbs.advanced.real_text.segments import Splitter
from nmt_nbs.data.corpus import Pair
from nmt_nbs.internals.folders import ModelFolder
from nmt_nbs.internals.hardware import usable_cores

BARE_ENGINE = """
import sys, ctranslate2
engine = ctranslate2.Translator(sys.argv[1], inter_threads=int(sys.argv[2]), intra_threads=1)
sources = [line.split() for line in sys.stdin]
for result in engine.translate_batch(sources, beam_size=4, max_batch_size=40):
    print(*result.hypotheses[0])
"""


Contender = tuple[
    Callable[[], list[str]], Callable[[list[str]], list[str]]
]  # the timed job, and its output as text


def _bare_engine(folder: ModelFolder, sources: list[str]) -> Contender:
    """The engine gets ready-made pieces, so our text pipeline is outside its time."""
    codec = Codec.load(folder)
    lines = [Splitter(codec.reader).split(source) for source in sources]
    encoded = codec.source.encode([segment.text or "." for line in lines for segment in line])
    pieces = [" ".join(codec.source.tokens[index] for index in indices) for indices in encoded]

    def as_text(written: list[str]) -> list[str]:
        indices = {piece: index for index, piece in enumerate(codec.target.tokens)}
        texts = (codec.target.decode([indices[p] for p in line.split()]) for line in written)
        return [
            "".join(s.before + codec.reader.finish(s, next(texts)) + s.after for s in line)
            for line in lines
        ]

    command = [sys.executable, "-c", BARE_ENGINE, str(folder.file("engine")), str(usable_cores())]
    return partial(output, command, pieces), as_text


def beside_peers(
    bench: Bench, test: list[Pair], name: str, folder: ModelFolder, toolkits: Sequence[Toolkit] = ()
) -> Iterator[Row]:
    """One model on the sources of `test`, against the `toolkits` and the bare engine at beam 4."""
    sources = [source for source, _ in test]
    commands = {"ours": [NMT, "translate", "--model", str(folder.path)]}
    commands |= {
        peer.name: peer.command(peer.train_to(GOAL, bench.parts)["step"]) for peer in toolkits
    }
    sides: dict[str, Contender] = {
        side: (partial(output, command, sources), list) for side, command in commands.items()
    }
    sides["bare CTranslate2"] = _bare_engine(folder, sources)
    results = dict(
        zip(sides, in_turns([job for job, _ in sides.values()], bench.runs), strict=True)
    )
    scores = {side: bleu(as_text(results[side][1]), test) for side, (_, as_text) in sides.items()}
    for peer in list(sides)[1:]:
        quality = f"BLEU {scores['ours']:.1f} and {scores[peer]:.1f}"
        yield Row(
            f"translate {len(test):,} lines, {name} model",
            peer,
            results["ours"][0],
            results[peer][0],
            quality,
        )


def translating(bench: Bench) -> Iterator[Row]:
    """The test part against each peer. The ten-minute model has the toolkits' size."""
    rows = partial(beside_peers, bench, bench.parts.test)
    yield from rows("10-minute", ModelFolder(bench.trained()[0]), bench.toolkits)
    brief, _ = bench.trained(minutes=bench.minutes)
    yield from rows(f"{bench.minutes:g}-minute", ModelFolder(brief))
