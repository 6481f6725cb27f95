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
MANUAL = sorted(ROOT.glob("docs/**/*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *MANUAL]
PAGES += sorted([*ROOT.glob("wiring/**/*.md"), *ROOT.glob("device/**/*.md")])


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


def prose(page):
    """Without its blocks of code, where a comment would pass for a heading."""
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchors(target).count(anchor) == 1)


def named(page):
    return str(page.relative_to(ROOT))


@pytest.mark.parametrize("page", PAGES, ids=named)
def test_every_link_leads_to_one_place(page):
    links = re.findall(r"\]\((?!http)(.+?)\)", prose(page))
    assert [link for link in links if not leads_somewhere(link, page)] == []


@pytest.mark.parametrize("page", MANUAL, ids=named)
def test_every_source_file_that_the_manual_names_exists(page):
    """A path starts at the project's root, or at `device`."""
    paths = re.findall(r"`([\w-]+/[\w/-]+\.(?:py|js|pot|sh))`", prose(page))
    assert [
        p for p in paths if not (ROOT / p).exists() and not (ROOT / "device" / p).exists()
    ] == []


def test_every_page_that_the_source_names_exists():
    folders = ("device", "hal", "firmware", "image", "systemd", "tools")
    sources = [path for folder in folders for path in (ROOT / folder).rglob("*") if path.is_file()]
    pages = {
        page.decode()
        for path in sources
        if path.suffix != ".pyc"
        for page in re.findall(rb"\bdocs/[\w/-]+\.md", path.read_bytes())
    }
    assert pages
    assert [page for page in pages if not (ROOT / page).exists()] == []
