"""A running studio with its page, and the ways in which a user handles it."""

import base64
import csv
import shutil
import subprocess
import tomllib

from playwright.sync_api import expect
from support import BINARY, ROOT, neuronlab

expect.set_options(timeout=20_000)

POINTS = [[1, 1, 0], [2, 3, 0], [1.5, 4, 0], [5, 1, 1], [6, 4, 1], [7, 2, 1]]
PLANE = f"""# Six points.
dataset = {POINTS}   # x1, x2, d

eta = 0.1     # the rate
w0 = 0.1
w1 = -0.2
w2 = 0.3
max_cycles = 50
"""

# Where a value of the chart is on the screen.
PLACE = """async ([id, point]) => {
    const figure = (await import("./figure.js"))[id];
    figure.root.scrollIntoView({ block: "center" });
    const { x, y } = new DOMPoint(...figure.pixel(point)).matrixTransform(figure.root.getScreenCTM());
    return [x, y];
}"""

HAND_OVER = """([way, name, type, data]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name, { type }));
    document.body.dispatchEvent(way === "drop"
        ? new DragEvent("drop", { dataTransfer: transfer, bubbles: true, cancelable: true })
        : new ClipboardEvent("paste", { clipboardData: transfer, bubbles: true }));
}"""


def number(text):
    """Of the forms 1,234 and −1.5·10⁻⁷."""
    mantissa, _, power = text.replace(",", "").replace("−", "-").partition("·10")
    return float(mantissa) * 10 ** int(power.translate(str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")) or 0)


class Studio:
    def __init__(self, browser, folder, spec, size=(1440, 900), arguments=()):
        self.folder, self.file = folder, folder / "lab.toml"
        shutil.copytree(ROOT / "experiments/data", folder / "data")
        if spec is not None:
            self.file.write_bytes(spec.encode())
        command = [BINARY, "studio", "--no-open", *arguments, *([] if spec is None else ["lab.toml"])]
        self.process = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.url = self.process.stdout.readline().strip()
        self.context = browser.new_context(viewport={"width": size[0], "height": size[1]})
        self.page = self.context.new_page()
        self.page.set_default_timeout(30_000)
        self.errors, self.requests = [], []
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", lambda message: "Content Security" in message.text and self.errors.append(message.text))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.goto(self.url)
        self.loaded()

    def close(self):
        self.context.close()
        self.process.kill()
        self.process.communicate()
        assert self.errors == []
        assert [url for url in self.requests if not url.startswith((self.url, "data:", "blob:"))] == []

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def loaded(self):
        self["#lead strong"].wait_for()
        self.settle()

    def settle(self):
        self["body:not(.busy, .editing)"].wait_for()

    def click(self, selector):
        self[selector].click()
        self.settle()

    def field(self, key):
        return self[f'[id="key-{key}"]']

    def set(self, key, value):
        field = self.field(key)
        if not field.is_visible():
            self["summary"].click()
        if field.evaluate("node => node.tagName") == "SELECT":
            field.select_option(value)
        else:
            field.fill(value)
            field.press("Enter")
        self.settle()

    def text(self):
        return self["#text"].input_value()

    def spec(self):
        return tomllib.loads(self.text())

    def place(self, figure, point):
        return self.page.evaluate(PLACE, [figure, point])

    def click_at(self, figure, point, **options):
        self.page.mouse.click(*self.place(figure, point), **options)
        self.settle()

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=6)
        self.page.mouse.up()
        self.settle()

    def hand_over(self, way, name, data, media_type=""):
        self.page.evaluate(HAND_OVER, [way, name, media_type, base64.b64encode(data).decode()])

    def picture(self, figure):
        return self[f"#{figure} .picture > image"].get_attribute("href")

    def result(self):
        return dict(row.split("\t") for row in self["#result tr"].all_inner_texts())

    def save(self):
        self.page.keyboard.press("Control+s")
        expect(self["#save"]).to_be_disabled()

    def run(self, experiment=0):
        """Saves, and returns what the command line makes of the file."""
        self.save()
        neuronlab("run", self.file, "-o", self.folder / "out", "--set", "figures=[]")
        with open(self.folder / "out/summary.csv", encoding="utf-8") as summary:
            return list(csv.DictReader(summary))[experiment]

    def assert_as_run(self, experiment=0):
        shown, run = self.result(), self.run(experiment)
        assert shown["Status"] == run["status"].replace("-", " ")
        assert number(shown["Cycles"]) == int(run["cycles"])
        assert abs(number(shown["Error E"]) - float(run["error"])) <= 6e-6 * float(run["error"])
