"""The requirements and the commands, read from settings.ini. The rest is in pyproject.toml."""

from configparser import ConfigParser

from setuptools import setup

parser = ConfigParser()
parser.read("settings.ini", encoding="utf-8")
lists = {name: text.strip().splitlines() for name, text in parser["DEFAULT"].items()}

setup(
    install_requires=lists.pop("requirements"),
    entry_points={"console_scripts": lists.pop("console_scripts")},
    extras_require={name.removesuffix("_requirements"): lines for name, lines in lists.items()},
)
