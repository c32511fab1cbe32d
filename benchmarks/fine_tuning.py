"""What fine-tuning gains in its own domain, and what it loses elsewhere."""

import random
import re
import tempfile
from dataclasses import replace
from typing import Any

import click
import sacrebleu

from nmt_nbs.advanced.real_text.general import space_marks
from nmt_nbs.advanced.real_text.mark_practice import add_tags, add_terms
from nmt_nbs.advanced.real_text.variety import plain_pairs
from nmt_nbs.advanced.real_text.word_links import learn_dictionary
from nmt_nbs.advanced.speed.searches import load_search
from nmt_nbs.data.corpus import Pair, load_corpus
from nmt_nbs.inference.translator import Translator
from nmt_nbs.internals.settings import Settings
from nmt_nbs.workflows import train

TAG, TERM = re.compile(r"<tag(\d)> ?(.*?)</tag\1>"), re.compile(r"<as>(.*?)</term>")


def bleu(model: Translator, pairs: list[Pair]) -> float:
    sources, targets = zip(*pairs, strict=True)
    return sacrebleu.corpus_bleu(model.translate(sources), [targets]).score


def unaided(model: Translator, pairs: list[Pair]) -> list[str]:
    """The model's own first choices, with none of the translator's checks."""
    search = load_search(model.folder, model.codec)
    return [best.text for best, *_ in search([space_marks(source) for source, _ in pairs], 1)]


def skills(model: Translator, pairs: list[Pair]) -> str:
    """How many tags hold the reference's words, and how many terms are obeyed."""
    pairs, rng = plain_pairs(pairs), random.Random(0)
    dictionary = learn_dictionary(pairs)
    words = sorted(filter(None, set().union(*dictionary.values())))
    tagged = [add_tags(pair, dictionary, rng) for pair in pairs[:400]]
    termed = [add_terms(pair, dictionary, words, rng) for pair in pairs[:400]]
    tags = [
        tag in TAG.findall(output)
        for pair, output in zip(tagged, unaided(model, tagged), strict=True)
        for tag in TAG.findall(pair.target)
    ]
    terms = [
        term.lower() in output.lower()
        for pair, output in zip(termed, unaided(model, termed), strict=True)
        for term in TERM.findall(pair.source)
    ]
    return f"tags {sum(tags) / len(tags):.1%}, terms {sum(terms) / len(terms):.1%}"


@click.command(help=__doc__)
@click.option("--corpus", nargs=2, required=True, help="Two aligned files to fine-tune on.")
@click.option("--domain", nargs=2, required=True, help="Two more of the same kind, to score on.")
@click.option("--general", nargs=2, required=True, help="Two of another kind, such as news.")
@click.option("--pairs", default=300, help="How many of the corpus's pairs to use.")
@click.option("--scored", default=1000, help="How many pairs of each kind to score.")
@click.option("--init", default="bundled")
@click.option("--rate", "rates", type=float, multiple=True, help="In place of the default rate.")
def main(pairs: int, scored: int, init: str, rates: tuple[float, ...], **files: Any) -> None:
    corpus, domain, general = (load_corpus(files[name]) for name in ("corpus", "domain", "general"))

    def report(name: str, model: Translator) -> None:
        own, other = (
            bleu(model, c.pairs[:: 1 + (len(c.pairs) - 1) // scored]) for c in (domain, general)
        )
        marks = f"; {skills(model, general.pairs)}" if model.codec.reader.cased else ""
        click.echo(f"{name}: BLEU {own:.1f} in the domain, {other:.1f} in general{marks}")

    report("before", Translator.load(init))
    for rate in rates or [None]:
        with tempfile.TemporaryDirectory() as out:
            few = replace(corpus, pairs=corpus.pairs[:pairs])
            tuned = train(few, out, Settings(epochs=4, learning_rate=rate), init=init, quiet=True)
            assert tuned
            report(f"rate {tuned.folder.manifest['settings']['learning_rate']:.2g}", tuned)


if __name__ == "__main__":
    main()
