"""Clocks, and one row of the table."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import median
from typing import NamedTuple

from nmt_nbs.data.corpus import Pair
from nmt_nbs.evaluation.scores import corpus_scores

NMT = str(Path(sys.executable).with_name("nmt"))


class Row(NamedTuple):
    """One piece of work, timed for us and for a peer."""

    work: str
    peer: str
    seconds: float
    peer_seconds: float
    quality: str = ""

    def __str__(self) -> str:
        times = " | ".join(
            f"{float(f'{value:.3g}'):,g} s" for value in (self.seconds, self.peer_seconds)
        )
        ratio = self.peer_seconds / self.seconds
        return f"| {self.work} | {self.peer} | {times} | {ratio:.3g} | {self.quality} |"


def timed_call[Result](call: Callable[[], Result]) -> tuple[float, Result]:
    """The seconds that `call` takes, and its result."""
    started = time.perf_counter()
    result = call()
    return time.perf_counter() - started, result


def in_turns[Result](calls: list[Callable[[], Result]], runs: int) -> list[tuple[float, Result]]:
    """The median seconds and the result of each call. They take turns, so that a slow spell hits
    them alike."""
    rounds = [list(map(timed_call, calls)) for _ in range(runs)]
    return [
        (median(seconds for seconds, _ in own), own[-1][1]) for own in zip(*rounds, strict=True)
    ]


def output(command: list[str], lines: Iterable[str] = ()) -> list[str]:
    """The lines that `command` prints, given `lines`."""
    run = subprocess.run(
        command, input="\n".join(lines), capture_output=True, encoding="utf-8", check=True
    )
    return run.stdout.split("\n")[:-1]


def timed(command: list[str]) -> float:
    """The seconds that `command` takes."""
    return timed_call(lambda: output(command))[0]


def seconds_and_gigabytes(
    command: list[str], stdin: Path = Path(os.devnull)
) -> tuple[float, float]:
    """The time and the peak memory of `command`, by GNU time."""
    with stdin.open("rb") as file:
        run = subprocess.run(
            ["time", "-f", "%e %M", *command],
            stdin=file,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            check=True,
        )
    seconds, kibibytes = map(float, run.stderr.split()[-2:])
    return seconds, kibibytes * 1024 / 1e9


def bleu(translations: list[str], pairs: list[Pair]) -> float:
    """The BLEU of `translations` against the targets of `pairs`."""
    return corpus_scores(translations, [target for _, target in pairs]).bleu
