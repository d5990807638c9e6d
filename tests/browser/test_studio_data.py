"""Data by hand in the studio, and keeping the work."""

import re
import time

import pytest
from playwright.sync_api import expect
from studio_page import PLANE, POINTS
from support import ROOT, neuronlab


def rows(lab):
    return [row for row in lab.spec()["dataset"]["rows"] if not isinstance(row[0], str)]


def comments(text):
    return sorted(re.findall("#.*", text))


def test_points_are_added_moved_relabelled_and_deleted_with_undo(studio):
    lab = studio(PLANE)
    lab["#classes button"].last.click()
    lab.click_at("plane", [4, 2])
    assert rows(lab)[:6] == POINTS and rows(lab)[6] == pytest.approx([4, 2, 1], abs=0.04)
    lab.drag(lab.place("plane", [2, 3]), lab.place("plane", [3, 3.5]))
    assert rows(lab)[1] == pytest.approx([3, 3.5, 0], abs=0.04)
    lab.click_at("plane", [1, 1])
    assert rows(lab)[0] == [1, 1, 1]
    lab.click_at("plane", [7, 2], button="right")
    lab["#eraser"].click()
    lab.click_at("plane", [6, 4])
    assert len(rows(lab)) == 5 and rows(lab)[3] == [5, 1, 1]
    lab["#new-class"].fill("<b>third</b>")
    lab["#new-class"].press("Enter")
    lab.click_at("plane", [6, 3])
    assert rows(lab)[5][2] == "<b>third</b>" and lab["main b"].count() == 0
    assert comments(lab.text()) == comments(PLANE)
    lab.assert_as_run()
    for _ in range(6):
        lab["#undo"].click()
    expect(lab["#text"]).to_have_value(PLANE)


def test_a_click_close_to_a_point_of_the_same_class_adds_another(studio):
    lab = studio(PLANE)
    x, y = lab.place("plane", [1, 1])
    lab.page.mouse.click(x + 4, y)
    lab.settle()
    assert rows(lab)[:6] == POINTS and rows(lab)[6] == pytest.approx([1.1, 1, 0], abs=0.08)


def test_generated_points_become_rows_without_changing_the_run(studio):
    lab = studio()
    before, text = lab.result(), lab.text()
    lab.click_at("plane", [0.8, 0.2])
    lab.click_at("plane", [0.8, 0.2], button="right")
    assert len(rows(lab)) == 26 and len(lab.spec()["control"]) == 8
    assert lab.result() == before and comments(lab.text()) == comments(text)


def test_points_on_a_line_take_their_class_from_the_height_of_the_click(studio):
    lab = studio("dataset = 'data/line.csv'\n")
    lab.click_at("plane", [5.5, 0.9])
    lab.click_at("plane", [2.5, 0.2])
    assert [row[1] for row in rows(lab)[-2:]] == [1, 0] and rows(lab)[-1][0] == pytest.approx(2.5, abs=0.05)
    assert (lab.folder / "data/line.csv").read_bytes() == (ROOT / "experiments/data/line.csv").read_bytes()


def test_the_keyboard_alone_moves_a_slider_edits_points_and_sets_the_start(studio):
    lab = studio(PLANE)

    def press(*keys):
        for key in keys:
            lab.page.keyboard.press(key)
        lab.settle()

    lab['[data-key="eta"] [type="range"]'].focus()
    press(*["ArrowRight"] * 20)
    assert lab.spec()["eta"] > 0.2
    lab["#fit"].focus()
    press("Tab", "Enter")
    assert rows(lab)[6] == pytest.approx([4, 2.5, 0], abs=0.01)
    press("2", "Enter", "ArrowRight", "ArrowRight", "Enter")
    assert rows(lab)[6][0] > 4.2 and rows(lab)[6][2] == 1
    press("PageDown", "Delete")
    assert rows(lab)[0] == POINTS[1]
    press("Tab", "Tab", "ArrowUp", "Enter")
    assert lab.spec()["w1"] != -0.2


def test_a_dropped_table_is_written_only_on_saving_and_replaces_no_file(studio):
    lab, table = studio(PLANE), (ROOT / "experiments/data/iris.csv").read_bytes()
    (lab.folder / "flowers.csv").write_text("mine")
    lab.hand_over("drop", "../flowers.csv", table)
    expect(lab["#lead"]).to_contain_text("150")
    name = lab.spec()["dataset"]["file"]
    assert not (lab.folder / name).exists() and "w1" not in lab.spec()
    lab.page.reload()
    expect(lab["#lead"]).to_contain_text("150")
    lab.settle()
    lab.assert_as_run()
    assert (lab.folder / name).read_bytes() == table and (lab.folder / "flowers.csv").read_text() == "mine"
    lab.hand_over("drop", "broken.csv", b"a,b,d\n1,2,0\n3,,1\n")
    expect(lab["#lead"]).to_contain_text("broken.csv:3")


def test_points_traced_on_a_turned_picture_get_its_units(studio, browser):
    def pixel(x1, x2):
        return (80 + 40 * x1 + 0.1 * x2, 400 + 1.5 * x1 - 1.6 * x2)

    drawing = browser.new_page(viewport={"width": 600, "height": 450})
    dots = "".join(f"<circle cx='{pixel(*at)[0]}' cy='{pixel(*at)[1]}' r='4' fill='lime'/>" for at in [(2, 150), (9, 40)])
    drawing.set_content(f"<body style='margin:0'><svg width='600' height='450'>{dots}</svg>")
    picture = drawing.screenshot()
    drawing.close()

    def on_screen(selector, at):
        script = "(image, at) => { const { x, y } = new DOMPoint(...at).matrixTransform(image.getScreenCTM()); return [x, y]; }"
        return lab[selector].evaluate(script, list(pixel(*at)))

    lab = studio()
    lab.hand_over("paste", "image.png", picture, "image/png")
    lab["#finish-calibration"].click()
    expect(lab["#calibration-problem"]).to_contain_text("all four")
    for at, value in [((1, 0), "1"), ((10, 0), "10,0"), ((0, 50), "50"), ((0, 200), "200")]:
        lab.page.mouse.click(*on_screen("#calibration-picture image", at))
        lab.page.keyboard.type(value + "\n")
    expect(lab["#lead"]).to_contain_text("two classes")
    lab["#plane.wide .backdrop"].wait_for()
    time.sleep(0.2)
    lab.settle()
    for chip, at in enumerate([(2, 150), (9, 40)]):
        lab["#classes button"].nth(chip).click()
        lab.page.mouse.click(*on_screen(".backdrop", at))
        lab.settle()
    (first, second) = rows(lab)
    assert first == pytest.approx([2, 150, 0], rel=0.03) and second == pytest.approx([9, 40, 1], rel=0.03)
    lab.page.reload()
    lab[".backdrop"].wait_for()
    lab.settle()
    lab.assert_as_run()
    lab.click("#first-glyphs")
    lab["#undo"].click()
    lab[".backdrop"].wait_for()


def test_a_glyph_is_drawn_by_dragging_recognised_and_kept(studio):
    lab = studio(PLANE)
    lab["#first-glyphs"].click()
    expect(lab["#answer"]).to_contain_text("T")

    def cell(column, row):
        box = lab["#pad rect"].nth(5 * row + column).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    lab.click("#glyph-clear")
    lab.drag(cell(0, 0), cell(0, 6))
    lab.drag(cell(1, 6), cell(3, 6))
    expect(lab["#answer"]).to_contain_text("L")
    lab["#glyph-class"].fill("1")
    lab.click("#glyph-add")
    assert lab.spec()["dataset"]["glyphs"].endswith("1:\n" + "X....\n" * 6 + "XXXX.\n")
    assert lab["#gallery button"].all_inner_texts() == ["T", "L", "1"]
    lab.assert_as_run()
    lab["#gallery button"].first.click()
    lab.click("#glyph-remove")
    assert lab["#gallery button"].all_inner_texts() == ["L", "1"]


def test_saving_keeps_comments_layout_and_line_ends(studio):
    spec = PLANE.replace("eta ", "nu ").replace("\n", "\r\n")
    lab = studio(spec)
    lab.set("eta", "0.25")
    lab.set("seed", "4")
    lab.save()
    assert lab.file.read_bytes().decode() == spec.replace("0.1     #", "0.25    #") + "seed = 4\r\n"
    lab.click('[data-key="eta"] .reset')
    assert comments(lab.text()) == comments(PLANE) and lab.spec()["nu"] == "auto"


def test_a_change_in_an_editor_shows_up_and_is_never_overwritten(studio):
    lab = studio(PLANE)
    lab.file.write_text(PLANE.replace("50", "21"))
    expect(lab["#lead"]).to_contain_text("21 cycles")
    lab.set("eta", "0.3")
    lab.file.write_text(PLANE.replace("50", "22"))
    lab.save()
    assert lab.file.read_text() == PLANE.replace("50", "22").replace("0.1  ", "0.3  ")

    expect(lab["#undo"]).to_be_disabled()

    lab.set("eta", "0.4")
    theirs = PLANE.replace("0.1  ", "0.7  ")
    lab.file.write_text(theirs)
    lab["#report"].click()
    expect(lab["#notice-conflict"]).to_contain_text("+ eta = 0.7")
    expect(lab["#report"]).to_be_enabled()
    assert lab.file.read_text() == theirs and lab.spec()["eta"] == 0.4
    expect(lab["#file-state"]).to_have_text("not saved")
    lab["#take-file"].click()
    expect(lab["#text"]).to_have_value(theirs)
    lab["#undo"].click()
    expect(lab.field("eta")).to_have_value("0.4")


def test_a_changed_data_file_shows_up(studio):
    lab = studio("dataset = 'data/line.csv'\n")
    (lab.folder / "data/line.csv").write_text("x,d\n1,0\n2,0\n7,1\n")
    expect(lab["#lead"]).to_contain_text(" 3 samples")


def test_the_report_has_the_bytes_of_run(studio):
    def files(folder):
        return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}

    lab = studio()
    lab.set("eta", "0.5")
    with lab.context.expect_page() as opened:
        lab["#report"].click()
    expect(opened.value.locator("h1").first).to_contain_text("neuron")
    opened.value.wait_for_load_state()
    assert opened.value.locator("figure img").first.evaluate("image => image.decode().then(() => image.naturalWidth)") > 1000
    neuronlab("run", lab.file, "-o", lab.folder / "by-run")
    assert files(lab.folder / "reports/lab") == files(lab.folder / "by-run") != {}


def test_unsaved_work_survives_a_reload_and_the_page_says_when_the_server_has_gone(studio):
    lab = studio(PLANE)
    idle = lab.context.new_page()
    idle.goto(lab.url)
    idle.locator("#lead strong").wait_for()
    lab.page.bring_to_front()
    lab.set("eta", "0.3")
    with idle.expect_response("**/file"):
        time.sleep(1.2)
    lab.page.reload()
    lab.loaded()
    assert lab.spec()["eta"] == 0.3 and lab.file.read_text() == PLANE
    expect(lab["#file-state"]).to_have_text("not saved")
    lab.process.kill()
    expect(lab["#notice-gone"]).to_contain_text("has stopped")
    with lab.page.expect_download() as download:
        lab["#notice-gone button"].click()
    assert download.value.path().read_text() == lab.text()


def test_users_text_stays_text(studio):
    name = "<img src=x onerror=alert(1)>"
    lab = studio(f"dataset = [['{name}', 'b', 'd'], [0, 0, '{name}'], [1, 2, '</text>'], [2, 1, '</text>']]\n")
    lab.click("#pin")
    lab["#forward"].click()
    assert name in lab["#classes button"].all_inner_texts()
    lab.set("eta", name)
    expect(lab['[data-key="eta"] .problem']).not_to_be_empty()
    lab["#text"].fill(f"'{name}' = 1")
    expect(lab["#lead"]).to_contain_text(name)
    assert lab["img"].count() == 1


ANNOTATED = """dataset = [
  [1, 1, 0],  # first
  [2, 3, 0],  # second
  # measured on Monday
  [5, 1, 1],  # third
  [7, 2, 1],  # last
]   # x1, x2, d
"""


def test_a_comment_stays_with_its_row(studio):
    lab = studio(ANNOTATED)
    lab.click_at("plane", [1.5, 2])
    lab.click_at("plane", [2, 3], button="right")
    assert "[1, 1, 0],  # first\n  # measured on Monday\n  [5, 1, 1],  # third\n  [7, 2, 1],  # last\n  [1." in lab.text()
    lab.click_at("plane", rows(lab)[-1][:2], button="right")
    assert "# last\n]   # x1, x2, d" in lab.text()
    kept = comments(lab.text())
    lab.click("#empty-plane")
    lab.click_at("plane", [1, 1])
    assert comments(lab.text()) == kept and len(rows(lab)) == 1


def test_control_points_follow_when_the_columns_are_put_in_order(studio):
    lab = studio("control = [[2, 1, 0], [2, 6, 1]]\n[dataset]\nrows = [[1, 1, 0], [3, 2, 0], [1, 5, 1], [4, 6, 1]]\ninputs = [2, 1]\n")
    before = lab.result()
    lab.click_at("plane", [3, 2])
    lab.click_at("plane", [3, 2], button="right")
    assert lab.result() == before and lab.spec()["control"] == [[1, 2, 0], [6, 2, 1]]


SHARED = """dataset = { variant = 7 }
control = { fresh = 3 }
eta = 0.5
figures = ["map", "surface", "error"]

[[experiment]]
name = "a"

[[experiment]]
name = "b"
control = { fresh = 5 }

[[experiment]]
name = "swept"
sweep.seed = [1, 2]
"""


@pytest.mark.parametrize("change", ["point", "table", "neuron", "reset"])
def test_what_experiments_share_changes_for_one_alone_and_run_accepts_it(studio, change):
    lab = studio(SHARED)
    other = lab.run(1)
    assert lab["#experiment option"].all_inner_texts() == ["a", "b"]
    if change == "point":
        lab.click_at("plane", [0.8, 0.2])
    elif change == "table":
        lab.hand_over("drop", "wine.csv", (ROOT / "experiments/data/wine.csv").read_bytes())
        expect(lab["#lead"]).to_contain_text("178")
    elif change == "neuron":
        lab.set("neuron", "wta")
        expect(lab["#notice-retired"]).to_contain_text("figures.surface")
    else:
        lab.click('[data-key="eta"] .reset')
        assert lab.field("eta").input_value() != "0.5"
    lab.settle()
    lab.assert_as_run()
    assert other.items() <= lab.run(1).items()
    neuronlab("run", lab.file, "-o", lab.folder / "whole")
