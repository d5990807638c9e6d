"""Drives a headless Firefox over WebDriver BiDi. Playwright can drive only its own build, which cannot print."""

import base64
import itertools
import json
import re
import shutil
import subprocess
import time
from contextlib import contextmanager

from websockets.sync.client import connect

TIMEOUT = 120


class Firefox:
    def __init__(self, socket):
        self.socket = socket
        self.ids = itertools.count()
        self.call("session.new", capabilities={})
        self.tab = self.call("browsingContext.create", type="tab")["context"]

    def call(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        answer = json.loads(self.socket.recv(TIMEOUT))
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, path):
        self.call("browsingContext.navigate", context=self.tab, url=path.as_uri(), wait="complete")
        self.evaluate("document.fonts.ready.then(() => true)")

    def evaluate(self, expression):
        expression = f"Promise.resolve({expression}).then(JSON.stringify)"
        done = self.call("script.evaluate", expression=expression, target={"context": self.tab}, awaitPromise=True)
        assert done["type"] == "success", done
        return json.loads(done["result"]["value"])

    def print(self, path):
        self.open(path)
        a4 = {"width": 21.0, "height": 29.7}
        return base64.b64decode(self.call("browsingContext.print", context=self.tab, page=a4)["data"])


@contextmanager
def launch(profile):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "Firefox is not on PATH"
    log = profile / "log.txt"
    arguments = [program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with log.open("w") as output, subprocess.Popen(arguments, stdout=output, stderr=output) as process:
        try:
            for _ in range(TIMEOUT * 10):
                if address := re.search(r"(ws://\S+)\n", log.read_text()):
                    break
                assert process.poll() is None, log.read_text()
                time.sleep(0.1)
            assert address, log.read_text()
            with connect(f"{address[1]}/session", max_size=None, proxy=None, open_timeout=TIMEOUT) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()
