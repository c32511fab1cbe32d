"""Measure what a glossary term or an inline tag does to a bundled model's translations."""

import random
import re
from collections import Counter
from collections.abc import Sequence
from itertools import product
from pathlib import Path

import click
from sacrebleu import corpus_bleu

from nmt_nbs import Translator
from nmt_nbs.internals.readers import read_lines

WORD = re.compile(r"(?<![\w-])[^\W\d_]{4,}(?![\w-])")


def word_pairs(sources: Sequence[str], references: Sequence[str]) -> list[tuple[str, str] | None]:
    """For each sentence, a word and the word that surely translates it in the reference."""
    sides = [
        [set(filter(str.islower, WORD.findall(s))) for s in side] for side in (sources, references)
    ]
    here, there = (Counter(word for words in side for word in words) for side in sides)
    candidates = [sorted(product(*both)) for both in zip(*sides, strict=True)]
    together = Counter(pair for pairs in candidates for pair in pairs)

    def dice(pair: tuple[str, str]) -> float:
        return 2 * together[pair] / (here[pair[0]] + there[pair[1]])

    def is_sure(pair: tuple[str, str]) -> bool:
        return together[pair] >= 3 and dice(pair) >= 0.4 and here[pair[0]] < len(sources) / 50

    rng = random.Random(0)
    sure = (list(filter(is_sure, pairs)) for pairs in candidates)
    return [rng.choice(pairs) if pairs else None for pairs in sure]


def with_tags(source: str, rng: random.Random) -> str:
    """`source` with one or two stretches of up to three words in tags."""
    words = source.split(" ")
    starts = rng.sample(range(0, len(words), 3), min(rng.choice([1, 2]), (len(words) + 2) // 3))
    for tag, start in zip("bi", starts, strict=False):
        end = min(start + rng.randrange(3), len(words) - 1)
        words[start] = f"<{tag}>{words[start]}"
        words[end] = re.sub(r"[.,;:?!]*$", rf"</{tag}>\g<0>", words[end], count=1)
    return " ".join(words)


@click.command()
@click.argument("files", nargs=2, type=Path, metavar="SOURCES REFERENCES")
@click.option("--to", default="en", show_default=True)
@click.option("--count", default=300, show_default=True, help="Of sentences.")
def main(files: tuple[Path, Path], to: str, count: int) -> None:
    """Translate validation sentences bare, with one reference word as a term, and with tags."""
    translator, lines = Translator.load(to=to), list(map(read_lines, files))
    usable = [row for row in zip(*lines, word_pairs(*lines), strict=True) if row[2]]
    sources, references, terms = zip(*random.Random(0).sample(usable, count), strict=True)

    def report(name: str, translations: list[str]) -> None:
        both = zip(terms, translations, strict=True)
        share = sum(bool(re.search(rf"(?i)\b{term[1]}\b", text)) for term, text in both) / count
        bleu = corpus_bleu(translations, [references]).score
        print(f"| {name} | {bleu:.1f} | {share:.1%} |", flush=True)

    print("| Source | BLEU | Has the reference's word |\n|---|---|---|")
    report("bare", translator.translate(sources))
    both = zip(sources, terms, strict=True)
    report("with a term", [translator.translate([s], glossary=dict([t]))[0] for s, t in both])
    rng = random.Random(0)
    tagged = translator.translate(with_tags(source, rng) for source in sources)
    report("with tags", [re.sub("</?[bi]>", "", text) for text in tagged])


if __name__ == "__main__":
    main()
