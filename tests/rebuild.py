"""A tournament worked out from its two logs alone, from scratch, to compare with the caches."""

from collections import defaultdict
from dataclasses import replace

from rules.terms import Terms
from scoring import Record, summarise
from tournaments.formats.advancement import BYE, finishers_of, second_final_needed, status_of
from tournaments.formats.fixtures import Feed, Phase
from tournaments.formats.history import History, Meeting
from tournaments.formats.lots import Entrant
from tournaments.formats.places import finishes_of, places_of
from tournaments.formats.plans import read_stage
from tournaments.formats.stage_histories import chained
from tournaments.models import Event


class Rebuilt:
    def __init__(self, tournament):
        self.ruleset, self.settings = tournament.ruleset, {"move_up": False}
        self.entrants, self.draws, self.published, self.withdrawn = {}, {}, [], {}
        self.expelled = {}
        self.sheets, self.returning = defaultdict(lambda: 1), set()
        for logged in tournament.log.select_related("match"):
            self._read(logged.kind, logged.data, logged.match)
        self.events = defaultdict(list)
        for event in Event.objects.filter(match__tournament=tournament).select_related("match"):
            if event.sheet == self.sheets[event.match_id]:
                self.events[event.match.draw_id, event.match.number].append(event.body)
        self.matches = {}
        self.histories = self._play()
        self.places = places_of(finishes_of(self.histories, move_up=self.settings["move_up"]))

    def _read(self, kind, data, match):
        if kind == "settings":
            self.settings |= data
        elif kind == "entry":
            self.entrants[data["entry"]] = Entrant(
                data["entry"], data["number"], data["seed"], data["club"]
            )
        elif kind == "entry_removed":
            del self.entrants[data["entry"]]
        elif kind == "draw":
            self.draws[data["draw"]] = dict(data)
        elif kind in ("swap", "reseat", "late_entry"):
            self.draws[data["draw"]]["layout"] = data["layout"]
        elif kind == "publish":
            self.published.append(data["draw"])
        elif kind == "retract":
            self.published.remove(data["draw"])
            last = max(self.published, default=0)
            self.withdrawn = {entry: min(after, last) for entry, after in self.withdrawn.items()}
            self.expelled = {entry: min(after, last) for entry, after in self.expelled.items()}
        elif kind == "conduct" and data["sanction"] == "disqualify":
            self.expelled.setdefault(data["entry"], self.published[-1])
        elif kind == "withdrawal" and data["withdrawn"]:
            self.withdrawn[data["entry"]] = self.published[-1]
        elif kind == "withdrawal":
            del self.withdrawn[data["entry"]]
        elif kind == "reentry":
            (self.returning.add if data["returns"] else self.returning.discard)(
                (match.draw_id, match.number)
            )
        elif kind == "sheet_annulled":
            self.sheets[match.id] = data["sheet"] + 1

    def _play(self):
        stages, disqualified, last_draw = [], set(), 0
        for number, stage in enumerate(map(read_stage, self.settings["stages"]), 1):
            own = [
                self.draws[each] for each in self.published if self.draws[each]["stage"] == number
            ]
            meetings, returning = [], set()
            for before, draw in enumerate(own):
                last_draw, first = draw["draw"], len(meetings)
                for fixture in stage.fixtures(draw["layout"], before):
                    key = last_draw, len(self.matches) + 1
                    if key in self.returning:
                        returning.add(len(meetings))
                    meeting = self._meet(stage, fixture, meetings[first:], self.events[key])
                    disqualified |= {
                        meeting.occupants[side] for side in meeting.state["disqualified"]
                    }
                    self.matches[key[1]] = meeting
                    meetings.append(meeting)
            history = History([*self.entrants.values()], [draw["layout"] for draw in own], meetings)
            disqualified |= {entry for entry, after in self.expelled.items() if after <= last_draw}
            withdrawn = {entry for entry, after in self.withdrawn.items() if after <= last_draw}
            history = replace(
                history, seed=own[0]["seed"] if own else 0, reentries=frozenset(returning)
            )
            stages.append(
                (
                    stage,
                    replace(
                        history,
                        disqualified=frozenset(disqualified),
                        withdrawn=frozenset(withdrawn),
                    ),
                )
            )
        return chained(stages)

    def _meet(self, stage, fixture, earlier, events):
        occupants = [
            earlier[source.fixture].finishers[source.rank]
            if isinstance(source, Feed)
            else source or BYE
            for source in fixture.sources
        ]
        terms = Terms.of(self.ruleset, stage.match_options(self.ruleset, fixture.round))
        record = Record(terms).extend(events)
        state = summarise(record)
        needed = fixture.round.phase is not Phase.SECOND_FINAL or second_final_needed(
            earlier[-1].state
        )
        begun = record.last_standing is not None
        status = status_of(occupants, state, begun=begun, held=False, needed=needed)
        finishers = finishers_of(occupants, state, status)
        return Meeting(
            fixture.round.number,
            occupants,
            finishers,
            [*fixture.places],
            status,
            state,
            terms.options.length,
        )
