"""Time the bundled encoder's start, and its search for duplicates beside sentence-transformers."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import click
from timing import NMT, Row, in_turns, output, seconds_and_gigabytes, timed_call

from nmt_nbs.data.corpus import load_corpus
from nmt_nbs.internals.siamese_settings import TEACHER

PEER = """
import sys
from sentence_transformers import SentenceTransformer, util
model, sentences = SentenceTransformer(sys.argv[1]), open(sys.argv[2]).read().splitlines()
print("loaded", flush=True)
util.paraphrase_mining(model, sentences)
"""


def peer_seconds(python: str, sentences: Path, most: float) -> tuple[float, bool]:
    """The peer's time once its model is loaded, and whether it was stopped after `most` seconds."""
    command = [python, "-c", PEER, TEACHER, str(sentences)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as peer:
        assert peer.stdout and peer.stdout.readline(), "the peer could not load its model"
        try:
            seconds, code = timed_call(partial(peer.wait, most))
        except subprocess.TimeoutExpired:
            peer.kill()
            return most, True
    assert code == 0, "the peer failed"
    return seconds, False


@click.command()
@click.option("--peer", required=True, metavar="PYTHON", help="It has sentence-transformers.")
@click.option("--count", default=100_000, show_default=True, help="Of sentences.")
@click.option("--patience", default=3.0, show_default=True, help="The peer's time over ours.")
def main(peer: str, count: int, patience: float) -> None:
    """Run nothing else meanwhile. A peer that is stopped gives a lower bound for the ratio."""
    score = [NMT, "siamese", "score", "Le chat dort.", "The cat is sleeping."]
    starts = [partial(output, own) for own in (score, [sys.executable, "-c", "import ctranslate2"])]
    (ours, _), (theirs, _) = in_turns(list(starts), 9)
    print(Row("`nmt siamese score`", "importing CTranslate2", ours, theirs), flush=True)
    english = list(dict.fromkeys(pair.target for pair in load_corpus("fra-eng").pairs))
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "sentences.txt")
        file.write_text("\n".join(english[-count:]), encoding="utf-8")
        ours, gigabytes = seconds_and_gigabytes([NMT, "siamese", "duplicates", str(file)])
        theirs, stopped = peer_seconds(peer, file, patience * ours)
    note = f"{gigabytes:.2f} GB" + "; the peer was stopped unfinished" * stopped
    print(Row(f"duplicates among {count:,} sentences", "`paraphrase_mining`", ours, theirs, note))


if __name__ == "__main__":
    main()
