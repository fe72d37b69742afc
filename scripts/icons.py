"""Draws the home screen's icons from the logo: `python -m scripts.icons CHROMIUM`."""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

STATIC = Path(__file__).resolve().parents[1] / "tournaments/static/tento"
BAIZE = "#06211a"
# The size, the logo's share of it and the corners' radius. A phone cuts the square ones to its own
# shape, and Android may keep no more than a circle of 80%.
ICONS = {
    "192": (192, 76, 22),
    "512": (512, 76, 22),
    "maskable": (512, 62, 0),
    "apple": (180, 72, 0),
}


def draw(chromium: str) -> None:
    logo = (STATIC / "logo.svg").read_text("utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        for name, (size, share, radius) in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(
                f"<style>div {{ position: fixed; inset: 0; display: grid; place-items: center;"
                f" background: {BAIZE}; border-radius: {radius}% }} svg {{ width: {share}% }}"
                f"</style><div>{logo}</div>"
            )
            page.screenshot(path=STATIC / f"icons/{name}.png", omit_background=True)


if __name__ == "__main__":
    draw(sys.argv[1])
