"""What every page must pass, at a phone's width and at a laptop's."""

import os
import re
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

from scripts.messages import read_catalogue
from tests.browser.conftest import LAPTOP, PHONE, fits

SCREENSHOTS = os.environ.get("TENTO_TEST_SCREENSHOTS")
_RAW_CODE = re.compile(r"\b[a-z]+_[a-z_]+\b|\bNone\b|[{}]|%\(")
_ENGLISH = {
    message.id
    for message in read_catalogue("pt_BR")
    if isinstance(message.id, str) and len(message.id) > 3 and message.id != message.string
    if not message.context
}
_OUT_OF_REACH = """() => [...document.querySelectorAll('a[href], button, input, select')]
  .filter((each) => each.checkVisibility() && each.tabIndex < 0 && !each.disabled)
  .filter((each) => !each.closest('[aria-hidden], [inert]')).map((each) => each.outerHTML)"""


def faults_of(page, name, *, has_a_way_on=True):
    text, faults = page.locator("body").inner_text(), []
    faults += [f"raw code {found}" for found in _RAW_CODE.findall(text)]
    faults += [f"English {line}" for line in {*map(str.strip, text.splitlines())} & _ENGLISH]
    faults += [f"no keyboard reaches {each}" for each in page.evaluate(_OUT_OF_REACH)]
    if has_a_way_on and not page.locator("a[href]:visible").count():
        faults.append("a dead end")
    for size in (LAPTOP, PHONE):
        page.set_viewport_size(size)
        if not fits(page):
            faults.append(f"scrolls sideways at {size['width']}")
        if SCREENSHOTS:
            file = re.sub(r"\W+", "-", name).strip("-")[:90]
            page.screenshot(path=Path(SCREENSHOTS) / f"{size['width']}-{file}.png", full_page=True)
    for found in Axe().run(page).response["violations"]:
        if found["impact"] in ("serious", "critical"):
            faults.append(f"axe {found['id']}: {found['nodes'][0]['html'][:200]}")
    return [f"{name}: {fault}" for fault in faults]
