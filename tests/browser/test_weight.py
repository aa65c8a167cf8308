from benchmarks.weight import BUDGET, TAGS, weigh


def test_a_page_with_the_contest_and_odds_widgets_is_within_its_budget(browser, host_page):
    weights = weigh(browser, host_page(TAGS))
    assert {"/embed.js", "/widgets/odds.js", "/styles/widgets/contest.css"} <= set(weights)
    assert not [path for path in weights if path.startswith("/vendor/")]
    assert sum(weights.values()) <= BUDGET
