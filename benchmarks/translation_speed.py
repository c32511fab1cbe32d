"""Time `nmt translate` beside Joey NMT: the same weights, sentences and beam, and the whole process."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click
import numpy as np
from joey_model import write_joey_model

from nmt_nbs.data.corpus import load_corpus
from nmt_nbs.data.split import split_pairs
from nmt_nbs.evaluation.scores import corpus_scores
from nmt_nbs.internals.codec import Codec
from nmt_nbs.internals.folders import ModelFolder
from nmt_nbs.preprocessing.pipeline import split_line


def timed(command: list[str], lines: list[str], runs: int) -> tuple[float, list[str]]:
    """The median seconds that `command` takes over `lines`, and its output."""
    seconds = []
    for _ in range(runs):
        started = time.perf_counter()
        run = subprocess.run(command, input="\n".join(lines), capture_output=True, encoding="utf-8", check=True)
        seconds.append(time.perf_counter() - started)
    return float(np.median(seconds)), run.stdout.split("\n")[:-1]


def time_joey(python: str, folder: ModelFolder, sources: list[str], runs: int) -> tuple[float, list[str]]:
    """Joey NMT gets ready-made pieces, so our text pipeline is outside its time."""
    codec = Codec.load(folder)
    lines = [split_line(codec.reader, source) for source in sources]
    encoded = codec.source.encode([segment.text or "." for line in lines for segment in line])
    pieces = [" ".join(codec.source.tokens[index] for index in indices) for indices in encoded]
    with tempfile.TemporaryDirectory() as scratch:
        config = write_joey_model(python, folder, codec, Path(scratch))
        seconds, outputs = timed([python, "-m", "joeynmt", "translate", str(config)], pieces, runs)
    texts = (output.replace(" ", "").replace("▁", " ").strip() for output in outputs)
    return seconds, ["".join(segment.dress(next(texts)) for segment in line) for line in lines]


@click.command()
@click.argument("joey_python")
@click.option("--model", help="A Transformer's folder. [default: the bundled model]")
@click.option("--runs", default=3, show_default=True)
def main(joey_python: str, model: str | None, runs: int) -> None:
    """JOEY_PYTHON is the interpreter of an environment that has Joey NMT."""
    folder = ModelFolder(model)
    sources, references = map(list, zip(*split_pairs(load_corpus("fra-eng").pairs).test, strict=True))
    ours = [str(Path(sys.executable).with_name("nmt")), "translate", "--model", str(folder.path)]
    results = {"nmt translate": timed(ours, sources, runs), "Joey NMT": time_joey(joey_python, folder, sources, runs)}
    for name, (seconds, translations) in results.items():
        bleu = corpus_scores(translations, references).bleu
        figures = {"seconds": seconds, "sentences/s": len(sources) / seconds, "BLEU": bleu}
        print(name, json.dumps({label: round(value, 1) for label, value in figures.items()}))
    print(f"{len(sources):,} sentences; {results['Joey NMT'][0] / results['nmt translate'][0]:.1f} times as fast")


if __name__ == "__main__":
    main()
