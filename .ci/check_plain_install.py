"""With no extra, and outside the checkout, each light job works and each heavy one gives advice."""

import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from nmt_nbs.data.toy import toy_corpus


def nmt(*arguments: str, code: int = 0) -> str:
    program = Path(sys.executable).with_name("nmt")
    done = subprocess.run([program, *arguments], capture_output=True, encoding="utf-8")
    assert done.returncode == code, done.stderr
    return done.stderr if code else done.stdout


with tempfile.TemporaryDirectory() as folder, chdir(folder):
    rows = [("fr", "en"), *toy_corpus(60).pairs]
    Path("toy.tsv").write_text("\n".join(map("\t".join, rows)), encoding="utf-8")
    Path("page.html").write_text("<p>Le <b>chien</b> dort.</p>")

    assert "French to English" in nmt("data", "toy.tsv")
    assert "BLEU" in nmt("evaluate", "toy.tsv", "--report", "report.html")
    assert "BLEU" in Path("report.html").read_text(encoding="utf-8")
    assert "<b>dog</b>" in nmt("translate", "--file", "page.html")
    assert "Merci" in nmt("translate", "--to", "fr", "Thank you!")
    assert float(nmt("siamese", "score", "Le chien dort.", "The dog is sleeping.")) > 0.5
    for training in [["train"], ["siamese", "train"]]:
        [advice] = nmt(*training, "toy.tsv", "--out", "model", code=1).splitlines()
        assert '".[train]"' in advice and ("3.14" in advice) == (sys.version_info[:2] != (3, 14))
