"""What the benchmarks share: the split, the toolkits, and the models that they train."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from timing import NMT, timed
from toolkit import Toolkit

from nmt_nbs.data.corpus import Pair, load_corpus
from nmt_nbs.data.split import Split, split_pairs
from nmt_nbs.workflows import open_corpus

GOAL = 42  # BLEU


@dataclass
class Bench:
    """Trained models and their times are kept in `folder`, so that a second run trains nothing."""

    folder: Path
    toolkits: list[Toolkit]
    runs: int  # of each short job
    minutes: float  # our budget for reaching the goal
    corpus: tuple[str, ...] = ()  # French and English that nothing was tuned to

    @cached_property
    def parts(self) -> Split:
        """The split of `fra-eng`."""
        return split_pairs(load_corpus("fra-eng").pairs)

    def pairs_or(self, default: list[Pair]) -> list[Pair]:
        """The French-English pairs of `corpus`, or `default` if there is none."""
        return open_corpus(self.corpus, direction=("fr", "en")).pairs if self.corpus else default

    def trained(self, architecture: str = "transformer", minutes: float = 10) -> tuple[Path, float]:
        """A model's folder, and the seconds that the whole of `nmt train` took."""
        out = self.folder / f"{architecture}-{minutes:g}"
        record = out.with_name(f"{out.name}.json")
        if not record.exists():
            options = [
                "--architecture",
                architecture,
                "--minutes",
                str(minutes),
                "--out",
                str(out),
                "--overwrite",
            ]
            record.write_text(json.dumps(timed([NMT, "train", "fra-eng", *options])))
        return out, json.loads(record.read_text())
