import re
from pathlib import Path

import pytest

from device.games import GAMES
from device.language.names import SHIPPED
from tests.pictures import CARDS, printed_card
from tests.support.browser import chromium
from tools.table_card import table_card
from tools.translations import games_in_english_alone

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
PAGES += sorted(ROOT.glob("wiring/**/*.md"))


@pytest.mark.parametrize("code", SHIPPED)
def test_the_table_card_says_what_the_box_says(code):
    printed = (CARDS / f"{code}.html").read_text(encoding="utf-8")
    untranslated = games_in_english_alone()
    ours = [game for game in GAMES if game not in untranslated]
    assert printed in (table_card(code, ours), table_card(code)), "run: python -m tests.pictures"


def test_each_table_card_prints_on_one_sheet():
    """The files are for A4. Letter is shorter, so two cards are tried on that too."""
    printed = {code: (CARDS / f"{code}.pdf").read_bytes() for code in SHIPPED}
    with chromium() as browser:
        wordiest = max(SHIPPED, key=lambda code: len(table_card(code)))
        printed |= {f"{c} on Letter": printed_card(browser, c, "Letter") for c in ("en", wordiest)}
    for which, pdf in printed.items():
        assert len(re.findall(rb"/Type\s*/Page\b", pdf)) in (1, 2), which


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for path, _, anchor in (
        link.partition("#") for link in re.findall(r"\]\((?!http)(.+?)\)", page.read_text("utf-8"))
    ):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
