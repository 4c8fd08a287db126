"""Checks one screen: axe-core's WCAG 2.2 AA rules, contrast in every theme, reflow at 320 pixels, and fit."""

from axe_playwright_python.sync_playwright import Axe

from tests.support.browser import PAINTED

RULES = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
    "resultTypes": ["violations"],
    # The page's security policy would refuse axe's own fetch of the style sheets.
    "preload": False,
}
# A theme changes only colours, so the other rules need to run in one theme alone.
COLOUR_RULES = RULES | {"runOnly": ["color-contrast", "link-in-text-block"]}
THEMES = {"dark": RULES, "light": COLOUR_RULES, "contrast": COLOUR_RULES}
# The long lists stay folded: they repeat the short ones above them.
FOLD = "open => document.querySelectorAll('details:not(#history)').forEach(fold => fold.open = open)"
PREFER = """([name, value]) => {
    const field = document.forms.preferences[name];
    field.value = value;
    field.dispatchEvent(new Event("change"));
}"""
SMALL_TARGETS = """[...document.querySelectorAll('button, summary, select, input')]
    .filter(target => target.checkVisibility() && Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map(target => target.outerHTML)"""
SHARED_SCREENS = [(768, 1024), (820, 1180), (1024, 768), (1280, 720)]
EXTENT = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
OVERFULL = """[...document.querySelectorAll('#board, .plan')]
    .filter(box => box.scrollHeight > box.clientHeight + 2).map(box => box.id || box.className)"""


def audit(phone, screen):
    page, viewport = phone.page, phone.page.viewport_size
    page.evaluate(FOLD, True)
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    for theme, rules in THEMES.items():
        page.evaluate(PREFER, ["theme", theme])
        assert page.evaluate("document.documentElement.dataset.theme") == theme
        violations = page.evaluate("rules => axe.run(rules).then(report => report.violations)", rules)
        assert [(v["id"], v["nodes"][0]["html"]) for v in violations] == [], (screen, theme)
    page.set_viewport_size({"width": 320, "height": 640})
    for size in ("200", ""):
        page.evaluate(PREFER, ["size", size])
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, (screen, size)
        assert page.evaluate(SMALL_TARGETS) == [], (screen, size)
    page.set_viewport_size(viewport)
    page.evaluate(PREFER, ["theme", ""])
    page.evaluate(FOLD, False)


def assert_fits(table_view):
    """Nobody scrolls a shared screen."""
    page = table_view.page
    for width, height in SHARED_SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        # A script fits the board to its box.
        page.evaluate(PAINTED)
        assert page.evaluate(EXTENT) == [width, height]
        assert page.evaluate(OVERFULL) == [], (width, height)
