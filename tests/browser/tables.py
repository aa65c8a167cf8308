"""Ways to read the odds widget."""

from playwright.sync_api import expect


def rows_of(scope):
    """Each row's cells as text, by the row's heading."""
    expect(scope.locator(".numbers table")).to_be_visible()
    rows = scope.locator(".numbers tbody tr").evaluate_all(
        "(rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent))"
    )
    return {heading: cells for heading, *cells in rows}
