"""A tournament's regulation: its game's rules, with its own format, times and penalties."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from rules.catalogue import RULESETS
from rules.game import Clause, Json, Options, Ruleset
from rules.length import Length
from rules.phrases import Voice
from rules.sanctions import Offence
from rules.terms import Terms
from tournaments.formats.fixtures import RoundId, Section
from tournaments.formats.format import Format
from tournaments.formats.leagues.ranked import Ranked
from tournaments.models import Stage, Tournament
from tournaments.money.amounts import reais
from tournaments.queries.draws.club_columns import ranking_rules
from tournaments.queries.draws.first_stages import graph_in
from tournaments.queries.draws.titles import full_title, round_title, spell_terms
from tournaments.queries.money.prize_words import prizes_in_words
from tournaments.queries.setup.competition_rules import (
    about_a_stage,
    about_categories,
    about_level_matches,
    about_titles,
)
from tournaments.queries.setup.plans import rounds_by_stage
from tournaments.text.wording import gettext as _


class Origin(Enum):
    OFFICIAL = auto()
    CHOSEN = auto()
    """By the organization, where the game's regulation is silent or leaves it the choice."""
    AMENDED = auto()
    """A house rule, in place of what its article says."""
    ADDED = auto()
    """A house rule that no article has."""


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str
    article: str = ""
    origin: Origin = Origin.CHOSEN

    @property
    def is_reading(self) -> bool:
        return self.origin is not Origin.OFFICIAL

    @property
    def is_house_rule(self) -> bool:
        return self.origin in (Origin.AMENDED, Origin.ADDED)

    @property
    def label(self) -> str:
        if self.origin is Origin.AMENDED:
            return _("House rule, changing Art. {article}").format(article=self.article)
        if self.origin is Origin.ADDED:
            return _("House rule")
        cited = f"Art. {self.article}" if self.article else ""
        return f"{cited} *".strip() if self.is_reading else cited


def regulation_of(tournament: Tournament) -> list[tuple[str, list[Paragraph]]]:
    voice, ruleset, stages = Voice(_), tournament.ruleset, rounds_by_stage(tournament)
    chapters = [(_("The tournament"), [*_event(tournament)])]
    graph, official = graph_in(tournament), _as_published(ruleset)
    for title, sentences in (
        (_("Categories"), [*about_categories(tournament)]),
        (_("Titles"), [*about_titles(graph)]),
        (_("Ranking of clubs"), ranking_rules(tournament)),
    ):
        if sentences:
            chapters.append((title, [*map(Paragraph, sentences)]))
    if house_rules := [*_house_rules(tournament.terms, official)]:
        chapters.append((_("House rules"), house_rules))
    published = [
        c for _title, clauses in official.ruleset.chapters(official.options) for c in clauses
    ]
    games = []
    for stage, rounds in stages.items():
        title = _("Stage {n}: {title}").format(
            n=stage.number, title=full_title(graph, stage.number)
        )
        options = Terms.of(ruleset, _usual_options(ruleset, stage.format)).options
        games.append(ruleset.chapters(options))
        own = [*map(Paragraph, about_a_stage(graph, stage.number))]
        own += _stage(tournament, stage, rounds, is_last=not graph.sends_qualifiers(stage.number))
        first = [clause for _title, clauses in games[0] for clause in clauses]
        own += [_said(c, published) for _title, cs in games[-1] for c in cs if c not in first]
        chapters.append((title, own))
    chapters += [
        (voice.say(title), [_said(each, published) for each in clauses])
        for title, clauses in games[0]
    ]
    return [
        *chapters,
        (_("Infractions"), [*_offences(tournament.terms, official)]),
        (_("Refereeing"), [*_refereeing(tournament)]),
    ]


def _usual_options(ruleset: Ruleset, stage: Format) -> Json:
    """Of a round with none of its own. Only one with standings may leave a match drawn."""
    section = Section.GROUP if isinstance(stage, Ranked) else Section.MAIN
    return stage.match_options(ruleset, RoundId(section, 0))


def _as_published(ruleset: Ruleset) -> Terms:
    """With no house rules. An archive may bring a version that this release does not ship."""
    same = (r for r in RULESETS if (r.name, r.version) == (ruleset.name, ruleset.version))
    return Terms.of(next(same, ruleset), {})


def _said(clause: Clause, published: list[Clause]) -> Paragraph:
    if clause in published:
        origin = Origin.CHOSEN if clause.is_reading else Origin.OFFICIAL
    else:
        origin = Origin.ADDED if clause.is_reading else Origin.AMENDED
    return Paragraph(Voice(_).say(clause.text), clause.article, origin)


def _house_rules(own: Terms, official: Terms) -> Iterator[Paragraph]:
    """Listed apart too, since a rule that is switched off leaves no paragraph to mark."""
    say = Voice(_).say
    if own.ruleset.side_size != official.ruleset.side_size:
        said = f"{_('Players on each side')}: {own.ruleset.side_size}."
        yield Paragraph(said, origin=Origin.ADDED)
    for rule in own.ruleset.house_rules:
        value = _in_force(own, rule.option)
        if value != _in_force(official, rule.option):
            answer = say(rule.answers[value]) if value in rule.answers else value
            # A form's label may go on to say what an empty box means.
            question = say(rule.question).partition(". ")[0]
            yield Paragraph(
                f"{question}: {_('not applied') if answer is None else answer}.",
                origin=Origin.ADDED,
            )


def _in_force(terms: Terms, option: str) -> object:
    """An option left empty takes the ruleset's own value, where it has one."""
    value = getattr(terms.options, option)
    if value is None:
        return getattr(terms.ruleset, option, None)
    return tuple(value) if isinstance(value, list) else value


def _event(tournament: Tournament) -> Iterator[Paragraph]:
    if tournament.entry_fee and not tournament.categories:  # each of those states its own
        yield Paragraph(_("The entry fee is {fee}.").format(fee=reais(tournament.entry_fee)))
    if tournament.signup_cap:
        said = _("There are {n} places, given in order of sign-up, and a waiting list.")
        yield Paragraph(said.format(n=tournament.signup_cap))
    if tournament.check_in:
        yield Paragraph(_("Whoever has not checked in may be left out of the draw."))
    if not tournament.is_a_season:
        yield from _times_in_the_hall(tournament)
    if prizes := [
        f"{n}º: {prize}" for n, prize in enumerate(prizes_in_words(tournament), 1) if prize
    ]:
        yield Paragraph(f"{_('Prizes')}: {'; '.join(prizes)}.")


def _times_in_the_hall(tournament: Tournament) -> Iterator[Paragraph]:
    said = _(
        "Once a match is called, a side has {first} minutes to come in the first round and {later} "
        "in the others, or it may lose by walkover."
    )
    yield Paragraph(
        said.format(first=tournament.first_grace_minutes, later=tournament.grace_minutes)
    )
    if tournament.rest_minutes:
        yield Paragraph(
            _("There are at least {n} minutes between matches.").format(n=tournament.rest_minutes)
        )


def _origin_of_terms(ruleset: Ruleset, options: Json, *, is_timed: bool) -> Origin:
    official = _as_published(ruleset)
    if options.get("target") not in (None, _in_force(official, "target")):
        return Origin.ADDED
    limit = official.ruleset.elimination_time_limit
    is_changed = limit is not None and options["time_limit"] != (limit if is_timed else None)
    return Origin.AMENDED if is_changed else Origin.CHOSEN


def _stage(
    tournament: Tournament, stage: Stage, rounds: list[RoundId], *, is_last: bool
) -> Iterator[Paragraph]:
    ruleset = tournament.ruleset
    yield from (Paragraph(Voice(_).say(said)) for said in stage.format.described(is_last=is_last))
    if fee := stage.plan.get("reentry_fee"):
        yield Paragraph(_("Re-entering costs {fee}.").format(fee=reais(fee)))
    usual = _usual_options(ruleset, stage.format)
    terms: dict[str, list[str]] = {}
    origins: dict[str, Origin] = {}
    for each in rounds:
        options = stage.format.match_options(ruleset, each)
        terms.setdefault(spelt := spell_terms(options), []).append(round_title(each))
        if origins.get(spelt) in (None, Origin.CHOSEN):
            origins[spelt] = _origin_of_terms(ruleset, options, is_timed=each.phase.is_timed)
    terms.pop(spell_terms(usual), None)
    yield Paragraph(
        f"{_('The matches')}: {spell_terms(usual)}.",
        ruleset.articles.clock,
        _origin_of_terms(ruleset, usual, is_timed=True),
    )
    for spelt, titles in terms.items():
        yield Paragraph(
            f"{', '.join(dict.fromkeys(titles))}: {spelt}.", ruleset.articles.clock, origins[spelt]
        )
    yield from map(Paragraph, about_level_matches(ruleset, stage.format, rounds))
    if usual["time_limit"]:
        ending = _("When the time is up, the hand in play is the last.")
        if usual.get("at_time_limit") == "play_on":
            ending = _("When the time is up, play goes on until the referee calls time.")
        leader = _(
            "Whoever leads in games, then in the current game, wins. If level, play goes on."
        )
        if Length.of(usual).has_level_games:
            leader = _(
                "Whoever leads in games, then in the current game, wins. If level, it is a draw."
            )
        yield Paragraph(f"{ending} {leader}", ruleset.articles.unforeseen)


def _offences(own: Terms, official: Terms) -> Iterator[Paragraph]:
    published = {each.code: _spell(each, official.options) for each in official.offences}
    options = own.options.model_dump()
    # An offence whose sanction is an option is stated in the game's own chapters.
    for offence in (each for each in own.offences if each.code not in options):
        said = _spell(offence, own.options)
        origin = Origin.OFFICIAL if said == published.get(offence.code) else Origin.AMENDED
        yield Paragraph(
            said, offence.article, origin if offence.code in published else Origin.ADDED
        )
    kept = {each.code for each in own.offences}
    for dropped in (each for each in official.offences if each.code not in kept):
        said = _("No infraction here: {title}.").format(title=_(dropped.title))
        yield Paragraph(said, dropped.article, Origin.AMENDED)


def _spell(offence: Offence, options: Options) -> str:
    sanction = (
        Voice(_).say(offence.sanction.label) if offence.sanction else _("The referee decides")
    )
    if offence.sanction and offence.sanction.has_a_figure:
        sanction += f": {offence.points or options.model_dump()['penalty']}"
    return f"{_(offence.title)}. {sanction}."


def _refereeing(tournament: Tournament) -> Iterator[Paragraph]:
    articles = tournament.ruleset.articles
    for article, text in (
        (
            articles.substitution,
            _(
                "A player is replaced only with the organization's leave, "
                "by a registered reserve or for force majeure."
            ),
        ),
        (
            articles.referee,
            _(
                "The referee may step in at any time, up to disqualification. "
                "Whoever disagrees may appeal at once to the disciplinary committee."
            ),
        ),
        (
            articles.unforeseen,
            _("Unforeseen cases go to the referee, the organization or the committee."),
        ),
    ):
        yield Paragraph(text, article, Origin.OFFICIAL)
    yield Paragraph(
        _("An appeal stops the clock. A disqualification is from the whole tournament."),
        articles.unforeseen,
    )
