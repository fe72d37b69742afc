"""What a person does and sees on a phone, in either engine. Every step waits for the page."""

import base64
import time
from pathlib import Path

from tests.browser.audit import SCREENSHOTS
from tests.browser.conftest import PHONE
from tests.browser.engines import webdriver
from tests.browser.engines.webdriver import DriverError

_PATIENCE_SECONDS = 30
_LOOK_SECONDS = 0.05
# After these nothing was pressed, so trying again cannot count twice.
_MISSED = {"stale element reference", "element click intercepted", "element not interactable"}

_SEEN = """
  const words = (each) => each.textContent.replace(/\\s+/g, " ").trim();
  const seen = (selector) => document.readyState !== "complete" ? [] :
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
"""
# The console takes no taps for a moment after each one, and a dialog covers the page.
_WITHIN_REACH = """
  const isNamed = (each) => words(each.labels?.[0] ?? each).includes(arguments[1]);
  return seen(arguments[0]).filter(isNamed).find((each) => {
    each.scrollIntoView({ block: "center", behavior: "instant" });
    const { x, y, width, height } = each.getBoundingClientRect();
    const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
    return !each.disabled && each.contains(onTop);
  }) ?? null;
"""


class Phone:
    def __init__(self, engine, send):
        self.engine, self._send = engine, send
        send(webdriver.RESIZE, **PHONE)
        self.wait_until("innerWidth === arguments[0]", PHONE["width"])

    def open(self, address):
        self._send(webdriver.GO, url=address)

    def reload(self):
        """Firefox's own command is a hard reload, which goes round the service worker."""
        self.run("document.body.dataset.leaving = ''; location.reload()")
        self.wait_until("seen('body:not([data-leaving])').length")

    def press(self, name):
        self._act(webdriver.CLICK, "button, a[href], input", name)

    def fill(self, label, text):
        self._act(webdriver.TYPE, "input", label, text=text)

    def shows(self, text, within="body"):
        script = "seen(arguments[0]).some((each) => each.innerText.includes(arguments[1]))"
        self.wait_until(script, within, text)

    def shows_score(self, *points):
        self._shows_all("#screen .score__points", [f"tentos: {n}" for n in points])

    def pad_shows(self, *points):
        self._shows_all("#pad .score__points", [*map(str, points)])

    def fits(self, name):
        self._photograph(name)
        return self.run("return document.documentElement.scrollWidth <= innerWidth")

    def run(self, script, *arguments):
        return self._send(webdriver.RUN, script=_SEEN + script, args=arguments)

    def wait_until(self, expression, *arguments):
        for _ in self._attempts(expression, *arguments):
            if self._look(f"return {expression}", *arguments):
                return

    def _photograph(self, name):
        if SCREENSHOTS:
            picture = base64.b64decode(self._send(webdriver.SCREENSHOT, full=False))
            Path(SCREENSHOTS).mkdir(exist_ok=True)
            (Path(SCREENSHOTS) / f"{self.engine}-{name}.png").write_bytes(picture)

    def _shows_all(self, selector, texts):
        self.wait_until("`${seen(arguments[0]).map(words)}` === `${arguments[1]}`", selector, texts)

    def _act(self, command, selector, name, **parameters):
        for _ in self._attempts(selector, name):
            if found := self._look(_WITHIN_REACH, selector, name):
                try:
                    self._send(command, id=next(iter(found.values())), **parameters)
                    return
                except DriverError as error:
                    if error.code not in _MISSED:
                        raise

    def _look(self, script, *arguments):
        try:
            return self.run(script, *arguments)
        except DriverError as error:  # the page may be leaving
            self._last_error = error
            return None

    def _attempts(self, *awaited):
        self._last_error, deadline = None, time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            yield
            time.sleep(_LOOK_SECONDS)
        self._photograph("failure")
        page = self.run("return `${location}\\n${document.body.innerText}`")
        raise AssertionError(f"waited in vain for {awaited} on {page}") from self._last_error
