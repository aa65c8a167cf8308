"""How large a score sheet may be."""

from dicefield.refusals import TooLarge

MAX_BYTES = 2 * 2**20
MAX_ATHLETES = 2_000
MAX_ROWS = 5_000
MAX_COLUMNS = 50
MAX_LINE_LENGTH = 20_000
MAX_UNPACKED_BYTES = 10 * 2**20
MAX_XML_TAGS = 500_000
"""What an xlsx costs to read follows its tags, and bytes alone would allow two million."""
MAX_CELL_CHARACTERS = 4_000_000
"""In all of an xlsx, where any number of cells can share one long text."""


def too_large(detail: str) -> TooLarge:
    return TooLarge("sheet_too_large", detail, {"sheet": [detail]})


def check_rows(count: int) -> None:
    if count > MAX_ROWS:
        cause = f"The sheet goes on past row {MAX_ROWS:,}, which is the limit."
        raise too_large(f"{cause} Delete what is below the table, or split the sheet.")


def check_athletes(count: int) -> None:
    if count > MAX_ATHLETES:
        cause = f"The sheet has {count:,} athletes, and the limit is {MAX_ATHLETES:,}."
        raise too_large(f"{cause} Split it into smaller sheets.")
