"""Real JupyterLab in Chromium: one server for the session, and a page and kernel for each test."""

import shutil

import pytest
from playwright.sync_api import expect

from lab import Lab

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def lab():
    with Lab() as running:
        yield running


@pytest.fixture
def notebook(lab):
    """`Lab.open`, starting from an empty CRAPS_LEARN_HOME. An error in a page fails the test."""
    shutil.rmtree(lab.home, ignore_errors=True)
    lab.home.mkdir(exist_ok=True)
    opened = []

    def open_notebook(source, **options):
        opened.append(lab.open(source, **options))
        return opened[-1]

    yield open_notebook
    errors = [error for nb in opened for error in nb.errors]
    for nb in opened:
        nb.close()
    if errors:
        pytest.fail("The page reported errors:\n" + "\n".join(errors), pytrace=False)
