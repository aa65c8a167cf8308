from collections import Counter
from contextlib import suppress
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from dicefield.classroom import groups, roster, series
from dicefield.classroom.classroom import Classroom
from dicefield.refusals import Refusal


def class_of(*parties, size=4, assign=()):
    """Each party is that many pupils on one device, or with 0, one pupil who has none."""
    classroom = Classroom("hammer", (), group_size=size, assign=assign)
    for party in parties:
        classroom = admit(classroom, party)
    return classroom


def admit(classroom, party):
    names = [f"P{classroom.last_pupil + each}" for each in range(party or 1)]
    return (roster.join(classroom, names, names[0]) if party else roster.add(classroom, names))[0]


def sizes(classroom):
    return sorted(map(len, classroom.groups.values()))


@pytest.mark.parametrize(
    ("parties", "size", "expected"),
    [
        ([1] * 30, 6, [6] * 5),
        ([1] * 30, 4, [3, 3, 4, 4, 4, 4, 4, 4]),
        ([1] * 7, 6, [3, 4]),
        ([1] * 5, 2, [2, 3]),
        ([1], 4, [1]),
        ([5, 2, 1], 4, [3, 5]),
        ([6, 1], 4, [1, 6]),
    ],
)
def test_groups_are_even_and_nobody_is_left_over_if_it_can_be_helped(parties, size, expected):
    assert sizes(groups.regroup(class_of(*parties, size=size), Random(1))) == expected


@given(st.integers(2, 40), st.integers(2, 6), st.randoms(use_true_random=False))
def test_every_group_gets_its_share_of_each_choice(pupils, size, random):
    classroom = groups.regroup(class_of(*[1] * pupils, size=size, assign=(3, 4)), random)
    assert max(sizes(classroom)) <= max(size, 3)
    for each in (classroom, roster.share_out(classroom, [3, 4])):
        assert sum(pupil.assigned == 3 for pupil in each.pupils) == (pupils + 1) // 2
        for members in each.groups.values():
            assert {pupil.assigned for pupil in members} == {3, 4}


def test_a_few_devices_are_spread_one_to_a_group():
    classroom = groups.regroup(class_of(*[1] * 5, *[0] * 15), Random(1))
    assert Counter(pupil.group for pupil in classroom.pupils if pupil.device) == Counter(
        range(1, 6)
    )


def test_pupils_who_come_after_an_early_start_do_not_pile_into_one_group():
    classroom = series.start(class_of(1, 1, size=3), Random(1))
    for _ in range(10):
        classroom = admit(classroom, 1)
    assert sizes(classroom) == [4, 4, 4]


STEPS = {
    "admit": lambda classroom, a, _: admit(classroom, a % 7),
    "remove": lambda classroom, a, _: roster.remove(classroom, a),
    "move": lambda classroom, a, b: groups.move(classroom, a, b),
    "free": lambda classroom, a, _: classroom.with_pupil(a, device=None),
    "claim": lambda classroom, a, b: roster.join(
        classroom, [f"P{a}", f"P{a + b}"], f"D{a}:{b}:{classroom.last_pupil}"
    )[0],
    "regroup": lambda classroom, a, _: groups.regroup(classroom, Random(a)),
    "start": lambda classroom, a, _: series.start(classroom, Random(a)),
    "next": lambda classroom, a, b: series.next_heat(classroom, b, a),
}


@settings(max_examples=300)
@given(
    st.lists(
        st.tuples(st.sampled_from(list(STEPS)), st.integers(1, 12), st.integers(1, 4)), min_size=10
    ),
    st.integers(2, 6),
)
def test_whatever_happens_everyone_has_a_playable_group_with_their_device(steps, size):
    classroom = class_of(1, 3, 0, 1, size=size)
    for step, *numbers in steps:
        with suppress(Refusal):
            classroom = series.with_first_heats(STEPS[step](classroom, *numbers))
        assert all(bool(pupil.group) == bool(classroom.grouping) for pupil in classroom.pupils)
        assert max(sizes(classroom), default=0) <= 6
        for device in {pupil.device for pupil in classroom.pupils} - {None}:
            assert len({pupil.group for pupil in classroom.on_device(device)}) == 1
    assert len({(h.grouping, h.group, h.number) for h in classroom.heats}) == len(classroom.heats)
    assert all(2 <= len(series.setup_for(classroom, h).entrants) <= 6 for h in classroom.heats)


def test_the_largest_class_finishes_the_longest_series_in_pairs():
    classroom = series.start(replace(class_of(*[0] * 100, size=2), series=20), Random(1))
    series.require_room(class_of(), classroom)
    for number, group in product(range(1, 21), range(1, 51)):
        before, classroom = classroom, series.next_heat(classroom, group, number)
        series.require_room(before, classroom)
    assert len(classroom.heats) == 1000
