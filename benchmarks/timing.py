"""Clocks, and one row of the table."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import NamedTuple, TypeVar

from nmt_nbs.data.corpus import Pair
from nmt_nbs.evaluation.scores import corpus_scores

NMT = str(Path(sys.executable).with_name("nmt"))
Result = TypeVar("Result")


class Row(NamedTuple):
    """One piece of work, timed for us and for a peer."""

    work: str
    peer: str
    seconds: float
    peer_seconds: float
    quality: str = ""

    def __str__(self) -> str:
        times = " | ".join(f"{float(f'{value:.3g}'):,g} s" for value in (self.seconds, self.peer_seconds))
        return f"| {self.work} | {self.peer} | {times} | {self.peer_seconds / self.seconds:.3g} | {self.quality} |"


def timed_call(call: Callable[[], Result], runs: int = 1) -> tuple[float, Result]:
    """The median seconds that `call` takes, and its result."""
    seconds = []
    for _ in range(runs):
        started = time.perf_counter()
        result = call()
        seconds.append(time.perf_counter() - started)
    return median(seconds), result


def timed(command: list[str], lines: list[str], runs: int = 1) -> tuple[float, list[str]]:
    """The median seconds that `command` takes over `lines`, and its output."""
    text = "\n".join(lines)
    seconds, run = timed_call(
        lambda: subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True), runs
    )
    return seconds, run.stdout.split("\n")[:-1]


def seconds_and_gigabytes(command: list[str], stdin: Path = Path(os.devnull)) -> tuple[float, float]:
    """The time and the peak memory of `command`, by GNU time."""
    with stdin.open("rb") as file:
        run = subprocess.run(
            ["time", "-f", "%e %M", *command], stdin=file, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True
        )
    seconds, kibibytes = map(float, run.stderr.split()[-2:])
    return seconds, kibibytes * 1024 / 1e9


def bleu(translations: list[str], pairs: list[Pair]) -> float:
    """The BLEU of `translations` against the targets of `pairs`."""
    return corpus_scores(translations, [target for _, target in pairs]).bleu
