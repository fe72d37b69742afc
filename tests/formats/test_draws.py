"""What each format lays out, with no database."""

from collections import Counter
from itertools import combinations

import pytest

from rules.refusal import Refusal
from rules.truco.paulista import PAULISTA
from tournaments.formats.fixtures import Feed, entries_in
from tournaments.formats.history import History
from tournaments.formats.knockouts.double import DoubleElimination
from tournaments.formats.knockouts.knockout import SingleElimination
from tournaments.formats.leagues.groups import RoundRobin
from tournaments.formats.leagues.pairing import LARGEST_PAIRED_IN_PROCESS, Field, pair
from tournaments.formats.leagues.swiss import Swiss
from tournaments.formats.lots import Entrant
from tournaments.formats.plans import check_plan, read_plan

KNOCKOUT = {"format": "single-elimination"}


def signed_up(count, clubs=0):
    return History(
        [Entrant(n, n, club=f"c{n % clubs}" if clubs else "") for n in range(1, count + 1)]
    )


@pytest.mark.parametrize(
    ("count", "groups", "legs"), [(42, 7, 1), (11, 3, 1), (5, 1, 2), (2, 1, 1)]
)
def test_in_a_group_everyone_meets_everyone_and_never_twice_in_a_round(count, groups, legs):
    stage = RoundRobin(groups=groups, legs=legs)
    layout = stage.draw(signed_up(count), 1)
    fixtures = stage.fixtures(layout, 0)
    assert max(map(len, layout)) - min(map(len, layout)) <= 1
    pairs = [frozenset(pair) for members in layout for pair in combinations(members, 2)]
    assert Counter(frozenset(each.sources) for each in fixtures) == dict.fromkeys(pairs, legs)
    assert max(Counter((entry, f.round) for f in fixtures for entry in f.sources).values()) == 1


@pytest.mark.parametrize("stage", [SingleElimination(), RoundRobin(groups=4), Swiss()], ids=repr)
@pytest.mark.parametrize("seed", range(5))
def test_duplas_of_one_club_are_kept_apart(stage, seed):
    layout = stage.draw(signed_up(16, clubs=4), seed)
    assert all(len({entry % 4 for entry in line}) == len(line) for line in layout)


def test_clubs_change_neither_the_byes_nor_anything_when_turned_off():
    def byes(layout):
        return {first for first, second in layout if second is None}

    plain = SingleElimination().draw(signed_up(11), 3)
    assert byes(SingleElimination().draw(signed_up(11, clubs=3), 3)) == byes(plain)
    assert SingleElimination(keep_clubs_apart=False).draw(signed_up(11, clubs=3), 3) == plain


@pytest.mark.parametrize("groups", [2, 3, 4, 5, 7, 8])
@pytest.mark.parametrize("advance", [2, 4])
def test_a_groups_first_two_land_in_opposite_halves_and_no_two_meet_at_once(groups, advance):
    # The merit within each pot is rotated, so that the usual seeding would not part them by luck.
    order = [
        (pot, (group * pot) % groups + 1 if groups in (5, 7) else (group + pot) % groups + 1)
        for pot in range(1, advance + 1)
        for group in range(groups)
    ]
    entrants = [
        Entrant(10 * group + pot, n, n, pot=pot, origin=group)
        for n, (pot, group) in enumerate(order, 1)
    ]
    layout = SingleElimination().draw(History(entrants), 1)
    top = set(entries_in(layout[: len(layout) // 2]))
    assert all((10 * g + 1 in top) != (10 * g + 2 in top) for g in range(1, groups + 1))
    assert all(second is None or first // 10 != second // 10 for first, second in layout)


def test_in_double_elimination_only_the_finals_are_untimed():
    stage = DoubleElimination()
    rounds = stage.expected_rounds(16)
    untimed = [
        each.phase for each in rounds if not stage.match_options(PAULISTA, each)["time_limit"]
    ]
    assert untimed == ["winners-final", "losers-final", "final", "second-final"]


@pytest.mark.parametrize("count", [8, 16, 32])
def test_the_first_to_drop_meet_nobody_from_their_own_half(count):
    stage = DoubleElimination()
    fixtures = stage.fixtures(stage.draw(signed_up(count), 1), 0)

    def could_be(source):
        if not isinstance(source, Feed):
            return {source}
        return set().union(*map(could_be, fixtures[source.fixture].sources))

    second_round = [each for each in fixtures if each.round.key == "losers-2"]
    assert len(second_round) == count // 4
    assert all(
        could_be(each.sources[0]).isdisjoint(could_be(each.sources[1])) for each in second_round
    )


def test_a_large_field_is_paired_in_another_process_without_rematches():
    count = LARGEST_PAIRED_IN_PROCESS + 3
    met = [(n, n + count // 2) for n in range(count // 2)]
    pairs = pair(Field([0] * count, met, [0] * count, [n == 5 for n in range(count)]))
    assert sorted(each for both in pairs for each in both) == list(range(count + 1))
    assert (5, count) in pairs
    assert not set(pairs) & set(met)


@pytest.mark.parametrize(
    ("stages", "count", "says"),
    [
        ([{"format": "swiss"}, KNOCKOUT], None, "Stage 1: Say how many go on"),
        ([{"format": "round-robin", "advance": 1}, KNOCKOUT], None, "At least two"),
        ([KNOCKOUT | {"advance": 4}], None, "nobody goes on"),
        ([{"format": "double-elimination", "advance": 6}, KNOCKOUT], None, "2, 4, 8"),
        ([KNOCKOUT | {"advance": 4, "repechage": "re-entry"}, KNOCKOUT], None, "to a champion"),
        (
            [{"format": "swiss", "advance": 8}, {"format": "round-robin", "groups": 5}],
            None,
            "Stage 2: 5 groups",
        ),
        (
            [{"format": "round-robin", "groups": 2, "advance": 1, "best_runners_up": 2}, KNOCKOUT],
            None,
            "fewer",
        ),
        ([{"format": "round-robin", "tiebreaks": ["buchholz"]}], None, "Buchholz"),
        ([{"format": "swiss", "tiebreaks": ["lot", "wins"]}], None, "tiebreaks"),
        ([KNOCKOUT | {"options": {"side_size": 1}}], None, "2 players"),
        ([{"format": "round-robin", "groups": 3, "advance": 4}, KNOCKOUT], 11, "groups of 3"),
        ([{"format": "swiss", "advance": 8}, KNOCKOUT], 6, "8 cannot go on from 6"),
        ([{"format": "round-robin"}], 200, "19900 matches"),
        ([KNOCKOUT | {"repechage": "side-bracket"}], 3, "at least 4"),
    ],
)
def test_an_impossible_plan_is_refused_with_the_reason(stages, count, says):
    with pytest.raises(Refusal, match=says):
        check_plan(read_plan(PAULISTA, stages), {1: count} if count else {})


@pytest.mark.parametrize("group", range(1, 7))
def test_a_lone_best_runner_up_does_not_open_against_its_own_groups_winner(group):
    winners = [Entrant(10 * g + 1, g, g, pot=1, origin=g) for g in range(1, 7)]
    layout = SingleElimination().draw(
        History([*winners, Entrant(10 * group + 2, 7, 7, pot=2, origin=group)]), 1
    )
    assert (
        sorted(map(sorted, map(entries_in, ([line] for line in layout)))).count(
            [10 * group + 1, 10 * group + 2]
        )
        == 0
    )
