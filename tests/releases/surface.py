"""What programs may rely on, as docs/promises.md words it: one line for each thing."""

import inspect
import json
import re
from argparse import ArgumentParser
from pathlib import Path

from django.core.management import load_command_class
from drf_spectacular.generators import SchemaGenerator

import rules
import scoring
from rules.catalogue import RULESETS
from rules.events import COMMON_EVENTS
from tests.test_roles import ALL
from tournaments.config import cli, settings
from tournaments.formats.plans import FORMATS
from tournaments.management import replay

SHARED_PAGES = r"/(t|s|m|join|code|healthz|circuits/<slug:name>/$)(/|$)"
ROOT = Path(__file__).parent.parent.parent


def surface():
    yield from _routes()
    yield from _api()
    yield from _commands()
    yield from _python()
    yield from _records()


def _routes():
    for route in filter(re.compile(SHARED_PAGES).match, ALL):
        yield f"page {re.sub('<[^>]*>', '{}', route)}"


def _shape(name, schema):
    """Of a JSON schema: each field, type, default and allowed value."""
    yield name
    for facet in ("type", "const", "default"):
        if facet in schema:
            yield f"{name} {facet} {json.dumps(schema[facet])}"
    yield from (f"{name} value {value}" for value in schema.get("enum", ()))
    for field, inner in {**schema.get("$defs", {}), **schema.get("properties", {})}.items():
        yield from _shape(f"{name}.{field}", inner)
    for inner in (*schema.get("anyOf", ()), *filter(None, [schema.get("items")])):
        yield from _shape(name, inner)


def _api():
    schema = SchemaGenerator().get_schema(public=True)
    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            asked = (each["name"] for each in operation.get("parameters", ()))
            yield from (f"api {path} {method} {each}" for each in (*operation["responses"], *asked))
    for name, body in schema["components"]["schemas"].items():
        yield from _shape(f"body {name}", body)
    packages = ("rules", "scoring", "tournaments")
    source = "".join(
        file.read_text("utf-8") for each in packages for file in (ROOT / each).rglob("*.py")
    )
    for page, heading in (("api", "| Status | Codes |"), ("record", "| Code | When |")):
        listed = (ROOT / f"docs/{page}.md").read_text("utf-8").partition(heading)[2]
        yield from (
            f"code {c}" for c in re.findall(r"`(\w+)`", listed) if re.search(f'"{c}"[,)]', source)
        )


def _commands():
    names = re.findall(r'"(TENTO_\w+)"', Path(settings.__file__).read_text("utf-8"))
    yield from (f"setting {name}" for name in names if name != "TENTO_BOUND")
    parsers = {"replay": replay.parser()}
    for name in cli.DJANGO_COMMANDS:
        parsers[name] = ArgumentParser()
        load_command_class("tournaments", name).add_arguments(parsers[name])
    for name, parser in parsers.items():
        flags = re.findall(r"--[\w-]+", parser.format_help())
        yield from (f"command {name} {flag}" for flag in flags)


def _python():
    for module in (rules, scoring):
        for name in module.__all__:
            yield f"name {module.__name__}.{name}"
            if inspect.isfunction(thing := getattr(module, name)):
                parameters = enumerate(inspect.signature(thing).parameters)
                yield from (f"argument {name} {n} {each}" for n, each in parameters)
    record = scoring.replay({"ruleset": "truco-paulista", "events": []})
    for thing, names in (
        (record, "append extend accepts offers"),
        (record.terms.ruleset, "name version title side_size"),
        (scoring.RefusedEvent(rules.Refusal("", None, None), record), "code article index before"),
    ):
        yield from (f"attribute {name}" for name in names.split() if hasattr(thing, name))


def _records():
    for name, kind in FORMATS.items():
        yield from _shape(f"format {name}", kind.model_json_schema())
    for kind, event in COMMON_EVENTS.items():
        yield from _shape(f"event {kind}", event.model_json_schema())
    for ruleset in RULESETS:
        name = f"ruleset {ruleset.name} {ruleset.version}"
        yield from (f"{name} infraction {offence.code}" for offence in ruleset.offences)
        yield from (f"{name} default {each}" for each in ruleset.defaults.items())
        yield from _shape(f"options {ruleset.game}", ruleset.options_model.model_json_schema())
        record = scoring.replay({"ruleset": ruleset.name, "events": []})
        yield from (f"state {ruleset.game} {field}" for field in scoring.summarise(record))
        for kind, event in ruleset.events.items():
            yield from _shape(f"event {ruleset.game} {kind}", event.model_json_schema())
