from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicefield.classroom import groups, roster, series
from dicefield.classroom.classroom import Classroom, Pupil
from dicefield.refusals import Conflict

STRAIGHT, CURLY = "D'Arlo", "D\u2019Arlo"
PERSIAN, ARABIC = "\u06a9\u06cc\u0627\u0646", "\u0643\u064a\u0627\u0646"


def listed(*names, **settings):
    return roster.add(Classroom("hammer", (), **settings), names)[0]


def halves(pupils):
    classroom = listed(*(f"P{number}" for number in range(pupils)), assign=(3, 4))
    return groups.regroup(classroom, Random(1))


def shares(pupils):
    return Counter(pupil.assigned for pupil in pupils)


@pytest.mark.parametrize(("on_the_list", "typed"), [(CURLY, STRAIGHT), (PERSIAN, ARABIC)])
def test_a_pupil_takes_their_place_whichever_keyboard_they_have(on_the_list, typed):
    classroom, ids = roster.join(listed("Ann", on_the_list), [typed], "phone")
    assert ids == (2,)
    assert classroom.pupils == (Pupil(1, "Ann"), Pupil(2, on_the_list, "phone"))
    with pytest.raises(Conflict, match="already called"):
        roster.add(classroom, [typed])
    with pytest.raises(Conflict, match="already called"):
        roster.rename(classroom, 1, typed)


def test_a_stored_class_with_both_spellings_keeps_two_pupils_and_plays():
    both = Classroom("hammer", (), last_pupil=2, pupils=(Pupil(1, CURLY), Pupil(2, STRAIGHT)))
    assert roster.join(both, [STRAIGHT], "phone")[1] == (2,)
    assert roster.join(both, [CURLY], "phone")[1] == (1,)
    assert roster.rename(both, 2, STRAIGHT) == both
    started = series.with_first_heats(series.start(both, Random(1)))
    entrants = series.setup_for(started, started.heats[0]).entrants
    assert [each.name for each in entrants] == [CURLY, STRAIGHT]


def test_half_each_is_six_and_six_after_two_of_one_half_leave():
    classroom = halves(14)
    for leaver in [pupil for pupil in classroom.pupils if pupil.assigned == 3][:2]:
        classroom = roster.remove(classroom, leaver.id)
    assert shares(classroom.pupils) == {3: 6, 4: 6}
    assert all(len(shares(members)) == 2 for members in classroom.groups.values())


@given(st.integers(2, 30), st.randoms(use_true_random=False))
def test_no_removal_makes_the_halves_uneven_or_changes_two_pupils(pupils, random):
    classroom = halves(pupils)
    while classroom.pupils:
        before, classroom = classroom, roster.remove(classroom, random.choice(classroom.pupils).id)
        assert abs(shares(classroom.pupils)[3] - shares(classroom.pupils)[4]) <= 1
        assert len(set(classroom.pupils) - set(before.pupils)) <= 1


def test_a_removal_leaves_alone_a_split_that_the_teacher_made_uneven():
    classroom = roster.assign(halves(8), 1, 4)
    assert shares(roster.remove(classroom, 3).pupils) == {3: 2, 4: 5}


def test_a_new_group_is_never_one_that_has_played_and_been_emptied():
    classroom = series.with_first_heats(series.start(listed(*"ABCD", group_size=2), Random(1)))
    for pupil in classroom.members(2):
        classroom = groups.move(classroom, pupil.id, 1)
    assert (list(classroom.groups), classroom.unused_group) == ([1], 3)
