import ast
import re
import sys
from collections import Counter
from datetime import date
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from string import Formatter

import pygame
import pytest
from babel import Locale
from babel.numbers import get_group_symbol

import game
from game.ui.draw import text
from game.ui.system.sdl import system_locales
from game.words import figures, language
from tests.support import catalogues
from tests.support.catalogues import forms

every_language = pytest.mark.parametrize("code", catalogues.TRANSLATED)


def keys(catalogue):
    return {(message.context, *forms(message.id)) for message in catalogue if message.id}


def fields(form):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(form) if name}


def test_no_message_hides_in_an_f_string():
    """Before Python 3.12, Babel cannot see one there."""
    hidden = [
        f"{path.name}:{call.lineno}"
        for path in Path(game.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.JoinedStr)
        for call in ast.walk(node)
        if isinstance(call, ast.Call) and re.fullmatch(r"_|\w*gettext", ast.unparse(call.func))
    ]
    assert hidden == []


@every_language
def test_a_catalogue_is_whole_up_to_date_and_compiled(code):
    """If it is not, run `python -m tools.translations`."""
    catalogue = catalogues.read(code)
    assert keys(catalogue) == keys(catalogues.template())
    assert not [
        message.id
        for message in catalogue
        if message.id and (message.fuzzy or not all(forms(message.string)))
    ]
    shipped, fresh = (
        vars(GNUTranslations(BytesIO(data)))["_catalog"] | {"": ""}
        for data in (language.catalogue(code).read_bytes(), catalogues.compiled(catalogue))
    )
    assert shipped == fresh


@every_language
def test_every_translation_has_its_fields_cards_and_plurals(code):
    catalogue = catalogues.read(code)
    for message in filter(lambda message: message.id, catalogue):
        english, translated = forms(message.id), forms(message.string)
        assert len(translated) == (catalogue.num_plurals if message.pluralizable else 1), english
        for form in translated:
            assert (
                set.intersection(*map(fields, english)) <= fields(form) <= set.union(*map(fields, english))
            ), form
            assert Counter(re.findall(r"\w+[♣♠♥♦]|\n", form)) == Counter(
                re.findall(r"\w+[♣♠♥♦]|\n", english[0])
            ), form


@every_language
def test_no_letter_is_missing_from_the_fonts(code):
    pygame.font.init()
    language.use(code)
    words = "".join(form for message in catalogues.read(code) if message.id for form in forms(message.string))
    letters = "".join({*words, *language.LANGUAGES[code]} - {*"\n♣♠♥♦"})
    style = text.Style(20)
    assert all(text.font_for("a", style).metrics(letters)), "a language keeps to one font"
    language.use(language.ENGLISH)
    assert all(text.font_for(name := language.LANGUAGES[code], style).metrics(name))
    text.forget_fonts()


@every_language
def test_numbers_and_calendars_follow_the_language(code):
    language.use(code)
    group = get_group_symbol(Locale.parse(code))
    assert figures.number(1234567) == ("\u00a0" if group.isspace() else group).join(["1", "234", "567"])
    written = language._("{count:,} {share:.1%}").format(count=1234567, share=0.125)
    assert figures.number(1234567) in written and "12,5" in written
    assert len(set(figures.weekdays())) == 7
    assert len({figures.short_date(date(2027, month, 1)) for month in range(1, 13)}) == 12


@pytest.mark.parametrize(
    ("environment", "system", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, [], "de"),
        ({"LANG": "pt_PT"}, [], "pt_BR"),
        ({"LANGUAGE": "ja:uk:ru", "LANG": "fr_FR"}, [], "uk"),
        ({"LANGUAGE": "en_GB:de"}, [], "en"),
        ({"LC_ALL": "C", "LANG": "de_DE"}, ["de"], "en"),
        ({}, ["ja", "pl"], "pl"),
        ({"LANG": "fil_PH"}, [], "en"),
    ],
)
def test_the_language_follows_the_system(monkeypatch, environment, system, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    assert language.preferred(system) == code


def test_the_system_is_asked_for_its_languages(monkeypatch):
    monkeypatch.setenv("LANG", "pt_BR.UTF-8")
    first, *_ = system_locales()
    assert first == "pt_BR" if sys.platform == "linux" else first[:2].isalpha()
