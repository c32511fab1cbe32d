"""Time the product beside its peers, on the same data and cores, and print a table of ratios."""

from importlib import import_module
from pathlib import Path

import click
from bench import GOAL, Bench
from eole_toolkit import Eole
from joey_toolkit import Joey

PARTS = [
    "training",
    "translating",
    "bundled",
    "classic",
    "vectors",
    "commands",
    "scale",
]  # each is a module and its function


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option(
    "--work",
    required=True,
    type=click.Path(resolve_path=True, path_type=Path),
    help="Keeps the models.",
)
@click.option(
    "--joey", metavar="PYTHON", help="The interpreter of an environment that has Joey NMT."
)
@click.option("--eole", metavar="PYTHON", help="The interpreter of an environment that has eole.")
@click.option(
    "--minutes", default=1.0, show_default=True, help=f"Our budget for reaching {GOAL} BLEU."
)
@click.option(
    "--corpus",
    multiple=True,
    help="French-English pairs for `bundled` and `commands`; twice for two aligned files.",
)
@click.option(
    "--runs", default=3, show_default=True, help="Of each short job. The median is shown."
)
def main(
    parts: tuple[str, ...],
    work: Path,
    joey: str | None,
    eole: str | None,
    minutes: float,
    corpus: tuple[str, ...],
    runs: int,
) -> None:
    """Run the PARTS, or all of them. Run nothing else meanwhile."""
    toolkits = [
        kind(python, work / kind.__name__.lower())
        for kind, python in [(Joey, joey), (Eole, eole)]
        if python
    ]
    bench = Bench(work, toolkits, runs, minutes, corpus)
    print(
        "| Work | Peer | Our time | Its time | Times as fast | Ours and its |\n"
        "|---|---|---|---|---|---|"
    )
    for part in parts or PARTS:
        for row in getattr(import_module(part), part)(bench):
            print(row, flush=True)


if __name__ == "__main__":
    main()
