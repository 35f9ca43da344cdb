"""Browsers, and the environment that holds the other notebook hosts."""

import pytest

from environment import ROOT, Environment
from lab import open_browser
from lab_server import PATIENCE


@pytest.fixture(scope="session")
def hosts():
    """The Python that has the other hosts, and a Playwright that can drive Firefox."""
    modules = ("jupyterhub", "marimo", "notebook", "voila", "playwright")
    # Later ones open each page with a command that Firefox 153 does not know.
    environment = Environment(ROOT / ".venv-hosts", "hosts", modules, also=("playwright==1.60.*",))
    environment.prepare()
    return environment.python


@pytest.fixture(scope="module")
def browser():
    with open_browser() as running:
        yield running


@pytest.fixture
def page(browser):
    """A page in Chromium."""
    with browser.new_context(viewport={"width": 1366, "height": 900}) as context:
        context.set_default_timeout(PATIENCE * 1000)
        yield context.new_page()
