import re

import pytest

from rules.catalogue import find_ruleset
from scripts.messages import (
    LOCALES,
    is_translated,
    read_catalogue,
    source_messages,
    wanted_messages,
)
from tournaments.text.wording import gettext, ngettext, speaking, use_wording_of


@pytest.mark.parametrize("locale", LOCALES)
def test_a_catalogue_holds_exactly_the_sources_messages(locale):
    catalogue = read_catalogue(locale)
    wanted = wanted_messages(locale, source_messages(), catalogue)
    assert {(m.id, m.context) for m in catalogue} == {(m.id, m.context) for m in wanted}


@pytest.mark.parametrize("locale", LOCALES)
def test_every_message_is_translated_with_the_same_placeholders(locale):
    def placeholders(forms):
        return set(re.findall(r"\{\w+\}|%\(\w+\)s|<\w+>", str(forms)))

    faulty = [
        message.id
        for message in read_catalogue(locale)
        if message.id
        and (
            message.fuzzy
            or not is_translated(message)
            or placeholders(message.id) != placeholders(message.string)
        )
    ]
    assert faulty == []


@pytest.mark.parametrize(
    ("language", "ruleset", "said"),
    [
        ("pt-br", "truco-paulista", ["Qual dupla?", "tentos", "2 duplas"]),
        ("pt-br", "cacheta", ["Qual jogador?", "vidas", "2 jogadores"]),
        ("pt-br", "buraco-aberto", ["Qual dupla?", "pontos", "2 duplas"]),
        ("en", "truco-paulista", ["Which dupla?", "tentos", "2 duplas"]),
        ("en", "cacheta", ["Which player?", "lives", "2 players"]),
    ],
)
def test_a_game_is_spoken_of_in_its_own_words(language, ruleset, said):
    with speaking(language):
        use_wording_of(find_ruleset(ruleset))
        counted = ngettext("{n} dupla", "{n} duplas", 2).format(n=2)
        assert [gettext("Which dupla?"), gettext("tentos"), counted] == said
    with speaking("pt-br"):
        assert gettext("Which dupla?") == "Qual dupla?"
