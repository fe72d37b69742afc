import re

from scripts.messages import is_translated, read_catalogue, source_messages


def test_the_catalogue_holds_exactly_the_sources_messages():
    assert {m.id for m in read_catalogue()} == {m.id for m in source_messages()}


def test_every_message_is_translated_with_the_same_placeholders():
    def placeholders(forms):
        return set(re.findall(r"\{\w+\}|%\(\w+\)s|<\w+>", str(forms)))

    faulty = [
        message.id
        for message in read_catalogue()
        if message.id
        and (
            message.fuzzy
            or not is_translated(message)
            or placeholders(message.id) != placeholders(message.string)
        )
    ]
    assert faulty == []
