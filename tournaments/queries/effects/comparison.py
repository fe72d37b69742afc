"""Two snapshots of a tournament, and the sentences that say how they differ."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from rules.phrases import spell_score
from tournaments.formats.advancement import BYE, Occupant
from tournaments.models import Draw
from tournaments.money.amounts import reais
from tournaments.queries.draws.summaries import title_of
from tournaments.queries.draws.titles import stage_titles
from tournaments.queries.effects.kinds import Effect, Kind
from tournaments.queries.effects.snapshots import EntryFacts, MatchFacts, Snapshot
from tournaments.queries.season.spelling import spell_date
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _


def effects_between(before: Snapshot, after: Snapshot) -> list[Effect]:
    comparison = _Comparison(before, after)
    effects = [*comparison.entries(), *comparison.draws(), *comparison.outcomes()]
    for match_id in {**before.matches, **after.matches}:
        was, now = before.matches.get(match_id), after.matches.get(match_id)
        if was != now:
            effects += comparison.match(was, now)
    order = [*Kind]
    return sorted(effects, key=lambda effect: order.index(effect.kind))


@dataclass(frozen=True)
class _Comparison:
    before: Snapshot
    after: Snapshot

    def entries(self) -> Iterator[Effect]:
        for entry_id in {**self.before.entries, **self.after.entries}:
            was, now = self.before.entries.get(entry_id), self.after.entries.get(entry_id)
            if was != now:
                yield from (self._about(entry_id, *each) for each in _entry_changes(was, now))
            if was and (said := _money_change(was, now)):
                amount = reais(was.amount_paid or (now.amount_paid if now else 0))
                yield self._about(entry_id, Kind.MONEY, said, amount=amount)
        standing = self.before.published.keys() & self.after.published.keys()
        was_drawn, is_drawn = self.before.drawn_in(standing), self.after.drawn_in(standing)
        for entry_id in sorted(was_drawn - is_drawn):
            yield self._about(entry_id, Kind.SEAT, _("{name} gives up its place in the draw."))
        for entry_id in sorted(is_drawn - was_drawn):
            yield self._about(entry_id, Kind.SEAT, _("{name} goes into the draw."))

    def draws(self) -> Iterator[Effect]:
        before, after = self.before, self.after
        just_published = {
            d.stage_id for d in after.published.values() if d.id not in before.published
        }
        if before.drafted - after.drafted - just_published:
            yield Effect(
                Kind.DRAFT, _("The draft of the draw is dropped, and must be drawn again.")
            )
        for was in before.published.values():
            now = after.published.get(was.id)
            for said in self._draw_changes(was, now):
                yield Effect(Kind.DRAW, f"{title_of(was)}: {said}")
        if any(
            _layout_differs(was, after.published.get(was.id)) for was in before.published.values()
        ):
            yield Effect(Kind.REPRINT, _("Print the bracket again."))

    def _draw_changes(self, was: Draw, now: Draw | None) -> Iterator[str]:
        if now is None:
            yield _("the draw is taken back.")
        elif was.id in self.after.kept_draws - self.before.kept_draws:
            yield _("it stays as it was drawn, whatever the standings now say.")
        elif now.held and not was.held:
            yield _("it waits until the earlier stage is complete again.")
        elif was.basis is not None:
            seats = zip(chain(*was.layout), chain(*now.layout), strict=False)
            yield from (self._replacement(old, new) for old, new in seats if old and old != new)

    def _replacement(self, old: int, new: int | None) -> str:
        if new is None:
            return _("The place of {old} becomes a bye").format(old=self._name(old))
        return _("{new} takes the place of {old}").format(new=self._name(new), old=self._name(old))

    def outcomes(self) -> Iterator[Effect]:
        before, after = self.before.outcomes, self.after.outcomes
        for entry_id in sorted(after.disqualified - before.disqualified):
            yield self._about(entry_id, Kind.DISQUALIFICATION, _("{name} is disqualified."))
        for entry_id in sorted(before.disqualified - after.disqualified):
            said = _("{name} is no longer disqualified.")
            yield self._about(entry_id, Kind.DISQUALIFICATION, said)
        yield from self._qualifications()
        for entry_id, place in before.places.items():
            if (new := after.places.get(entry_id)) is None:
                said = _("{name} no longer has place {old}.")
                yield self._about(entry_id, Kind.PLACE, said, old=place)
            elif new != place:
                said = _("{name} goes from place {old} to place {new}.")
                yield self._about(entry_id, Kind.PLACE, said, old=place, new=new)

    def _qualifications(self) -> Iterator[Effect]:
        before, after = self.before.outcomes.qualified, self.after.outcomes.qualified
        graph = self.after.graph
        for source in graph.sources:
            settled = [n for n in graph.followers_of(source) if n in before and n in after]
            was = {entry: stage for stage in settled for entry in before[stage]}
            now = {entry: stage for stage in settled for entry in after[stage]}
            for entry in sorted(was | now, key=lambda each: (each in now, each)):
                if was.get(entry) != now.get(entry):
                    yield self._qualification(entry, was.get(entry), now.get(entry))

    def _qualification(self, entry_id: int, was: int | None, now: int | None) -> Effect:
        graph, stage = self.after.graph, was or now or 0
        source = graph.sources[stage]
        if source.takes_qualifiers and graph.followers_of(source.stage or 0) == [stage]:
            said = _("{name} now qualifies.") if now else _("{name} no longer qualifies.")
        elif was and now:
            said = _("{name} goes to {new} instead of {old}.")
        else:
            said = _("{name} now goes to {new}.") if now else _("{name} no longer goes to {old}.")
        titles = stage_titles(graph)
        named = {"old": titles.get(was or 0), "new": titles.get(now or 0)}
        return self._about(entry_id, Kind.QUALIFICATION, said, **named)

    def match(self, was: MatchFacts | None, now: MatchFacts | None) -> Iterator[Effect]:
        changes = [*self._calls(was, now)]
        if was and was.has_begun and (now is None or now.sheet != was.sheet):
            said = _("Match {n}, {names}, stops counting.")
            changes.append((Kind.UNDONE, said.format(n=was.number, names=self._names(was))))
        elif was and now is None and was.draw in self.after.published:
            said = _("Match {n}, {names}, is no longer played.")
            changes.append((Kind.SIDES, self._of_match(said, was)))
        if (
            was
            and now is None
            and not was.is_over
            and (was.venue or (was.is_moved and was.scheduled_at))
        ):
            said = _("Match {n}, {names}, loses what was set for it: {date}.")
            date = dotted(spell_date(was.scheduled_at), was.venue)
            changes.append((Kind.DATE, self._of_match(said, was, date=date)))
        if was and now:
            changes += [*self._sides(was, now), *self._result(was, now), *self._date(was, now)]
            changes += self._reentry(was, now)
        return (Effect(kind, message, match=was.id if was else None) for kind, message in changes)

    def _calls(self, was: MatchFacts | None, now: MatchFacts | None) -> Iterator[tuple[Kind, str]]:
        if (was and was.call) == (now and now.call):
            return
        is_played_out = was and now and now.is_over and now.occupants == was.occupants
        if was and was.call and not is_played_out:
            said = _("The call to table {table} no longer stands: match {n}, {names}.")
            yield Kind.CALL_WITHDRAWN, self._of_match(said, was)
        if now and now.call:
            yield Kind.CALL, self._of_match(_("Table {table} calls match {n}: {names}."), now)

    def _sides(self, was: MatchFacts, now: MatchFacts) -> Iterator[tuple[Kind, str]]:
        if was.occupants == now.occupants:
            return
        pairs = zip(was.occupants, now.occupants, strict=False)
        is_only_filled_in = all(old in (None, new) for old, new in pairs)
        if is_only_filled_in and len(was.occupants) == len(now.occupants):
            yield Kind.ADVANCE, self._of_match(_("Match {n} will be {names}."), now)
            return
        said = _("Match {n} was {old}, and becomes {names}.")
        yield Kind.SIDES, self._of_match(said, now, old=self._names(was))
        if None not in was.occupants and BYE not in was.occupants:
            said = _("The score sheet printed for match {n} no longer serves. Print it again.")
            yield Kind.REPRINT, said.format(n=now.number)

    def _result(self, was: MatchFacts, now: MatchFacts) -> Iterator[tuple[Kind, str]]:
        is_same = was.is_over and was.result == now.result
        if now.is_over and not is_same:
            yield Kind.RESULT, self._outcome(now)
        elif was.is_over and not now.is_over and was.occupants == now.occupants:
            yield Kind.RESULT, self._of_match(_("Match {n}, {names}, is to be played again."), now)

    def _reentry(self, was: MatchFacts, now: MatchFacts) -> Iterator[tuple[Kind, str]]:
        if not was.loser_returns:
            return
        old, new = was.finishers[1], now.finishers[1]
        if not now.loser_returns:
            said = _("The re-entry of {name} is cancelled. If the loser wants one, mark it again.")
            yield Kind.REENTRY, said.format(name=self._name(old))
        elif isinstance(new, int) and new != old:
            said = _("The re-entry passes to {name}, who now loses, and so does any fee for it.")
            yield Kind.REENTRY, said.format(name=self._name(new))
        else:
            return
        if isinstance(old, int) and (paid := self.before.reentries_paid.get(old)):
            said = _(
                "{name} has paid {amount} to re-enter. That stays in the cash book until you "
                "reverse its line."
            )
            yield Kind.MONEY, said.format(name=self._name(old), amount=reais(paid))

    def _date(self, was: MatchFacts, now: MatchFacts) -> Iterator[tuple[Kind, str]]:
        if was.scheduled_at not in (None, now.scheduled_at):
            dates = {"old": spell_date(was.scheduled_at), "new": spell_date(now.scheduled_at)}
            said = _("Match {n}, {names}, moves from {old} to {new}.")
            yield Kind.DATE, self._of_match(said, now, **dates)

    def _outcome(self, match: MatchFacts) -> str:
        if match.finishers[0] == BYE:
            return self._of_match(_("Match {n}, {names}, ends with no winner."), match)
        said = _("Match {n}, {names}, is won by {winner}.")
        if match.is_drawn:
            said = _("Match {n}, {names}, ends in a draw.")
        elif not match.has_begun:
            said = _("Match {n}, {names}, is a walkover for {winner}.")
        said = self._of_match(said, match, winner=self._name(match.finishers[0]))
        return f"{said} {', '.join(map(spell_score, match.scores))}".strip()

    def _of_match(self, said: str, match: MatchFacts, **values: object) -> str:
        return said.format(n=match.number, table=match.table, names=self._names(match), **values)

    def _about(self, entry_id: int, kind: Kind, said: str, **values: object) -> Effect:
        message = said.format(name=self._name(entry_id), **values)
        return Effect(kind, message, entry=entry_id if entry_id in self.before.entries else None)

    def _names(self, match: MatchFacts) -> str:
        return (", " if len(match.occupants) > 2 else " × ").join(map(self._name, match.occupants))

    def _name(self, occupant: Occupant) -> str:
        if not isinstance(occupant, int):
            return _("Bye") if occupant == BYE else _("(to be decided)")
        known = self.after.entries.get(occupant) or self.before.entries.get(occupant)
        return known.name if known else "?"


def _entry_changes(was: EntryFacts | None, now: EntryFacts | None) -> Iterator[tuple[Kind, str]]:
    if was is None:
        yield Kind.SIGNUP, _("{name} is signed up.")
    elif now is None:
        yield Kind.REMOVAL, _("{name} is removed from the tournament, and its link stops working.")
    elif now.is_withdrawn and not was.is_withdrawn:
        yield Kind.WITHDRAWAL, _("{name} withdraws, and its remaining matches become walkovers.")
    elif was.is_withdrawn and not now.is_withdrawn:
        yield Kind.WITHDRAWAL, _("{name} is back in the tournament.")


def _money_change(was: EntryFacts, now: EntryFacts | None) -> str:
    if now is None and was.amount_paid > 0:
        return _("{name} has paid {amount}. That stays in the cash book until you enter a refund.")
    if now is None and was.is_ticked:
        return _("{name} has paid. Tento will no longer show that payment.")
    if now and was.is_ticked and not now.is_ticked and now.amount_paid > was.amount_paid == 0:
        return _("{name} is ticked as paid, so {amount} goes into the cash book.")
    if now and now.owes and not was.owes and was.amount_paid > 0:
        return _("{name} had paid {amount}, and no longer counts as paid.")
    return ""


def _layout_differs(was: Draw, now: Draw | None) -> bool:
    return now is not None and now.layout != was.layout
