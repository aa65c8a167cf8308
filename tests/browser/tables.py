"""Ways to read the odds widget."""

import re
from pathlib import Path

from playwright.sync_api import expect

GUIDE = Path(__file__).parents[2] / "docs" / "embedding.md"
_ARTICLE_ROW = re.compile(r"^\| (\w+) \| ([\w ]+) \| `(<dice-odds .*)` \|$", re.MULTILINE)
ARTICLE_TAGS = {
    (article, table): tag for article, table, tag in _ARTICLE_ROW.findall(GUIDE.read_text("utf-8"))
}


def rows_of(scope):
    """Each row's cells as text, by the row's heading."""
    expect(scope.locator("table")).to_be_visible()
    rows = scope.locator("tbody tr").evaluate_all(
        "(rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent))"
    )
    return {heading: cells for heading, *cells in rows}
