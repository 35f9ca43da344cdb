"""Run by `test_firefox.py` under another Playwright: python -m hosts.in_firefox FIREFOX DIR"""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from lab_server import PATIENCE

from .journey import CELLS, has_theme, learn, play
from .serving import jupyter, run_all, set_theme, write_notebook


def main(firefox, folder):
    write_notebook(folder / "journey.ipynb", CELLS)
    with jupyter(folder, sys.executable, "jupyterlab") as address, sync_playwright() as playwright:
        # This channel speaks WebDriver BiDi, so it needs no build of Playwright's own.
        browser = playwright.firefox.launch(channel="moz-firefox", executable_path=firefox)
        page = browser.new_page(viewport={"width": 1366, "height": 900})
        page.set_default_timeout(PATIENCE * 1000)
        run_all(page, f"{address}/lab/tree/journey.ipynb")
        play(page, folder)
        has_theme(page, "light")
        set_theme(page, "JupyterLab Dark")
        has_theme(page, "dark")
        learn(page)
        browser.close()


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
