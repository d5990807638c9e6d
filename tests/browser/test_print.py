"""Prints reports from Chromium and Firefox, and reads the pages back. Needs `firefox-esr` and `pdftotext` on PATH."""

import re
import shutil
import subprocess

import firefox
import pytest
from playwright.sync_api import expect
from support import neuronlab, report_of


def pages_of(pdf):
    """Each page's lines from top to bottom, without the page's number."""
    text = subprocess.run(["pdftotext", "-layout", "-", "-"], input=pdf, capture_output=True, check=True).stdout
    pages = [[" ".join(line.split()) for line in page.splitlines()] for page in text.decode().split("\f")[:-1]]
    return [[line for line in page if line not in ("", str(number))] for number, page in enumerate(pages, 1)]


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def printer(request, browser, tmp_path_factory):
    """A function from a page's file to the lines of its printed pages."""
    if request.param == "firefox":
        with firefox.launch(tmp_path_factory.mktemp("profile")) as driver:
            yield lambda path: pages_of(driver.print(path))
        return
    page = browser.new_page()

    def print_out(path):
        page.goto(path.as_uri())
        page.evaluate("document.fonts.ready")
        return pages_of(page.pdf(prefer_css_page_size=True))

    yield print_out
    page.close()


def test_a_variant_prints_in_twelve_pages_with_all_its_parts(printer, tmp_path):
    neuronlab("new", tmp_path, "--variant", "2-7", "--lang", "ru", "--student", "Студент")
    spec = tmp_path / "lab.toml"
    spec.write_text(spec.read_text(encoding="utf-8").replace("# listing", "listing"), encoding="utf-8")
    program = [f"double w{j} = {j};" for j in range(80)]
    (tmp_path / "neuron.c").write_text("\n".join(program))
    neuronlab("run", spec, "-o", tmp_path / "out")
    pages = printer(tmp_path / "out/index.html")
    assert len(pages) <= 12
    assert pages[1][0] == "1 Задание"
    lines = [line for page in pages for line in page]
    assert [line for line in lines if line.startswith("double")] == program
    html = (tmp_path / "out/index.html").read_text(encoding="utf-8")
    captions = re.findall(r"<b>((?:Рисунок|Таблица) \d+\.)</b>", html)
    assert len(captions) >= 15
    assert [caption for caption in captions if caption not in " ".join(lines)] == []


def test_no_page_ends_with_a_heading_or_a_lead_in(printer, tmp_path):
    """Sections of many lengths, which open with each kind of block, put headings at every height of a page."""
    openings = [
        "train = false\nfigures = ['samples']",
        "figures = []",
        "train = false\nfigures = []\nnotes = '''\n{lines}\n\n# Heading\n\n{lines}'''",
        "train = false\nfigures = []\nnotes = '''\n![A picture](own.png)\n\nBelow it.'''",
        "strategy = '{strategy}'\nfigures = []\nnotes = '''\n{lines}'''",
    ]
    strategies = ["momentum", "nesterov", "adagrad", "rmsprop", "adam", "rprop", "backtracking"]
    spec = "dataset = 'line.csv'\nmax_cycles = 3\n"
    for k in range(35):
        opening = openings[k % 5].format(lines="A line.\n\n" * (1 + k * 5 % 13), strategy=strategies[k % 7])
        spec += f"[[experiment]]\nname = 'e{k}'\ntitle = 'Heading'\n{opening}\n"
    shutil.copy(report_of(tmp_path, "dataset = 'line.csv'\nfigures = []") / "main/samples.png", tmp_path / "own.png")
    index = report_of(tmp_path, spec) / "index.html"
    html = index.read_text(encoding="utf-8")
    marked = re.findall(r"<h[2-5]>(.*)</h[2-5]>|<p>(.*)</p>\n<div class=.formula", html)
    leading = [" ".join(re.sub("<[^>]*>", "", heading or lead_in).split()) for heading, lead_in in marked]
    assert len(leading) > 60
    last_lines = [page[-1] for page in printer(index)]
    assert [line for line in last_lines if any(f" {text}".endswith(f" {line}") for text in leading)] == []


def test_a_table_has_its_caption_and_head_on_each_of_its_pages(printer, tmp_path):
    rows = [[k, k % 2] for k in range(1001, 1031)]
    control = [[k, k % 2] for k in range(2001, 2061)]
    experiments = "".join(f"[[experiment]]\nname = 'e{k}'\n" for k in range(2))
    spec = f"dataset = {rows}\ncontrol = {control}\nmax_cycles = 3\nfigures = []\n{experiments}"
    pages = printer(report_of(tmp_path, spec) / "index.html")
    with_rows = 0
    for page in pages:
        points = [at for at, line in enumerate(page) if re.match(r"\d+ 2,?0\d\d ", line)]
        if points:
            with_rows += 1
            above = " ".join(page[max(0, points[0] - 3) : points[0]])
            assert re.search(r"Table \d+\. .*control.* k x", above), page
    assert with_rows > 2, "no table ran on, so nothing was tested"
    assert sum(bool(re.match(r"\d+ 2,?0\d\d ", line)) for page in pages for line in page) == 2 * len(control)
    # The first cycle's 30 rows fit a page, so they are not split.
    assert {sum(bool(re.match(r"\d+ \S+ \S+ \S+ [01] \S+ \S+$", line)) for line in page) for page in pages} == {0, 30}


def test_an_open_enlargement_is_not_printed(visit, reports):
    page = visit(reports / "scaled")
    closed = pages_of(page.pdf(prefer_css_page_size=True))
    page.locator("figure img").first.click()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert pages_of(page.pdf(prefer_css_page_size=True)) == closed


def test_formulas_need_no_font_but_the_report_s_own(visit, tmp_path):
    neurons = "sigmoid tanh linear perceptron sign adaline radial instar wta hebb oja"
    strategies = "adaptive nesterov rmsprop adam rprop backtracking barzilai-borwein levenberg-marquardt"
    schedules = "decay exponential cosine linear step restarts one-cycle plateau"
    keys = [f"neuron = '{name}'" for name in neurons.split()] + [f"strategy = '{name}'" for name in strategies.split()]
    keys += [f"strategy = 'constant'\nschedule = '{name}'" for name in schedules.split()]
    keys += ["loss = 'cross-entropy'\nweight_decay = 0.1", "mode = 'online'\nstop = 'correction'"]
    experiments = "".join(f"[[experiment]]\nname = 'e{k}'\n{key}\n" for k, key in enumerate(keys))
    page = visit(report_of(tmp_path, f"dataset.variant = 7\nmax_cycles = 2\nfigures = []\n{experiments}"))
    page.evaluate("document.fonts.ready")
    tools = page.context.new_cdp_session(page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    formulas = tools.send("DOM.querySelectorAll", {"nodeId": root, "selector": "math, math :has(> mi, > mo)"})
    used = [tools.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"] for node in formulas["nodeIds"]]
    assert page.locator(".formula").count() == page.locator(".formula math").count() > 50
    assert {font["isCustomFont"] for fonts in used for font in fonts} == {True}
