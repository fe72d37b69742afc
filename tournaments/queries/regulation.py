"""A tournament's regulation: its game's rules, with its own format, times and penalties."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from rules.game import Clause
from rules.phrases import Voice
from rules.sanctions import Sanction
from rules.terms import Terms
from tournaments.formats.fixtures import RoundId, Section
from tournaments.models import Stage, Tournament
from tournaments.queries.plans import rounds_by_stage
from tournaments.queries.titles import reais, round_title, spell_terms, stage_title


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str
    article: str = ""
    is_reading: bool = True

    @property
    def label(self) -> str:
        cited = f"Art. {self.article}" if self.article else ""
        return f"{cited} *".strip() if self.is_reading else cited


def regulation_of(tournament: Tournament) -> list[tuple[str, list[Paragraph]]]:
    voice, ruleset, stages = Voice(_), tournament.ruleset, rounds_by_stage(tournament)
    chapters = [(_("The tournament"), [*_event(tournament)])]
    games = []
    for stage, rounds in stages.items():
        title = _("Stage {n}: {title}").format(n=stage.number, title=stage_title(stage.format))
        options = Terms.of(
            ruleset, stage.format.match_options(ruleset, RoundId(Section.MAIN, 0))
        ).options
        games.append(ruleset.chapters(options))
        own = [*_stage(tournament, stage, rounds, is_last=stage.number == len(stages))]
        first = [clause for _title, clauses in games[0] for clause in clauses]
        own += [_said(c) for _title, clauses in games[-1] for c in clauses if c not in first]
        chapters.append((title, own))
    chapters += [(voice.say(title), [*map(_said, clauses)]) for title, clauses in games[0]]
    return [
        *chapters,
        (_("Infractions"), [*_offences(tournament)]),
        (_("Refereeing"), [*_refereeing(tournament)]),
    ]


def _said(clause: Clause) -> Paragraph:
    return Paragraph(Voice(_).say(clause.text), clause.article, clause.is_reading)


def _event(tournament: Tournament) -> Iterator[Paragraph]:
    if tournament.entry_fee:
        yield Paragraph(_("The entry fee is {fee}.").format(fee=reais(tournament.entry_fee)))
    if tournament.signup_cap:
        said = _("There are {n} places, given in order of sign-up, and a waiting list.")
        yield Paragraph(said.format(n=tournament.signup_cap))
    if tournament.check_in:
        yield Paragraph(_("Whoever has not checked in may be left out of the draw."))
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
    if prizes := [f"{n}º: {prize}" for n, prize in enumerate(tournament.prizes, 1) if prize]:
        yield Paragraph(f"{_('Prizes')}: {'; '.join(prizes)}.")


def _stage(
    tournament: Tournament, stage: Stage, rounds: list[RoundId], *, is_last: bool
) -> Iterator[Paragraph]:
    ruleset = tournament.ruleset
    yield from (Paragraph(Voice(_).say(said)) for said in stage.format.described(is_last=is_last))
    if fee := stage.plan.get("reentry_fee"):
        yield Paragraph(_("Re-entering costs {fee}.").format(fee=reais(fee)))
    usual = stage.format.match_options(ruleset, RoundId(Section.MAIN, 0))
    terms: dict[str, list[str]] = {}
    for each in rounds:
        spelt = spell_terms(stage.format.match_options(ruleset, each))
        terms.setdefault(spelt, []).append(round_title(each))
    terms.pop(spell_terms(usual), None)
    yield Paragraph(f"{_('The matches')}: {spell_terms(usual)}.", ruleset.articles.clock)
    for spelt, titles in terms.items():
        yield Paragraph(f"{', '.join(dict.fromkeys(titles))}: {spelt}.", ruleset.articles.clock)
    if usual["time_limit"]:
        ending = _("When the time is up, the hand in play is the last.")
        if usual.get("at_time_limit") == "play_on":
            ending = _("When the time is up, play goes on until the referee calls time.")
        leader = _(
            "Whoever leads in games, then in the current game, wins. If level, play goes on."
        )
        yield Paragraph(f"{ending} {leader}", ruleset.articles.unforeseen)


def _offences(tournament: Tournament) -> Iterator[Paragraph]:
    options = tournament.terms.options.model_dump()
    # An offence whose sanction is an option is stated in the game's own chapters.
    for offence in (each for each in tournament.terms.offences if each.code not in options):
        sanction = (
            Voice(_).say(offence.sanction.label) if offence.sanction else _("The referee decides")
        )
        if offence.sanction is Sanction.POINTS:
            sanction += f": {offence.points or options['penalty']}"
        yield Paragraph(
            ". ".join([_(offence.title), sanction]) + ".", offence.article, is_reading=False
        )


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
        yield Paragraph(text, article, is_reading=False)
    yield Paragraph(
        _("An appeal stops the clock. A disqualification is from the whole tournament."),
        articles.unforeseen,
    )
