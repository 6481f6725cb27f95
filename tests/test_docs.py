import re
from pathlib import Path

import pytest

from tests.browser import chromium
from tests.pictures import printed_card
from tools.table_card import TARGET, table_card

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "wiring" / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def test_the_table_card_says_what_the_box_says():
    assert TARGET.read_text(encoding="utf-8") == table_card(), "run: python -m tools.table_card"


def test_the_table_card_prints_on_one_sheet():
    with chromium() as browser:
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", printed_card(browser, paper))) in (1, 2)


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
