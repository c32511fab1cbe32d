"""Another toolkit, in an environment of its own: train it on our split until it reaches a score."""

import json
import random
import signal
import subprocess
import time
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
import sentencepiece
from timing import bleu, output

from nmt_nbs.data.corpus import Pair
from nmt_nbs.data.split import Split

STEPS_BETWEEN_CHECKPOINTS = 500


@dataclass
class Toolkit:
    """A toolkit's interpreter, and the folder for its data and checkpoints."""

    python: str
    folder: Path
    name: ClassVar[str]

    def command(self, step: int | None = None) -> list[str]:
        """The command that trains or, given a `step`, translates standard input with that
        checkpoint."""
        raise NotImplementedError

    def has_saved(self, step: int) -> bool:
        """Whether the checkpoint of `step` is whole."""
        raise NotImplementedError

    def score(self, step: int, pairs: list[Pair]) -> float:
        """The BLEU of one checkpoint."""
        return bleu(output(self.command(step), [source for source, _ in pairs]), pairs)

    def _prepare(self, parts: Split) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        shuffled = random.Random(0).sample(
            parts.train, len(parts.train)
        )  # eole shuffles only within a window
        for name, pairs in {"train": shuffled, "valid": parts.valid}.items():
            for language, side in zip(("fr", "en"), zip(*pairs, strict=True), strict=True):
                (self.folder / f"{name}.{language}").write_text(
                    "\n".join(side) + "\n", encoding="utf-8"
                )
        sentencepiece.SentencePieceTrainer.train(
            input=[self.folder / "train.fr", self.folder / "train.en"],
            model_prefix=self.folder / "sp",
            model_type="bpe",
            vocab_size=4000,
            unk_id=0,
            pad_id=1,
            bos_id=2,
            eos_id=3,
            character_coverage=1.0,
            minloglevel=2,
        )
        pieces = [
            line.split(b"\t")[0] for line in (self.folder / "sp.vocab").read_bytes().splitlines()
        ]
        (self.folder / "vocab.txt").write_bytes(b"\n".join(pieces))

    def _checkpoints(self) -> Generator[tuple[int, float]]:
        """Each checkpoint's step and seconds of training. Training and its clock stand still
        between them."""
        with (self.folder / "log.txt").open("w") as log:
            process, seconds = subprocess.Popen(self.command(), stdout=log, stderr=log), 0.0
        try:
            for step in count(STEPS_BETWEEN_CHECKPOINTS, STEPS_BETWEEN_CHECKPOINTS):
                started = time.perf_counter()
                while not self.has_saved(step):
                    if process.poll() is not None:
                        raise RuntimeError(f"{self.name} stopped: see {log.name}")
                    time.sleep(0.2)
                process.send_signal(signal.SIGSTOP)
                seconds += time.perf_counter() - started
                yield step, seconds
                process.send_signal(signal.SIGCONT)
        finally:
            process.kill()

    def train_to(self, goal: float, parts: Split) -> dict[str, Any]:
        """The first `step` that reaches `goal`, its `bleu`, and the `seconds`, interpolated from
        the step before."""
        result = self.folder / "result.json"
        if not result.exists():
            self._prepare(parts)
            times: dict[int, float] = {}
            scores: dict[int, float] = {}
            with closing(self._checkpoints()) as checkpoints:
                for step, seconds in checkpoints:
                    times[step] = seconds
                    if (
                        seconds > 240 and self.score(step, parts.test[::10]) > goal - 2
                    ):  # a quick look first
                        scores[step] = self.score(step, parts.test)
                        if scores[step] >= goal:
                            break
            before = step - STEPS_BETWEEN_CHECKPOINTS
            earlier = scores.get(before) or self.score(before, parts.test)
            seconds = float(np.interp(goal, [earlier, scores[step]], [times[before], times[step]]))
            result.write_text(json.dumps({"step": step, "bleu": scores[step], "seconds": seconds}))
        return json.loads(result.read_text())
