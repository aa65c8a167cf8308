"""Ways to read HTML without a browser, and the tags that the guide gives for the articles."""

import re
from html import unescape
from html.parser import HTMLParser
from pathlib import Path

GUIDE = Path(__file__).parents[2] / "docs" / "embedding.md"
_ARTICLE_ROW = re.compile(r"^\| (\w+) \| ([\w ]+) \| `(<dice-odds .*)` \|$", re.MULTILINE)
ARTICLE_TAGS = {
    (article, table): tag for article, table, tag in _ARTICLE_ROW.findall(GUIDE.read_text("utf-8"))
}


def tags_in(html):
    """Each opening tag's name and attributes, where an attribute with no value has ""."""
    found = []

    def note(tag, attributes):
        found.append((tag, {name: value or "" for name, value in attributes}))

    parser = HTMLParser()
    parser.handle_starttag = note
    parser.feed(html)
    return found


def attributes_of(html, tag):
    """Those of the one such tag in `html`."""
    [attributes] = [each for name, each in tags_in(html) if name == tag]
    return attributes


def article_query(article, table):
    return {"widget": "odds", **attributes_of(ARTICLE_TAGS[article, table], "dice-odds")}


def rows_in(html):
    """The text of each row's cells, by the row's heading, in a table's body."""
    body = re.search(r"<tbody>(.*)</tbody>", html, re.DOTALL)[1]
    rows = [re.findall(r"<t[hd].*?>(.*?)</t[hd]>", row) for row in body.strip().splitlines()]
    texts = [[unescape(re.sub(r"<.*?>", "", cell)) for cell in row] for row in rows]
    return {heading: cells for heading, *cells in texts}
