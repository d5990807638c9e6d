"""The studio's controls, player and figures, through the real server."""

import math
import random
import re
import time

import pytest
from playwright.sync_api import expect
from studio_page import PLANE, POINTS, number
from support import ROOT


def keys(lab):
    return set(lab[".control"].evaluate_all("rows => rows.map(row => row.dataset.key)"))


def descent(w, eta, cycles):
    """The sigmoid neuron offline on POINTS: the weights and E after each cycle."""
    for _ in range(cycles + 1):
        y = [1 / (1 + math.exp(-(w[0] + w[1] * a + w[2] * b))) for a, b, _ in POINTS]
        yield w, sum((y - d) ** 2 for y, (_, _, d) in zip(y, POINTS)) / 2
        g = [sum((y - d) * y * (1 - y) * [1, a, b][j] for y, (a, b, d) in zip(y, POINTS)) for j in range(3)]
        w = [w - eta * g for w, g in zip(w, g)]


def test_with_no_spec_it_starts_on_a_working_example_and_writes_nothing(studio):
    lab = studio()
    expect(lab["#verdict"]).to_have_attribute("data-tone", "good")
    assert not lab.file.exists()
    lab.assert_as_run()


def test_a_slider_moves_every_figure_and_is_undone_in_one_step(studio):
    lab = studio(PLANE)
    before = [lab.picture(name) for name in ["plane", "search", "error"]]
    box = lab['[data-key="eta"] [type="range"]'].bounding_box()
    middle = box["y"] + box["height"] / 2
    lab.drag((box["x"] + 0.3 * box["width"], middle), (box["x"] + 0.6 * box["width"], middle))
    eta = lab.spec()["eta"]
    assert eta != 0.1 and float(lab.field("eta").input_value()) == eta
    assert all(lab.picture(name) != old for name, old in zip(["plane", "search", "error"], before))
    assert number(lab.result()["Error E"]) == pytest.approx(list(descent([0.1, -0.2, 0.3], eta, 50))[-1][1], rel=1e-5)
    lab["#undo"].click()
    expect(lab["#text"]).to_have_value(PLANE)
    lab.page.keyboard.press("Control+y")
    expect(lab.field("eta")).to_have_value(str(eta))


def test_only_the_controls_that_apply_are_shown(studio):
    lab = studio(PLANE)
    assert {"b", "schedule", "w0", "eps"} <= keys(lab) and not {"shuffle", "patience", "units"} & keys(lab)
    lab.set("strategy", "adaptive")
    assert "patience" in keys(lab) and "schedule" not in keys(lab)
    lab.set("mode", "online")
    assert {"shuffle", "batch"} <= keys(lab) and "strategy" not in lab.spec()
    expect(lab["#notice-retired"]).to_contain_text("strategy")
    lab.set("neuron", "wta")
    assert "units" in keys(lab) and not {"b", "mode", "w1", "loss"} & keys(lab)
    assert "gradient" not in lab.field("stop").evaluate("select => [...select.options].map(option => option.value)")
    lab.assert_as_run()


@pytest.mark.parametrize("spec", [None, "dataset = 'data/iris.csv'\nmax_cycles = 200\n"])
def test_whatever_is_chosen_the_saved_spec_gives_the_numbers_on_the_screen(studio, spec):
    lab, choices = studio(spec), random.Random(3)
    lab["summary"].click()
    lab.set("max_cycles", "200")
    for turn in range(40):
        selects = lab[".control select"].evaluate_all("all => all.map(own => [own.id, [...own.options].map(o => o.value)])")
        key, values = selects[0] if turn % 5 == 0 else choices.choice(selects)
        key, value = key.removeprefix("key-"), choices.choice(values)
        lab.set(key, value)
        assert lab[".stale"].count() == 0, (key, value, lab["#lead"].inner_text(), lab.text())
        assert lab.field(key).count() == 0 or lab.field(key).input_value() == value
        if turn % 8 == 7:
            lab.assert_as_run()


def test_moving_eta_changes_no_other_default(studio):
    lab = studio("dataset = 'data/wine.csv'\n")
    before = lab.result()
    lab.set("eta", "1")
    lab.page.keyboard.press("Tab")
    assert lab.spec() == {"dataset": {"file": "data/wine.csv", "standardize": True}, "strategy": "adaptive", "eta": 1}
    assert lab.result() != before
    lab.assert_as_run()


def test_a_change_to_one_experiment_leaves_the_others_as_they_were(studio):
    lab = studio((ROOT / "experiments/lab.toml").read_text(encoding="utf-8"))
    names = lab["#experiment option"].all_inner_texts()
    before = lab.spec()
    lab["#experiment"].select_option("from-two")
    lab.settle()
    lab.set("w0", "-4")
    lab.set("neuron", "tanh")
    after = lab.spec()
    changed = [new["name"] for old, new in zip(before.pop("experiment"), after.pop("experiment")) if old != new]
    assert len(names) > 5 and changed == ["from-two"] and before == after
    assert lab[".stale"].count() == 0


def test_a_mistake_is_told_beside_its_control_and_the_last_picture_stays(studio):
    lab = studio(PLANE)
    picture = lab.picture("plane")
    lab.set("eta", "-1")
    expect(lab['[data-key="eta"] .problem']).to_have_text("This must be a number above 0.")
    assert lab.picture("plane") == picture and lab.field("w1").is_visible()
    lab.set("eta", "0,25")
    expect(lab['[data-key="eta"] .problem']).to_be_empty()
    assert lab.spec()["eta"] == 0.25
    lab["#text"].fill(PLANE + "eps = = 2\n")
    expect(lab["#lead"]).to_contain_text("lab.toml:9")
    lab["#lead button"].click()
    assert lab["#text"].evaluate("area => area.value.slice(area.selectionStart, area.selectionEnd)") == "eps = = 2"


def test_a_newer_change_cancels_older_work(studio):
    lab = studio(PLANE)
    endless = PLANE.replace("50", "1000000000\nstop = 'cycles'")
    with lab.page.expect_response(lambda response: response.url.endswith("view") and response.status == 409):
        with lab.page.expect_request("**/view"):
            lab["#text"].fill(endless)
        lab["#text"].fill(PLANE.replace("50", "7"))
    lab.settle()
    assert lab.result()["Cycles"] == "7"


def test_a_late_answer_does_not_overwrite_a_newer_one(studio):
    lab, held = studio(PLANE), []
    lab.page.route("**/view", lambda route: held.append((route, route.fetch())), times=1)
    lab["#text"].fill(PLANE.replace("50", "11"))
    while not held:
        lab.page.wait_for_timeout(10)
    lab["#text"].fill(PLANE.replace("50", "12"))
    expect(lab["#lead"]).to_contain_text("12 cycles")
    with lab.page.expect_response("**/view"):
        held[0][0].fulfill(response=held[0][1])
    time.sleep(0.3)
    assert lab.result()["Cycles"] == "12"


def test_advice_is_a_button_that_gives_the_run_it_promises(studio):
    lab = studio("dataset = 'data/line.csv'\nw0 = -5\nfreeze = ['w0']\nw1 = 2\neta = 0.6\nmax_cycles = 100\n")
    expect(lab["#verdict"]).to_have_attribute("data-tone", "bad")
    promise = lab["#remarks p"].last.inner_text()
    lab.click("#advice")
    expect(lab["#verdict"]).to_have_attribute("data-tone", "good")
    assert lab["#lead .hint"].inner_text() in promise
    lab.assert_as_run()


def worked(line):
    """The value of the arithmetic in `name = arithmetic = result`, and that result."""
    *_, sum_, _ = line.replace("−", "-").replace("·10", "*10**").replace("·", "*").split(" = ")
    return eval(sum_.translate(str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789"))), number(line.split(" = ")[-1])


def step(lab, button, title):
    lab[button].click()
    expect(lab["#moment h3"]).to_have_text(title)
    lines = lab["#moment li"].all_inner_texts()
    for line in lines:
        if line.count(" = ") > 1 and not line.startswith("x = "):
            assert worked(line)[0] == pytest.approx(worked(line)[1], rel=2e-4, abs=1e-4), line
    return [number(line.split(" = ")[-1]) for line in lines]


def test_steps_by_cycle_and_by_sample_show_true_arithmetic(studio):
    lab, path = studio(PLANE), list(descent([0.1, -0.2, 0.3], 0.1, 3))
    assert step(lab, "#forward", "The start") == pytest.approx([*path[0][0], path[0][1]], rel=1e-4)
    ends = lab["#plane polyline.now"].evaluate(
        "async (line) => { const { plane } = await import('./figure.js'); return [...line.points].map(p => plane.value([p.x, p.y])); }"
    )
    assert [0.1 - 0.2 * a + 0.3 * b for a, b in ends] == pytest.approx([0, 0], abs=1e-4)
    for cycle in [1, 2]:
        shown = step(lab, "#forward", f"The end of cycle {cycle}")
        assert shown == pytest.approx([0.1, *path[cycle][0], path[cycle][1]], rel=1e-4)
    lab["#pace"].select_option("sample")
    sums = [step(lab, "#forward", f"Cycle 3, sample {sample}")[-3:] for sample in range(1, 7)]
    assert sums[-1] == pytest.approx([(old - new) / 0.1 for old, new in zip(path[2][0], path[3][0])], rel=1e-4)
    step(lab, "#forward", "The end of cycle 3")
    step(lab, "#back", "Cycle 3, sample 6")
    place = lab.place("plane", POINTS[5][:2])
    ring = lab["#plane circle.now"].bounding_box()
    assert [ring["x"] + ring["width"] / 2, ring["y"] + ring["height"] / 2] == pytest.approx(place, abs=1)

    lab.set("neuron", "perceptron")
    lab.set("shuffle", "false")
    step(lab, "#forward", "The start")
    # u = 0.2 is above 0 and d = 0, so w loses η·x.
    assert step(lab, "#forward", "Cycle 1, sample 1")[-3:] == pytest.approx([0, -0.3, 0.2])


def test_play_runs_to_the_end_and_can_be_paused(studio):
    lab = studio(PLANE.replace("50", "12"))
    lab["#play"].click()
    expect(lab["#moment h3"]).to_have_text(re.compile("cycle [1-9]$"))
    lab["#play"].click()
    time.sleep(0.3)
    paused = lab["#moment h3"].inner_text()
    time.sleep(0.6)
    assert lab["#moment h3"].inner_text() == paused != "The end of cycle 12"
    lab["#play"].click()
    expect(lab["#moment h3"]).to_have_text("The end of cycle 12")
    expect(lab["#play"]).to_have_text("Play")


def test_a_click_on_the_error_map_starts_from_there(studio):
    lab = studio(PLANE)
    lab.click_at("search", [0.3, -0.5])
    assert [lab.spec()[key] for key in ["w0", "w1", "w2"]] == pytest.approx([0.1, 0.3, -0.5], abs=0.02)
    lab["#search-axes"].select_option("0,2")
    lab.settle()
    lab.click_at("search", [-1, -0.4])
    assert [lab.spec()[key] for key in ["w0", "w1", "w2"]] == pytest.approx([-1, 0.3, -0.4], abs=0.04)


def test_a_pinned_run_lies_under_the_next(studio):
    lab = studio(PLANE)
    summary = lab["#lead .hint"].inner_text()
    lab.click("#pin")
    lab.set("eta", "0.02")
    expect(lab["#pinned span"]).to_have_text(f"Pinned: {summary}. It has eta = 0.1.")
    with_pin = [lab.picture(name) for name in ["plane", "search", "error"]]
    lab.click("#unpin")
    assert all(lab.picture(name) != old for name, old in zip(["plane", "search", "error"], with_pin))


def colour_at(lab, place):
    shot = lab.page.screenshot(clip={"x": place[0], "y": place[1], "width": 1, "height": 1})
    return lab.page.evaluate(
        """async (bytes) => {
            const context = new OffscreenCanvas(1, 1).getContext("2d");
            context.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0);
            return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
        }""",
        list(shot),
    )


def test_a_cell_of_the_convergence_map_opens_a_run_that_ends_as_the_cell_says(studio):
    lab = studio("dataset = 'data/line.csv'\nneuron = 'adaline'\nw0 = -1\nfreeze = ['w0']\nw1 = 1\neta = 0.001\nmax_cycles = 300\n")
    lab["#draw-map"].click()
    lab["#convergence.drawn"].wait_for()
    for eta, status in [(0.3, "diverged"), (0.002, "converged")]:
        is_black = max(colour_at(lab, lab.place("convergence", [eta, 0.5]))) < 30
        lab.click_at("convergence", [eta, 0.5])
        assert lab.spec()["eta"] == pytest.approx(eta, rel=0.15) and lab.spec()["w1"] == pytest.approx(0.5, abs=0.11)
        assert lab.result()["Status"] == status and is_black == (status == "diverged")
    lab.set("max_cycles", "20")
    expect(lab["#map-lead"]).to_contain_text("has changed")


@pytest.mark.parametrize(("lang", "width"), [("ru", 390), ("pl", 800), ("ru", 1280)])
def test_it_speaks_the_specs_language_and_fits_the_window(studio, lang, width):
    lab = studio(PLANE, size=(width, 720))

    def words():
        labels = "[data-say], [data-label], .control label:first-child"
        return lab[labels].evaluate_all("all => all.map(node => node.getAttribute('aria-label') ?? node.textContent)")

    english = words()
    lab["#lang"].select_option(lang)
    expect(lab["html"]).to_have_attribute("lang", lang)
    lab.settle()
    assert lab.spec()["lang"] == lang and lab.field("eta").input_value() == "0,1"
    assert "" not in words() and set(words()) & set(english) <= {"Neuron"}
    overflowing = "all => all.filter(node => node.scrollWidth > node.clientWidth + 1).map(node => node.id || node.tagName)"
    assert lab["html, header, main, #panel, .card, #verdict"].evaluate_all(overflowing) == []
    for part in ["#text", "#panel", "main"]:
        expect(lab[part]).to_be_in_viewport(ratio=0.99)
    # Figures are lettered at 30 of their own pixels.
    assert lab["#plane .picture"].evaluate("root => 30 * root.getScreenCTM().a") >= 11


def test_going_through_the_list_of_neurons_leaves_no_trace(studio):
    lab = studio('neuron = "sigmoid"\nb = 2\n' + PLANE)
    before = lab.text()
    lab.field("neuron").focus()
    for key in ["ArrowDown"] * 10 + ["ArrowUp"] * 10:
        lab.page.keyboard.press(key)
        lab.settle()
    assert lab.text() == before


def test_a_field_takes_what_the_page_prints_and_is_saved_as_typed(studio):
    lab = studio(PLANE)
    lab.set("w1", "−1,125")
    assert lab.spec()["w1"] == -1.125
    lab.page.keyboard.press("Control+z")
    expect(lab.field("w1")).to_have_value("-0.2")
    lab.field("eta").fill("0.777")
    lab.page.keyboard.press("Control+s")
    expect(lab["#text"]).to_have_value(re.compile("0.777"))
    expect(lab["#save"]).to_be_disabled()
    assert "0.777" in lab.file.read_text()


def test_a_long_training_can_be_shortened_after_a_reload(studio):
    lab = studio(PLANE)
    lab["#text"].fill(PLANE.replace("50", "1000000000\nstop = 'cycles'"))
    lab.page.reload()
    expect(lab["#training"]).to_be_visible()
    lab.set("max_cycles", "9")
    assert lab.result()["Cycles"] == "9"


def test_a_spec_with_no_single_training_says_so_and_still_makes_its_report(studio):
    lab = studio(PLANE + "sweep.seed = [1, 2]\n")
    expect(lab["#lead"]).to_contain_text("this spec has none")
    lab["#report"].click()
    lab["#report-link"].wait_for()
    assert (lab.folder / "reports/lab/main/runs.csv").exists()
