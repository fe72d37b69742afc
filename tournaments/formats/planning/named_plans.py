"""Ready plans, in organizers' words."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.game import Json, Ruleset
from rules.phrases import Phrase, Voice, phrase
from tournaments.formats.graph import Graph
from tournaments.formats.leagues.groups import LARGEST_OF_THE_USUAL
from tournaments.formats.plans import formats_for, read_stage

BY_CATEGORY = "categories"
"""The key of the one plan that names its own categories."""
USUAL_ENTRIES = 32
_KNOCKOUT = {"format": "single-elimination", "third_place": True}
_GROUPS = {"format": "round-robin", "groups": None, "advance": 2}
_SWISS = {"format": "swiss", "advance": 8}
_POINTS = {"win": 3, "draw": 1, "loss": 0, "absent": 0}
_UNTRANSLATED = Voice()

_ALL_THE_REST = [*range(3, LARGEST_OF_THE_USUAL + 1)]


@dataclass(frozen=True, slots=True)
class NamedPlan:
    title: Phrase
    summary: Phrase
    stages: Sequence[Json]
    usual_entries: int = USUAL_ENTRIES
    """So many illustrate it, until the organizer says how many will come."""


def usual_stage(name: str) -> Json:
    """That format as the named plans have it, to start editing from."""
    stages: list[Json] = [_KNOCKOUT, _GROUPS, _SWISS]
    return next((stage for stage in stages if stage["format"] == name), {"format": name})


def named_plans(ruleset: Ruleset, voice: Voice = _UNTRANSLATED) -> dict[str, NamedPlan]:
    """The likeliest first. Their stages and categories are named in that voice."""
    plans = _for_two_sides(voice)
    if "tables" not in formats_for(ruleset):
        return plans
    tables = _for_tables(ruleset.usual_advance or 1)
    return tables | plans if ruleset.usual_advance else plans | tables


def in_each_category(stages: Sequence[Json], categories: Sequence[str]) -> list[Json]:
    """A plan that begins with everyone, once for each of them. With none, as it is."""
    sources, repeated = Graph([*map(read_stage, stages)]).sources.values(), list[Json]()
    for category in categories:
        before = len(repeated)
        for stage, source in zip(stages, sources, strict=True):
            if source.stage is None:
                stage = stage | {"from": {"category": category}}
            elif stage.get("from"):
                stage = stage | {"from": stage["from"] | {"stage": before + source.stage}}
            repeated.append(stage)
    return repeated or [*stages]


def knockout_by_category(categories: Sequence[str]) -> NamedPlan:
    return NamedPlan(
        phrase("A knockout for each category"),
        phrase("Each category has its knockout and its podium, on the same tables."),
        in_each_category([_KNOCKOUT], categories),
    )


def _for_two_sides(voice: Voice) -> dict[str, NamedPlan]:
    say = voice.say
    by_category = knockout_by_category([say(phrase("Men")), say(phrase("Women"))])
    return {
        "knockout": NamedPlan(
            phrase("Knockout"), phrase("Lose and you are out. The quickest."), [_KNOCKOUT]
        ),
        "groups": NamedPlan(
            phrase("Groups and knockout"),
            phrase("Groups of about 4, and the best 2 of each go on."),
            [_GROUPS, _KNOCKOUT],
        ),
        "gold-and-silver": NamedPlan(
            phrase("Gold and Silver"),
            phrase("From each group, 1st and 2nd play for Gold, and the others for Silver."),
            [
                _GROUPS,
                _KNOCKOUT | {"name": say(phrase("Gold Series"))},
                _KNOCKOUT
                | {
                    "name": say(phrase("Silver Series")),
                    "from": {"stage": 1, "places": _ALL_THE_REST},
                },
            ],
        ),
        BY_CATEGORY: NamedPlan(phrase("Men and women"), by_category.summary, by_category.stages),
        "consolation": NamedPlan(
            phrase("Knockout with a consolation cup"),
            phrase("Whoever loses their first match plays for a second trophy."),
            [
                _KNOCKOUT | {"name": say(phrase("Main Cup"))},
                {
                    "format": "single-elimination",
                    "name": say(phrase("Consolation Cup")),
                    "from": {"stage": 1, "losers_of_round": 1},
                },
            ],
        ),
        "swiss": NamedPlan(
            phrase("Swiss and knockout"),
            phrase("Everyone plays every round, against their equals. The best 8 go on."),
            [_SWISS, _KNOCKOUT],
        ),
        "double": NamedPlan(
            phrase("Double elimination"),
            phrase("It takes two defeats to be out."),
            [{"format": "double-elimination"}],
        ),
        "league": NamedPlan(
            phrase("League"),
            phrase("One table. Good for few duplas."),
            [{"format": "round-robin"}],
            usual_entries=8,
        ),
        "points": NamedPlan(
            phrase("League by points"),
            phrase("Everyone meets everyone. A win gives 3 points, and a draw 1."),
            [{"format": "round-robin", "points": _POINTS}],
            usual_entries=8,
        ),
        "teams": NamedPlan(
            phrase("Teams"),
            phrase("Clubs or cities of one size meet each other, dupla against dupla."),
            [{"format": "round-robin", "teams": True, "points": _POINTS}],
            usual_entries=16,
        ),
    }


def _for_tables(advance: int) -> dict[str, NamedPlan]:
    return {
        "tables": NamedPlan(
            phrase("Tables, down to a final one"),
            phrase("Tables of up to 5. Going on from each: {n}.", n=advance),
            [{"format": "tables", "advance": advance}],
        ),
        "table-rounds": NamedPlan(
            phrase("Tables, by placing points"),
            phrase("Three rounds at tables of up to 5, mixing the opponents."),
            [{"format": "tables", "rounds": 3}],
        ),
    }
