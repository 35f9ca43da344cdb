"""Run by `test_firefox.py` under another Playwright: python -m hosts.in_firefox FIREFOX DIR"""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from lab_server import PATIENCE

from .journey import CELLS, has_theme, learn, play
from .serving import jupyter, run_all, set_theme, write_notebook


def main(firefox, folder):
    write_notebook(folder / "journey.ipynb", CELLS)
    downloads = folder / "downloads"
    downloads.mkdir()

    def downloaded(page, click):
        """Playwright is not told of Firefox's downloads, so this watches their folder."""
        click()
        for _ in range(PATIENCE):
            page.wait_for_timeout(1000)
            for file in downloads.glob("*.json"):
                if content := file.read_bytes():
                    return file.name, content
        raise AssertionError(f"No hand-in came, only {list(downloads.iterdir())}")

    with jupyter(folder, sys.executable, "jupyterlab") as address, sync_playwright() as playwright:
        # This channel speaks WebDriver BiDi, so it needs no build of Playwright's own.
        browser = playwright.firefox.launch(
            channel="moz-firefox", executable_path=firefox, downloads_path=downloads
        )
        page = browser.new_page(viewport={"width": 1366, "height": 900})
        page.set_default_timeout(PATIENCE * 1000)
        run_all(page, f"{address}/lab/tree/journey.ipynb")
        play(page, folder)
        has_theme(page, "light")
        set_theme(page, "JupyterLab Dark")
        has_theme(page, "dark")
        learn(page, downloaded=downloaded)
        browser.close()


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
