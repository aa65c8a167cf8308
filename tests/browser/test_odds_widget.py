"""<dice-odds> on somebody else's page, under the strictest CSP."""

import csv
import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.contests import FAILED_REQUEST, button
from tests.browser.support import PHONE, assert_no_sideways_scroll, assert_sound
from tests.browser.tables import ARTICLE_TAGS, rows_of
from tests.support.articles import discus, hammer


@pytest.fixture
def show(host_page, page):
    def show_odds(attributes=""):
        page.goto(host_page(f"<dice-odds {attributes}></dice-odds>"))
        return rows_of(page)

    return show_odds


def counted_chance(score, dice, throws, label):
    """The chance that the longest of some throws falls in a row, by counting every roll."""
    rolls = product(range(1, 7), repeat=dice + 1)
    results = [score(tuple(faces), release) for *faces, release in rolls]
    ways = Counter(result if isinstance(result, int) else 0 for result in results)

    def at_most(distance):
        return (
            Fraction(sum(ways[each] for each in ways if each <= distance), len(results)) ** throws
        )

    ends = [int(number) for number in re.findall(r"\d+", label)] or [0]
    return at_most(999 if "or more" in label else ends[-1]) - at_most(ends[0] - 1)


@pytest.mark.parametrize(
    ("key", "score", "columns", "throws"),
    [
        (("Hammer", "One throw"), hammer, [3, 4], 1),
        (("Hammer", "Best of three"), hammer, [3, 4], 3),
        (("Hammer", "Winning distance"), hammer, [4], 18),
        (("Discus", "One throw"), discus, [2], 1),
        (("Discus", "Best of three"), discus, [2], 3),
        (("Discus", "Winning distance"), discus, [2], 18),
    ],
)
def test_every_cell_of_an_articles_table_is_exact(host_page, page, key, score, columns, throws):
    page.goto(host_page(ARTICLE_TAGS[key]))
    rows = rows_of(page)
    total = 0
    for label, cells in rows.items():
        assert ("or more" in label) == (throws == 3 and label != "No mark")
        for dice, cell in zip(columns, cells, strict=True):
            chance = counted_chance(score, dice, throws, label)
            if not chance:
                assert cell.strip() == "0%"
                continue
            percent, fraction = cell.split()
            assert Fraction(fraction) == chance
            assert float(percent.strip("<>%")) == pytest.approx(100 * chance, abs=0.1)
            total += chance
    assert throws == 3 or total == len(columns)


def test_a_foul_is_239_in_864_with_four_turns(show, page):
    assert show('game="hammer" turns="4" table="throw"')["Foul"] == ["27.7% 239/864"]
    expect(page.locator(".figures")).to_contain_text("Average throw62.4 mFouls left out")
    assert show('turns="3"')["Foul"] == ["22.8% 37/162"]


def test_the_discus_is_counted_out_of_216(show):
    rows = show('game="discus" band="1"')
    assert (rows["Foul"], rows["66 m"]) == (["19.0% 41/216"], ["0.5% 1/216"])
    assert all(cell.endswith("/216") for [cell] in rows.values())


def test_the_headline_figures_are_the_articles(show, page):
    show('game="discus" table="best"')
    expect(page.locator(".figures")).to_contain_text("Average best55.5 mNo mark counts as 0")
    show('game="discus" table="winning"')
    expect(page.locator(".figures")).to_contain_text("Shared longest throw25.9%")
    show('table="winning" athletes="2"')
    expect(page.locator("h2")).to_have_text("Winning distance, 2 athletes")


def test_the_charts_say_what_each_roll_does(show):
    assert show('table="spin" compare')["1"] == ["Wobble: adds nothing", "16.7% 1/6"]
    assert show('table="release" variations="hard-cage"')["2"][0].startswith("Foul")
    spins = show('game="discus" table="spin" variations="safe-spin" compare')
    assert spins["7"] == ["Adds 14 m", "Adds 7 m", "16.7% 6/36"]


def test_the_bars_stand_in_proportion(show, page):
    show('game="discus" table="spin"')
    heights = [bar.bounding_box()["height"] for bar in page.locator(".plot i").all()]
    ways = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    assert [height / heights[0] for height in heights] == pytest.approx(ways, rel=0.01)


def test_a_table_in_floating_point_says_so(show, page):
    rows = show('table="winning" variations="six-rounds"')
    assert not any("/" in cell for [cell] in rows.values())
    expect(page.get_by_text("floating point")).to_be_visible()


def test_the_keyboard_alone_changes_the_view(show, page):
    show()
    for key in ["Tab", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(button(page, "At least")).to_be_focused()
    assert rows_of(page)["80 m or more"] == ["0.3% 1/288"]
    for key in ["Tab", "Home"]:
        page.keyboard.press(key)
    expect(page.get_by_label("Bands")).to_be_focused()
    assert rows_of(page)["84 m or more"] == ["<0.1% 1/7776"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_widest_tables_fit_a_phone(host_page, new_page, scheme):
    page = new_page(viewport=PHONE, color_scheme=scheme)
    tags = [
        f'<dice-odds table="{table}" variations="two-turns" compare></dice-odds>'
        for table in ("throw", "best", "winning", "release")
    ]
    page.goto(host_page("".join(tags)))
    expect(page.locator("table")).to_have_count(4)
    assert_no_sideways_scroll(page)

    digits = page.locator("[table=winning] .chance span").last
    is_clipped = "(node) => node.scrollWidth > node.clientWidth"
    assert digits.evaluate(is_clipped)
    button(page.locator("[table=winning]"), "Fractions in full").click()
    assert not digits.evaluate(is_clipped)
    assert_sound(page)


def test_the_csv_opens_right_in_a_spreadsheet_and_is_loaded_on_demand(show, page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    show("compare")
    assert not any("/save-" in url for url in asked)
    with page.expect_download() as download:
        button(page, "Download CSV").click()

    data = download.value.path().read_bytes()
    assert download.value.suggested_filename.endswith("one-throw.csv")
    assert data.startswith(b"\xef\xbb\xbfDistance,Three turns,Three turns (exact),Four turns,")
    _, foul, first, *_ = csv.reader(data.decode("utf-8-sig").split("\r\n"))
    assert (foul[0], foul[2], foul[4], first[0]) == ("Foul", "'37/162", "'239/864", "40–44 m")
    assert float(foul[3]) == pytest.approx(239 / 864, abs=1e-14)


@pytest.mark.parametrize(
    "attribute", ['table="chair"', 'mode="most"', 'band="0"', 'turns="2"', 'athletes="9"']
)
def test_a_wrong_attribute_is_named(host_page, page, page_faults, attribute):
    page_faults.allow(FAILED_REQUEST)
    page.goto(host_page(f"<dice-odds {attribute}></dice-odds>"))
    expect(page.locator(".error")).to_contain_text(f"{attribute.partition('=')[0]}:")


def test_a_lost_connection_has_a_way_on(host_page, page, page_faults):
    page_faults.allow(FAILED_REQUEST)
    page.route("**/odds/hammer", lambda route: route.abort(), times=1)
    page.goto(host_page("<dice-odds></dice-odds>"))
    button(page, "Try again").click()
    assert rows_of(page)["Foul"] == ["27.7% 239/864"]
