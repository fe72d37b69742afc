"""A component that is drawn once must never be shown to someone who would have got another."""

from django.template import Context, Template
from django.test.signals import template_rendered
from django.utils.safestring import mark_safe

from rules.catalogue import find_ruleset
from tournaments.text.wording import speaking, use_wording_of
from tournaments.web.components.basics import Tag

TAG = Template('{% include_remembered "components/tag.html" tag=tag %}')
TOOLS = Template('{% include_remembered "matches/console_tools.html" game=game undo=None %}')


def drawn(text):
    return TAG.render(Context({"tag": Tag(text)}))


def test_the_same_values_are_drawn_once():
    names = []

    def note(template, **_others):
        names.append(template.name)

    template_rendered.connect(note)
    first, again, other = drawn("Mesa 901"), drawn("Mesa 901"), drawn("Mesa 902")
    template_rendered.disconnect(note)
    assert names.count("components/tag.html") == 2
    assert first == again == other.replace("902", "901")


def test_text_stays_text_after_the_same_words_were_drawn_as_html():
    assert "<i>Zé</i>" in drawn(mark_safe("<i>Zé</i>"))
    assert "&lt;i&gt;Zé" in drawn("<i>Zé</i>")


def test_each_language_and_game_gets_its_own_words():
    def said(language, ruleset):
        with speaking(language):
            use_wording_of(find_ruleset(ruleset))
            return TOOLS.render(Context({"game": {"has_many_sides": True, "sides": []}}))

    asked = [("pt-br", "truco-paulista"), ("en", "truco-paulista"), ("pt-br", "dorminhoco")]
    assert len({said(*each) for each in asked}) == 3
