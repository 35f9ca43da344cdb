"""Run axe-core's WCAG 2.2 AA rules on part of a Playwright page.

assert violations(page.locator(".craps-table")) == []
assert violations(page, ".craps-chart") == []
"""

from pathlib import Path

from playwright.sync_api import Locator, Page

_SOURCE = Path(__file__).parents[2] / "js" / "node_modules" / "axe-core" / "axe.min.js"
_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

# JupyterLab's own faults are not ours, so rules about the whole page stay out.
_RUN = """async (elements, values) => {
    const { violations } = await axe.run(
        { include: elements },
        { runOnly: { type: "tag", values }, resultTypes: ["violations"] });
    return violations.flatMap(({ id, help, nodes }) => nodes.map((node) =>
        `${id}: ${help}. ${node.html.slice(0, 200)} ${node.failureSummary}`.replace(/\\s+/g, " ")));
}"""


def violations(where: Locator | Page, selector: str = "body") -> list[str]:
    """One line for each fault in all that a locator matches, or a selector on a page.

    Matching nothing visible is an error, since axe would pass it.
    """
    parts = where.locator(selector) if isinstance(where, Page) else where
    parts.filter(visible=True).first.wait_for()
    if not parts.page.evaluate("'axe' in window"):
        parts.page.evaluate(f"() => {{ {_SOURCE.read_text(encoding='utf-8')}\n}}")
    return list(parts.evaluate_all(_RUN, _TAGS))
