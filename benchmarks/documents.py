"""Check documents on real material from Debian, and time them beside their bare sentences."""

import re
import subprocess
import tempfile
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import click
import turbohtml
from babel.messages.pofile import escape
from timing import in_turns

from nmt_nbs.advanced.real_text.markup import Passage
from nmt_nbs.advanced.real_text.verbatim import FORMAT_FIELD
from nmt_nbs.documents.files import Translate, translate_file
from nmt_nbs.inference.translator import Translator
from nmt_nbs.internals.memories import forms, parse_catalogue

UNSEEN = "\u2060"  # a word joiner
OTHER = {"fr": "en", "en": "fr"}


def rewriting(passages: Iterable[Passage]) -> Iterable[Passage]:
    """No translation, but an unseen change, so that every passage is written anew."""
    return ([*passage, UNSEEN] for passage in passages)


def run(command: str, content: bytes) -> bytes:
    """What one of gettext's programs makes of `content`."""
    return subprocess.run(command.split(), input=content, capture_output=True, check=True).stdout


def template(catalogues: list[Path], language: str, count: int | None, path: Path) -> Path:
    """About `count` real messages in `language`, to be filled, with the flags of xgettext."""
    calls = []
    for compiled in catalogues:
        text = run("msgconv --to-code=utf-8", run("msgunfmt -", compiled.read_bytes()))
        for message in list(parse_catalogue(text.decode(), compiled))[1:]:
            strings = forms(message.id if language == "en" else message.string)
            calls.append(f"{'n' * (len(strings) > 1)}gettext({', '.join(map(escape, strings))});")
    program = "\n".join(calls[:: len(calls) // count if count else 1])
    command = "xgettext --language=C --from-code=utf-8 --no-location --output=- -"
    path.write_bytes(run(command, program.encode()))
    return path


def check_catalogue(path: Path, translate: Translate, language: str) -> str:
    """How many messages were filled, lost a field, or are refused by msgfmt."""
    filled = translate_file(path, translate, (language, OTHER[language]))
    command = "msgfmt --check --use-fuzzy --output-file=/dev/null -".split()
    checked = subprocess.run(command, input=filled, capture_output=True)
    verdict = checked.stderr.decode() if checked.returncode else "passes"
    pairs = [
        pair
        for message in list(parse_catalogue(filled.decode(), path))[1:]
        for pair in zip(forms(message.id), forms(message.string), strict=False)
    ]
    fields = [[sorted(FORMAT_FIELD.findall(text)) for text in pair] for pair in pairs]
    return (
        f"{sum(all(pair) for pair in pairs):,} of {len(pairs):,} strings filled; "
        f"{sum(old != new for old, new in fields)} of {sum(bool(old) for old, _ in fields):,} "
        f"with fields changed them; msgfmt {verdict}"
    )


def elements(page: bytes) -> list[str]:
    """Each element with its parent, its addresses and, if it is code, its text."""
    return sorted(
        f"{getattr(e.parent, 'tag', '')} {e.tag} {[e.attr(a) for a in ('href', 'id', 'class')]}"
        + e.text * (e.tag in ("code", "pre"))
        for e in turbohtml.parse(page).select("*")
    )


def check_pages(pages: list[Path], translate: Translate, language: str) -> str:
    """How many pages keep their elements, their words, and their bytes."""
    old = [page.read_bytes() for page in pages]
    new = [translate_file(page, translate, (language, OTHER[language])) for page in pages]

    def words(page: bytes) -> str:
        return re.sub(rf"[\s{UNSEEN}]", "", turbohtml.parse(page).text)

    same = [
        sum(view(a) == view(b) for a, b in zip(old, new, strict=True))
        for view in (elements, words, bytes)
    ]
    return "of {} pages, {} keep their elements, {} their words, {} their bytes".format(
        len(pages), *same
    )


def speed(translator: Translator, pages: list[Path], runs: int, work: Path) -> str:
    """The time for a page beside its bare sentences, and for one of ten times the size."""
    paragraphs = [p for page in pages for p in turbohtml.parse(page.read_bytes()).select("p")]
    large = list({p.text: p for p in paragraphs}.values())[:500]
    jobs: list[Callable[[], object]] = []
    for number, part in enumerate([large[::10], large]):
        (path := work / f"{number}.html").write_text("\n".join(p.html for p in part))
        jobs.append(partial(translate_file, path, translator.translate_passages, ("fr", "en")))
    bare = [" ".join(p.text.split()) for p in large]
    jobs.append(partial(translator.translate, bare))
    (small, _), (whole, _), (sentences, _) = in_turns(jobs, runs)
    growth = sum(len(p.text) for p in large) / sum(len(p.text) for p in large[::10])
    return (
        f"{len(large)} paragraphs: {whole:.2f} s as HTML, {sentences:.2f} s bare "
        f"({sentences / whole:.0%} of the speed); {growth:.1f} times the text of a small page "
        f"in {whole / small:.1f} times the time"
    )


@click.command()
@click.option("--root", default="/", type=Path, help="Where the Debian packages are unpacked.")
@click.option("--to", multiple=True, default=list(OTHER), help="The directions to translate in.")
@click.option("--messages", default=1500, show_default=True, help="To translate in each.")
@click.option("--pages", default=3, show_default=True, help="To translate in each.")
@click.option("--runs", default=1, show_default=True, help="Of the timing; 0 leaves it out.")
def main(root: Path, to: list[str], messages: int, pages: int, runs: int) -> None:
    """Needs gettext, debian-faq, debian-faq-fr, and some programs' French catalogues."""
    catalogues = sorted(root.glob("usr/share/locale/fr/LC_MESSAGES/*.mo"))
    faq = {code: sorted(root.glob(f"usr/share/doc/debian/FAQ/**/*.{code}.html")) for code in OTHER}
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        for source in OTHER:
            every = template(catalogues, source, None, work / "every.pot")
            print(f"{source}, off:", check_catalogue(every, rewriting, source))
            print(f"{source}, off:", check_pages(faq[source], list, source))
            print(f"{source}, rewritten:", check_pages(faq[source], rewriting, source))
        for target in to:
            source, translator = OTHER[target], Translator.load(to=target)
            sample = template(catalogues, source, messages, work / "sample.pot")
            translate = translator.translate_passages
            print(f"{source} to {target}:", check_catalogue(sample, translate, source))
            print(f"{source} to {target}:", check_pages(faq[source][:pages], translate, source))
        if runs:
            print(speed(Translator.load(), faq["fr"], runs, work))


if __name__ == "__main__":
    main()
