"""Opens reports in Chromium: holds their widgets to `neuronlab predict`, and tries them on a phone."""

import csv
import json
import shutil

import pytest
from playwright.sync_api import expect
from support import REPORTS, ROOT, neuronlab, report_of


def assert_predicts(widget, model, x):
    (row,) = csv.DictReader(neuronlab("predict", model, *map(str, x)).splitlines())
    outputs = [float(value) for name, value in row.items() if name.startswith("y")]
    answer = widget.locator(".answer")
    shown = [float(value) for value in answer.get_attribute("data-y").split()]
    assert shown == pytest.approx(outputs, rel=1e-9, abs=1e-15)
    if row.get("class"):
        assert answer.inner_text().split()[-1] == row["class"]


def widget_of(page, experiment):
    """A report of one experiment has no section for it, and one widget."""
    section = page.locator(f"#experiment-{experiment}")
    return (section if section.count() else page).locator(".widget")


def type_in(widget, texts):
    for field, text in zip(widget.locator(".fields input").all(), texts, strict=True):
        field.fill(str(text))


def pixels_of(widget):
    return widget.locator(".pixels button").evaluate_all("all => all.map(b => +(b.ariaPressed === 'true'))")


@pytest.mark.parametrize(
    ("report", "experiment", "samples"),
    [
        ("lab", "from-zero", [[5], [-1.5]]),
        ("lab", "online", [[0.5, 0.4], [0.5, 0.52]]),
        ("scaled", "main", [[10, 0.2], [-4, 0.01]]),
        *[
            ("variants", name, [[0.3, 0.7], [0.9, -0.2]])
            for name in ["perceptron-5", "sign-7", "adaline-5", "radial", "instar-7", "wta", "hebb-5", "oja"]
        ],
    ],
)
def test_typed_inputs_match_predict(visit, reports, report, experiment, samples):
    widget = widget_of(visit(reports / report), experiment)
    for x in samples:
        type_in(widget, x)
        assert_predicts(widget, reports / report / experiment / "model.toml", x)


def test_fields_take_a_decimal_comma_and_refuse_words(visit, reports):
    widget = widget_of(visit(reports / "lab"), "online")
    answer = widget.locator(".answer")
    for bad in ["", "abc", "1e999"]:
        type_in(widget, [bad, 1])
        expect(answer).to_have_text(answer.get_attribute("data-invalid"))
    type_in(widget, ["1,25", "\N{MINUS SIGN}0,2"])
    assert_predicts(widget, reports / "lab/online/model.toml", [1.25, -0.2])


@pytest.mark.parametrize(("report", "experiment"), [("lab", "online"), ("lab", "from-zero"), ("scaled", "main")])
def test_a_click_on_the_plane_matches_predict(visit, reports, report, experiment):
    widget = widget_of(visit(reports / report), experiment)
    area = widget.locator(".clickable").first
    for across, down in [(0.2, 0.3), (0.7, 0.6)]:
        size = area.bounding_box()
        area.click(position={"x": across * size["width"], "y": down * size["height"]})
        x = [field.input_value().replace(",", ".") for field in widget.locator(".fields input").all()]
        assert_predicts(widget, reports / report / experiment / "model.toml", x)

        # The dot is placed from the fields, so it closes the loop back to the pointer.
        dot = widget.locator("circle").first
        assert float(dot.get_attribute("cx")) / float(area.get_attribute("width")) == pytest.approx(across, abs=0.01)
        if len(x) == 2:
            assert float(dot.get_attribute("cy")) / float(area.get_attribute("height")) == pytest.approx(down, abs=0.01)


def test_a_click_keeps_its_place_on_axes_far_from_zero(visit, tmp_path):
    (tmp_path / "far.csv").write_text("x1,x2,d\n100001,2001,0\n100002,2003,0\n100007,2002,1\n100008,2004,1\n")
    (tmp_path / "far.toml").write_text('dataset = { file = "far.csv", standardize = true }\nfigures = ["map"]\n')
    neuronlab("run", tmp_path / "far.toml", "-o", tmp_path / "far")
    widget = widget_of(visit(tmp_path / "far"), "main")
    area = widget.locator(".clickable")
    area.click()
    for centre, size in [("cx", "width"), ("cy", "height")]:
        share = float(widget.locator("circle").get_attribute(centre)) / float(area.get_attribute(size))
        assert share == pytest.approx(0.5, abs=0.01)


@pytest.mark.parametrize("experiment", ["a-and-c", "alphabet"])
def test_clicked_pixels_match_predict(visit, reports, experiment):
    widget = widget_of(visit(reports / "letters"), experiment)
    model = reports / "letters" / experiment / "model.toml"
    x = pixels_of(widget)
    for at in [0, 7, 19, 34]:
        widget.locator(".pixels button").nth(at).click()
        x[at] ^= 1
        assert_predicts(widget, model, x)
    widget.locator(".clear").click()
    assert_predicts(widget, model, [0] * 35)


def test_pixels_work_by_keyboard(visit, reports):
    page = visit(reports / "letters")
    widget = widget_of(page, "a-and-c")
    x = pixels_of(widget)
    widget.locator(".pixels button").first.focus()
    for move, toggle, at in [("ArrowRight", "Space", 1), ("ArrowDown", "Enter", 6), ("ArrowLeft", "Space", 5)]:
        page.keyboard.press(move)
        page.keyboard.press(toggle)
        x[at] ^= 1
        assert pixels_of(widget) == x
        assert_predicts(widget, reports / "letters/a-and-c/model.toml", x)
    page.keyboard.press("Tab")
    expect(widget.locator(".clear")).to_be_focused()


@pytest.mark.parametrize(("report", "experiment"), [("lab", "online"), ("lab", "from-zero"), ("scaled", "main")])
def test_the_slider_moves_the_line(visit, reports, report, experiment):
    widget = widget_of(visit(reports / report), experiment)
    frames = json.loads(widget.evaluate("widget => widget.previousElementSibling.textContent"))["frames"]
    slider, line = widget.locator(".replay input"), widget.locator("polyline").first
    end = line.get_attribute("points")
    expect(widget.locator(".frame")).to_have_text(frames[-1]["text"])
    slider.press("Home")
    assert end not in ("", line.get_attribute("points"))
    expect(widget.locator(".frame")).to_have_text(frames[0]["text"])
    slider.press("End")
    assert line.get_attribute("points") == end


def test_a_long_replay_shows_both_sides_of_an_oscillation(visit, tmp_path):
    spec = 'dataset = "line.csv"\nw0 = -5\nw1 = 1.2\nfreeze = ["w0"]\neta = 0.6\nmax_cycles = 30000'
    widget = widget_of(visit(report_of(tmp_path, spec)), "main")
    frames = json.loads(widget.evaluate("widget => widget.previousElementSibling.textContent"))["frames"]
    weights = [frame["dot"][0] for frame in frames[-40:]]
    assert sum(w < 1.022 for w in weights) >= 15
    assert sum(w > 1.022 for w in weights) >= 15


def test_the_panel_names_its_units_or_says_why_it_is_missing(visit, tmp_path):
    assert visit(report_of(tmp_path, 'dataset = "line.csv"')).locator(".units-hint").count() == 0
    page = visit(report_of(tmp_path, 'dataset = { file = "line.csv", scale = 100 }'))
    expect(page.locator(".units-hint")).to_be_visible()
    rows = [[(k * j) % 7 + 0.5 for j in range(1, 21)] + [k % 2] for k in range(1, 7)]
    expect(visit(report_of(tmp_path, f"dataset = {rows}")).locator(".no-widget")).to_contain_text("too many")


def test_the_answer_fits_the_fields_after_back(visit, reports):
    page = visit(reports / "lab")
    type_in(widget_of(page, "online"), [0.9, 0.9])
    page.goto((reports / "scaled/index.html").as_uri())
    page.go_back()
    widget = widget_of(page, "online")
    x = [field.input_value().replace(",", ".") for field in widget.locator(".fields input").all()]
    assert_predicts(widget, reports / "lab/online/model.toml", x)


def test_pixels_are_drawn_by_dragging(visit, reports):
    page = visit(reports / "letters")
    widget = widget_of(page, "a-and-c")
    widget.locator(".clear").click()
    pixels = widget.locator(".pixels button")
    pixels.first.hover()
    page.mouse.down()
    for at in [1, 2, 1]:
        pixels.nth(at).hover()
    page.mouse.up()
    pixels.nth(3).hover()
    assert pixels_of(widget) == [1] * 3 + [0] * 32


def test_play_runs_to_the_end_and_stops(visit, reports):
    widget = widget_of(visit(reports / "lab"), "online")
    slider, button = widget.locator(".replay input"), widget.locator(".play")
    last = slider.get_attribute("max")
    slider.fill(str(int(last) - 2))
    button.click()
    expect(slider).to_have_value(last)
    expect(button).to_have_text(button.get_attribute("data-play"))


@pytest.mark.parametrize("report", REPORTS)
def test_a_phone_needs_no_sideways_scrolling(visit, reports, report):
    assert visit(reports / report, width=390).evaluate("document.documentElement.scrollWidth") <= 390


@pytest.mark.parametrize("report", REPORTS)
def test_every_picture_loads_and_has_alt_text(visit, reports, report):
    images = visit(reports / report).evaluate("[...document.images].map(i => [i.src, i.alt.trim(), i.naturalWidth])")
    assert images
    assert [source for source, alt, width in images if not (alt and width)] == []


def test_a_single_file_works_when_moved_alone(visit, tmp_path):
    made, alone = tmp_path / "made", tmp_path / "alone"
    neuronlab("run", ROOT / "experiments/lab.toml", "--only", "online", "--single-file", "-o", made)
    alone.mkdir()
    (made / "index.html").rename(alone / "index.html")
    model = (made / "online/model.toml").rename(tmp_path / "model.toml")
    shutil.rmtree(made)

    page = visit(alone)
    assert page.evaluate("document.images.length > 0 && [...document.images].every(i => i.naturalWidth > 0)")
    links = page.locator("a[href]").evaluate_all("all => all.map(a => a.getAttribute('href'))")
    assert [link for link in links if not link.startswith(("#", "data:"))] == []
    widget = widget_of(page, "online")
    type_in(widget, [0.5, 0.4])
    assert_predicts(widget, model, [0.5, 0.4])


def test_the_page_runs_no_script_but_its_own(browser, tmp_path):
    spec = "dataset.variant = 7\nfigures = []\nnotes = '$\\operatorname{<script>window.ran=1</script>}$'"
    (tmp_path / "spec.toml").write_text(spec)
    neuronlab("run", tmp_path / "spec.toml", "-o", tmp_path / "out")
    # As if markup had slipped through.
    index = tmp_path / "out/index.html"
    slipped = '<main><script>window.ran = 2</script><img src="none.png" onerror="window.ran = 3">'
    index.write_text(index.read_text(encoding="utf-8").replace("<main>", slipped), encoding="utf-8")
    page = browser.new_page()
    page.goto(index.as_uri())
    expect(page.locator(".notes math")).to_contain_text("<script>")
    expect(page.locator(".widget")).to_be_visible()
    assert page.evaluate("window.ran") is None
    page.close()


def text_size(image):
    """In CSS pixels: a figure's text is 30 of its own pixels to the em."""
    return image.evaluate("image => 30 * image.getBoundingClientRect().width / image.naturalWidth")


@pytest.mark.parametrize("flags", [[], ["--single-file"]])
def test_a_tap_or_a_key_enlarges_a_figure(visit, tmp_path, flags):
    (tmp_path / "spec.toml").write_text("dataset.variant = 7\nsweep.eta = [0.1, 1]")
    neuronlab("run", tmp_path / "spec.toml", "-o", tmp_path / "out", *flags)
    page = visit(tmp_path / "out", width=390)
    figure, dialog = page.locator("figure").last, page.get_by_role("dialog")
    opener = figure.get_by_role("button")
    assert text_size(figure.locator("img")) < 8
    opener.click()
    assert text_size(dialog.locator("img")) >= 12
    assert dialog.locator("img").get_attribute("src").endswith(figure.locator("img").get_attribute("src"))
    expect(dialog).to_contain_text(figure.locator("figcaption").inner_text())
    page.keyboard.press("Escape")
    expect(dialog).to_be_hidden()
    for key in ["Enter", "Space"]:
        expect(opener).to_be_focused()
        page.keyboard.press(key)
        expect(dialog).to_be_visible()
        page.keyboard.press(key)
        expect(dialog).to_be_hidden()
    opener.click()
    dialog.locator("img").click()
    expect(dialog).to_be_hidden()


def test_without_scripts_a_figure_leads_to_its_file(browser, reports):
    page = browser.new_page(java_script_enabled=False)
    page.goto((reports / "scaled/index.html").as_uri())
    expect(page.locator("dialog")).to_be_hidden()
    page.locator("figure img").last.click()
    expect(page).to_have_url((reports / "scaled/main/map.png").as_uri())
    page.close()


def test_the_panel_can_be_read_and_asked_on_a_phone(visit, reports):
    widget = widget_of(visit(reports / "scaled", width=390), "main")
    assert text_size(widget.locator("img")) >= 11
    expect(widget.locator(".pan-hint")).to_be_visible()
    for x in [[30, 0.2], [-12, 0.3]]:
        type_in(widget, x)
        assert 0 < widget.locator("circle").bounding_box()["x"] < 370
    area = widget.locator(".clickable")
    size = area.bounding_box()
    area.click(position={"x": 0.9 * size["width"], "y": 0.5 * size["height"]})
    share = float(widget.locator("circle").get_attribute("cx")) / float(area.get_attribute("width"))
    assert share == pytest.approx(0.9, abs=0.01)


def test_on_a_tall_screen_both_charts_of_the_panel_are_legible_and_in_view(visit, reports):
    page = visit(reports / "lab")
    page.set_viewport_size({"width": 1900, "height": 950})
    widget = page.locator(".widget:has(.stage > div + div)").first
    assert all(text_size(image) >= 11 for image in widget.locator("img").all())
    assert widget.bounding_box()["height"] <= 950
