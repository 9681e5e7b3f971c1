"""Every page, heading, file and tool that the documentation names exists."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def found_in(page, pattern):
    return re.findall(pattern, page.read_text(encoding="utf-8"), re.MULTILINE)


def anchors(page):
    """GitHub names an anchor after its heading, in lower case and without punctuation."""
    headings = found_in(page, r"^#+ (.+)$")
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def is_module(name):
    path = ROOT.joinpath(*name.split("."))
    return path.is_dir() or path.with_suffix(".py").exists()


@each_page
def test_relative_links_lead_to_a_file_and_a_heading(page):
    links = found_in(page, r"\]\((?!https?:)([^)]+)\)")
    assert [link for link in links if not leads_somewhere(page, link)] == []


@each_page
def test_the_files_that_a_page_names_exist(page):
    paths = found_in(page, r"(?<![\w/])(?:game|tools|tests|assets)/[\w/]*(?:\.\w+)?")
    assert [path for path in paths if not (ROOT / path.replace("CODE", "de")).exists()] == []


@each_page
def test_the_tools_that_a_page_names_exist(page):
    names = found_in(page, r"\btools(?:\.\w+)+")
    assert [name for name in names if not is_module(name)] == []
