"""Needs `chromium` on PATH."""

import shutil

import pytest
from playwright.sync_api import sync_playwright
from studio_page import Studio
from support import REPORTS, ROOT, neuronlab

CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic"]

# Unequal scales, so that a widget which forgot to standardise could not pass.
SCALED_SPEC = """
dataset = { variant = 7, scale = [40, 0.5], standardize = true }

[[experiment]]
name = "main"
figures = ["map"]

[title_page]
variant = "2-7"
student = "Константин Константинопольский"
"""


@pytest.fixture(scope="session")
def reports(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reports")
    (folder / "scaled.toml").write_text(SCALED_SPEC, encoding="utf-8")
    for name, lang in REPORTS.items():
        spec = (folder if name == "scaled" else ROOT / "experiments") / f"{name}.toml"
        neuronlab("run", spec, "--lang", lang, "-o", folder / name)
    return folder


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "chromium is not on PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


@pytest.fixture
def visit(browser):
    """Opens a folder's report; any console error or outside request then fails the test."""
    page = browser.new_page()
    page.set_default_timeout(15_000)
    errors, requests = [], []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("requestfailed", lambda request: errors.append(request.url))
    page.on("request", lambda request: requests.append(request.url))

    def go(folder, width=1280):
        page.set_viewport_size({"width": width, "height": 900})
        page.goto((folder / "index.html").as_uri())
        return page

    yield go
    page.close()
    assert errors == []
    assert [url for url in requests if not url.startswith(("file:", "data:"))] == []


@pytest.fixture
def studio(browser, tmp_path):
    """Starts the real server on a spec, or on its example; a script error or an outside request fails the test."""
    started = []

    def start(spec=None, **options):
        started.append(Studio(browser, tmp_path / f"lab-{len(started)}", spec, **options))
        return started[-1]

    yield start
    for each in started:
        each.close()
