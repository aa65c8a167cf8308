"""How tall each widget is, in pixels, for a page that must know before the widget is drawn.

The figures follow the style sheets. tests/browser/test_snippet.py holds them to the real widgets.
"""

from dicefield.pages.answers import OddsTable
from dicefield.pages.widgets import Widget

# On a phone: when the widget appears, and at its tallest in ordinary use.
_AT_FIRST = {"contest": 510, "throw": 395, "picker": 390}
_IN_USE = {"contest": 1000, "throw": 500, "picker": 440}
_EACH_DRAWN_NAME = 45
_USUAL_NAMES = 6

_TITLE_CHART_AND_BUTTONS = 352
_FIGURES_AND_CONTROLS = 97
_EACH_SERIES = 20
_CHART_KEY = 18
_ROW = 26.6
# By the size of the fractions, and whether choices are side by side.
_TALLER_ROWS = {("long", False): 32.9, ("short", True): 37, ("long", True): 49}
_LINES_THAT_MAY_WRAP = 100

_CAPTION_OR_LINK = 45


def reserved_height(widget: Widget, table: OddsTable | None) -> int:
    """What the tag's content must hold, beside its caption or link, to be as tall as the widget.

    `table` is an odds widget's, and None for any other.
    """
    return (_table_height(table) if table else _AT_FIRST[widget.name]) - _CAPTION_OR_LINK


def frame_height(widget: Widget, table: OddsTable | None) -> int:
    """Enough to use the widget on a phone, in a frame that nothing resizes."""
    if table:
        return _table_height(table) + _LINES_THAT_MAY_WRAP
    if widget.name == "picker":
        names = len(widget.parameters.get("names", "").split(","))
        return _IN_USE["picker"] + _EACH_DRAWN_NAME * max(names, _USUAL_NAMES)
    return _IN_USE[widget.name]


def _table_height(table: OddsTable) -> int:
    side_by_side = len(table.series) > 1
    row = _TALLER_ROWS.get((table.fraction_size or "", side_by_side), _ROW)
    height = _TITLE_CHART_AND_BUTTONS + row * len(table.rows) + _CHART_KEY * side_by_side
    if table.figures:
        height += _FIGURES_AND_CONTROLS + _EACH_SERIES * len(table.series)
    return round(height)
