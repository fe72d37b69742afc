"""What programs may rely on, as docs/promises.md words it: one line for each thing."""

import inspect
import re
from pathlib import Path

from django.core.management import load_command_class

import rules
import scoring
from rules.events import COMMON_EVENTS
from tests.test_roles import ALL
from tournaments.config import cli, settings
from tournaments.formats.plans import FORMATS
from tournaments.management import replay


def surface():
    yield from (f"route {re.sub('<[^>]*>', '{}', route)}" for route in ALL)
    yield from (
        f"setting {n}"
        for n in re.findall(r'"(TENTO_\w+)"', Path(settings.__file__).read_text())
        if n != "TENTO_BOUND"
    )
    parsers = {"replay": replay.parser()}
    for name in cli.DJANGO_COMMANDS:
        parsers[name] = type(parsers["replay"])()
        load_command_class("tournaments", name).add_arguments(parsers[name])
    for name, parser in parsers.items():
        yield from (
            f"command {name} {flag}" for flag in re.findall(r"--[\w-]+", parser.format_help())
        )
    for module in (rules, scoring):
        for name in module.__all__:
            yield f"name {module.__name__}.{name}"
            if inspect.isfunction(thing := getattr(module, name)):
                parameters = enumerate(inspect.signature(thing).parameters)
                yield from (f"argument {name} {n} {each}" for n, each in parameters)
    for name, kind in FORMATS.items():
        yield from (f"format {name} {field}" for field in kind.model_fields)
    for ruleset in rules.catalogue.RULESETS:
        name = f"ruleset {ruleset.name} {ruleset.version}"
        yield from (f"{name} option {field}" for field in ruleset.options_model.model_fields)
        yield from (f"{name} infraction {offence.code}" for offence in ruleset.offences)
    for game, events in {
        "any": COMMON_EVENTS,
        **{r.game: r.events for r in rules.catalogue.RULESETS},
    }.items():
        for kind, event in events.items():
            fields = (field.alias or name for name, field in event.model_fields.items())
            yield from (f"event {game} {kind} {field}" for field in fields)
