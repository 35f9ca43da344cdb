"""Formulas are drawn in cards and in a notebook's prose, and nothing is fetched to draw them."""

import pytest
from playwright.sync_api import expect

import craps_learn as cl
from craps_learn.authoring.notebooks import notebooks
from craps_learn.cards.syllabus import read_course
from lab import new_page
from page_server import showing

LESSON = r"""# Mine

Bet $5 or $10 with chance $\frac{1}{6}$.

```choice
name = "pick"
prompt = 'You bet $5 or $10. **Which is $P(A \cap B)$?** $$\sum_{k=1}^{ {{6 * 6}} } \binom{n}{k}$$'
options = { product = '$P(A) \times P(B)$', sum = '$P(A) + P(B)$' }
right = "product"
solution = '''It is $\frac{1}{36}$.
  - Multiply,
  and do not add.
  - Check it.'''
```
"""


@pytest.fixture
def course(tmp_path, monkeypatch):
    (tmp_path / "course.toml").write_text('lessons = ["mine"]')
    (tmp_path / "mine.md").write_text(LESSON)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def fetched_from_outside(page):
    urls = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    return [url for url in urls if url.startswith("http") and "//127.0.0.1" not in url]


def test_a_card_draws_its_formulas_and_leaves_its_dollars(browser, course):
    page = new_page(browser)
    with page.context, showing(page, lambda: cl.start("mine", "seat 1").ask("pick")):
        expect(page.get_by_text("You bet $5 or $10.")).to_be_visible()
        expect(page.locator("math")).to_have_count(4)
        page.locator("label", has=page.locator("math")).first.click()
        page.get_by_role("button", name="Check").click()
        top, bottom = (page.locator("mfrac").last.locator("mn").nth(n) for n in (0, 1))
        expect(bottom).to_have_text("36")
        assert top.bounding_box()["y"] < bottom.bounding_box()["y"]
        expect(page.locator(".ca-text li")).to_have_text(["Multiply, and do not add.", "Check it."])
        assert fetched_from_outside(page) == []


@pytest.mark.jupyter
def test_a_notebook_typesets_the_formula_in_its_prose_and_not_the_money(notebook, course):
    (file := course / "mine.ipynb").write_bytes(notebooks(read_course(course))["01-mine.ipynb"])
    page = notebook(file, run=False).page
    expect(page.locator("mjx-container mjx-mfrac")).to_have_count(1)
    expect(page.locator("mjx-container")).to_have_count(1)
    expect(page.locator("p", has_text="Bet $5 or $10 with chance")).to_be_visible()
    assert fetched_from_outside(page) == []
