"""Headless Chromium, driven through its DevTools protocol."""
import base64
import json
import os
import select
import subprocess
import time
from pathlib import Path

KEYS = {"Enter": 13, "Escape": 27, "ArrowDown": 40, "ArrowLeft": 37,
        "Space": 32}
QUIET = ["--no-first-run", "--disable-background-networking", "--no-sandbox",
         "--disable-component-update", "--no-proxy-server", "--mute-audio",
         "--disable-dev-shm-usage", "--disable-breakpad"]


class Chromium:
    def __init__(self, case, machine, *flags):
        folder = case.folder / f"chromium-{time.monotonic_ns()}"
        self.process = subprocess.Popen(
            [*machine.inside, "sh", "-c",
             'exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "-",
             "--headless", "--remote-debugging-pipe", *QUIET,
             "--enable-unsafe-swiftshader", f"--user-data-dir={folder}",
             *flags],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0,
            env={**os.environ, "HOME": str(case.folder)})
        case.addCleanup(self.close)
        self.unread = b""
        self.last_id = 0
        self.errors = set()

    def close(self):
        self.process.stdin.close()  # Chromium ends when its pipe does.
        try:
            self.process.wait(20)
        finally:
            self.process.kill()
            self.process.stdout.close()
            time.sleep(0.5)  # Its helpers are still writing their folders.

    def receive(self):
        while b"\0" not in self.unread:
            ready = select.select([self.process.stdout], [], [], 120)[0]
            more = ready and self.process.stdout.read(1 << 20)
            assert more, "Chromium does not answer"
            self.unread += more
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def call(self, method, session=None, **params):
        self.last_id += 1
        message = {"id": self.last_id, "method": method, "params": params}
        if session:
            message["sessionId"] = session
        self.process.stdin.write(json.dumps(message).encode() + b"\0")
        while (reply := self.receive()).get("id") != self.last_id:
            event = reply.get("params", {})
            if ("exceptionDetails" in event or event.get("type") == "error"
                    or "INVALID" in event.get("entry", {}).get("text", "")):
                self.errors.add(event.get("entry", {}).get("text")
                                or str(event)[:500])
        assert "error" not in reply, reply
        return reply["result"]


class Tab:
    def __init__(self, browser, url, width=480, height=270):
        self.browser = browser
        self.id = browser.call("Target.createTarget",
                               url="about:blank")["targetId"]
        self.session = browser.call("Target.attachToTarget", flatten=True,
                                    targetId=self.id)["sessionId"]
        self.call("Runtime.enable")
        self.call("Log.enable")
        self.call("Emulation.setDeviceMetricsOverride", width=width,
                  height=height, deviceScaleFactor=1, mobile=False)
        if url:
            self.call("Page.navigate", url=url)

    def call(self, method, **params):
        return self.browser.call(method, self.session, **params)

    def evaluate(self, expression):
        return self.call("Runtime.evaluate", expression=expression,
                         awaitPromise=True,
                         returnByValue=True)["result"].get("value")

    def is_running(self):
        return self.evaluate("document.getElementById('cover')?.hidden")

    def trouble(self):
        return self.evaluate("document.getElementById('trouble')?.textContent")

    def wait_for_frames(self):
        for _ in range(4):
            self.evaluate("new Promise(requestAnimationFrame)")

    def key(self, name, down, **more):
        is_letter = len(name) == 1
        if down and is_letter and not more:
            more["text"] = name
        self.call("Input.dispatchKeyEvent",
                  type="keyDown" if down else "keyUp", key=name,
                  code="Key" + name.upper() if is_letter else name,
                  windowsVirtualKeyCode=KEYS.get(name) or ord(name.upper()),
                  **more)

    def press(self, *names, **more):
        for name in names:
            self.key(name, True, **more)
            self.key(name, False)
            self.wait_for_frames()

    def keep_picture(self, name):
        """Only if PICTURES names a folder."""
        if folder := os.environ.get("PICTURES"):
            picture = self.call("Page.captureScreenshot")["data"]
            Path(folder, f"{name}.png").write_bytes(base64.b64decode(picture))
