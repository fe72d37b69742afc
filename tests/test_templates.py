"""A mistyped variable fails the tests: when it is shown, and even where no test shows it."""

import ast
import re

import pytest
from django.template.loader import render_to_string

from tests.template_faults import TEMPLATES

EVERY_TEMPLATE = sorted(TEMPLATES.rglob("*.html"))
TAG = re.compile(r"\{\{(.*?)\}\}|\{%(.*?)%\}")
QUOTED = re.compile(r"""\"[^"]*"|'[^']*'""")
DJANGOS = """as_field_group auto_id counter counter0 errors field_name first help_text html_name
    id_for_label
    is_bound is_hidden is_multipart items label_tag last non_field_errors super tag choice_label
    hidden_fields visible_fields""".split()


def names_in_the_source():
    names = set(DJANGOS)
    for package in ("rules", "scoring", "tournaments"):
        for path in (TEMPLATES.parent / package).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                if isinstance(node, ast.FunctionDef):
                    names.add(node.name)
                elif isinstance(getattr(node, "ctx", None), ast.Store):
                    names.add(getattr(node, "id", None) or getattr(node, "attr", None))
                if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Constant):
                    names.add(node.slice.value)  # a form's field
    return names


def attributes_in(text):
    code = QUOTED.sub("", " ".join(variable or tag for variable, tag in TAG.findall(text)))
    return set(re.findall(r"\.([a-z_]\w*)", code))


def test_a_variable_that_is_not_there_is_noticed(unknown_variables):
    render_to_string("components/tags.html", {"tgs": []})
    assert unknown_variables == {"components/tags.html: tags"}
    unknown_variables.clear()


def test_every_attribute_that_a_template_names_is_defined_somewhere():
    known = names_in_the_source()
    assert attributes_in("{% if page.is_on_papr %}{{ page.bar }}") - known == {"is_on_papr"}
    unknown = {path.name: attributes_in(path.read_text("utf-8")) - known for path in EVERY_TEMPLATE}
    assert {name: names for name, names in unknown.items() if names} == {}


@pytest.mark.parametrize("suffix", ["html", "js", "css"])
def test_no_line_is_squeezed(suffix):
    folders = TEMPLATES, TEMPLATES.parent / "tournaments/static"
    paths = [p for each in folders for p in each.rglob(f"*.{suffix}") if "vendor" not in p.parts]
    lines = ((path.name, line) for path in paths for line in path.read_text("utf-8").splitlines())
    assert paths
    assert [name for name, line in lines if len(line) > 160] == []
