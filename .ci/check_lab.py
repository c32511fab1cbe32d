"""Use the lessons in JupyterLab as a learner would: edit a cell, open answers, try widgets."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import nbformat
from browser import HOST, browser_page
from nbdev.config import get_config
from nbdev.test import nb_test_cells
from playwright.sync_api import Page, expect

expect.set_options(timeout=180_000)  # a lesson may train a toy model before it shows its widget


@contextmanager
def jupyter_lab(folder: Path) -> Iterator[dict[str, str]]:
    """The description of a private server for `folder`, with its address and token."""
    private = folder / ".jupyter"
    home = dict.fromkeys(["JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR"], str(private))
    options = [f"--ip={HOST}", "--no-browser", "--allow-root", "--expose-app-in-browser"]
    options += ["--log-level=ERROR", "--LabApp.extension_manager=readonly"]
    options += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    command = [sys.executable, "-m", "jupyterlab", *options]
    with subprocess.Popen(command, cwd=folder, env=os.environ | home) as server:
        try:
            while not any(private.glob("jpserver-*.html")):  # written after the description
                assert server.poll() is None, "JupyterLab did not start"
                time.sleep(0.2)
            yield json.loads(next(private.glob("jpserver-*.json")).read_bytes())
        finally:
            server.terminate()


def lesson_until(last_text: str) -> nbformat.NotebookNode:
    """The lesson that holds `last_text`, up to that cell, without the cells that need data."""
    lessons = sorted(Path("nbs").glob("[1-7]_*/*.ipynb"))
    path = next(path for path in lessons if last_text in path.read_text(encoding="utf-8"))
    quick = {cell.id for cell in nb_test_cells(path, get_config().tst_flags.split())}
    lesson = nbformat.read(path, as_version=4)
    end = next(n for n, cell in enumerate(lesson.cells) if last_text in cell.source) + 1
    lesson.cells = [c for c in lesson.cells[:end] if c.cell_type != "code" or c.id in quick]
    return lesson


def run_in_lab(page: Page, server: dict[str, str], lesson: nbformat.NotebookNode) -> None:
    name = lesson.cells[0].id
    nbformat.write(lesson, Path(server["root_dir"], f"{name}.ipynb"))
    page.goto(f"{server['url']}lab/workspaces/{name}/tree/{name}.ipynb?token={server['token']}")
    expect(page.get_by_text(re.compile(r"\(ipykernel\) \| Idle"))).to_be_visible()
    page.evaluate("() => { jupyterapp.commands.execute('notebook:run-all-cells') }")
    prompts = page.locator(".jp-CodeCell .jp-InputPrompt")
    expect(prompts.first).to_have_text("[1]:")
    expect(prompts.filter(has_text="*")).to_have_count(0)
    complaints = page.locator("[data-mime-type='application/vnd.jupyter.stderr']")
    assert not complaints.count(), complaints.all_text_contents()


def check_first_page(page: Page, server: dict[str, str]) -> None:
    lesson = lesson_until("<summary>Answer")
    for cell in lesson.cells:
        cell.source = cell.source.replace("frère a peur du chien noir", "frère a peur du cheval")
    run_in_lab(page, server, lesson)
    expect(page.locator(".jp-OutputArea-output").first).to_contain_text("horse")
    expect(page.locator(".jp-Notebook details li").first).to_be_hidden()
    page.locator(".jp-Notebook summary").first.click()
    expect(page.locator(".jp-Notebook details li").first).to_be_visible()


def check_text_box(page: Page, server: dict[str, str]) -> None:
    run_in_lab(page, server, lesson_until("ipywidgets.Textarea("))
    boxes = page.locator(".widget-textarea textarea")
    boxes.first.fill("Merci beaucoup.")
    expect(boxes.last).to_have_value(re.compile("Thank"))


def check_slider(page: Page, server: dict[str, str]) -> None:
    run_in_lab(page, server, lesson_until("ipywidgets.FloatSlider("))
    plot = page.locator(".widget-output img")
    before = plot.get_attribute("src")
    page.locator(".widget-slider [role=slider]").press("Home")
    expect(plot).not_to_have_attribute("src", before)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        jupyter_lab(Path(folder)) as server,
        browser_page() as page,
    ):
        page.on("dialog", lambda dialog: dialog.accept())  # leave without saving
        for check in [check_first_page, check_text_box, check_slider]:
            check(page, server)
