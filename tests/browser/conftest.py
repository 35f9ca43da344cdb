"""Widgets in Chromium: in a plain page or, for a test marked `jupyter`, in real JupyterLab."""

import shutil

import pytest
from playwright.sync_api import expect

from lab import Lab, open_browser
from plain_notebook import PlainHost

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def browser():
    with open_browser() as running:
        yield running


@pytest.fixture(scope="package")
def plain(browser):
    return PlainHost(browser)


@pytest.fixture(scope="package")
def lab(browser):
    with Lab() as running:
        yield running


class Felt:
    """One view of a table, driven as a player would drive it."""

    def __init__(self, nb, index=0):
        self.nb = nb
        self.page = nb.page
        self.root = nb.page.locator(".craps-table").nth(index)
        self.status = self.root.get_by_role("status")

    def spot(self, name):
        return self.root.locator(f'[data-bet="{name}"]')

    def printing(self, name):
        return self.root.locator(f'[data-spot="{name}"]')

    def chips(self, name):
        return self.root.locator(f'[data-chips="{name}"]')

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def figure(self, name):
        return self.root.locator(f'[data-figure="{name}"]')

    def has_balance(self, text):
        expect(self.figure("balance")).to_have_text(text)

    def says(self, text):
        expect(self.status).to_contain_text(text)

    def roll(self, call):
        """Press Roll, and wait for the dealer to say this."""
        self.button("Roll").click()
        self.says(call)

    def middle(self, locator):
        locator.scroll_into_view_if_needed()
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=6)
        self.page.mouse.up()


@pytest.fixture
def view_in():
    """The felt of a notebook, or the nth of several."""
    return Felt


def awaiting_a_table(host):
    cells = ["import craps_learn as cl", "table = make()\ntable"]
    nb = host.open(cells, run=False, touch=True)
    nb.run_cell(0)
    yield nb
    nb.close()


@pytest.fixture(scope="module")
def shared_in_plain(plain):
    yield from awaiting_a_table(plain)


@pytest.fixture(scope="package")
def shared_in_lab(lab):
    yield from awaiting_a_table(lab)


@pytest.fixture
def host_name(request):
    return "lab" if request.node.get_closest_marker("jupyter") else "plain"


@pytest.fixture
def shared_notebook(request, host_name):
    """A notebook that tests share, to save time. Its second cell shows `make()`."""
    nb = request.getfixturevalue(f"shared_in_{host_name}")
    nb.page.set_viewport_size({"width": 1366, "height": 768})
    return nb


@pytest.fixture
def felt_of(shared_notebook):
    """Show `cl.Table(<arguments>)` in the shared notebook."""
    nb = shared_notebook

    def show(arguments="", animated=False):
        nb.page.emulate_media(reduced_motion="no-preference" if animated else "reduce")
        nb.python(f"make = lambda: cl.Table({arguments})")
        nb.run_cell(1)
        felt = Felt(nb)
        expect(felt.figure("balance")).not_to_be_empty()
        return felt

    yield show
    errors, nb.errors = nb.errors, []
    assert not errors


@pytest.fixture
def notebook(request, host_name):
    """`open`, starting from an empty CRAPS_LEARN_HOME. An error in a page fails the test."""
    host = request.getfixturevalue(host_name)
    if isinstance(host, Lab):
        shutil.rmtree(host.home, ignore_errors=True)
        host.home.mkdir(exist_ok=True)
    opened = []

    def open_notebook(source, **options):
        opened.append(host.open(source, **options))
        return opened[-1]

    yield open_notebook
    errors = [error for nb in opened for error in nb.errors]
    for nb in opened:
        nb.close()
    if errors:
        pytest.fail("The page reported errors:\n" + "\n".join(errors), pytrace=False)
