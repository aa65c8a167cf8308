import multiprocessing
import os
import signal

import pytest

from dicefield.limits.worker_memo import WorkerMemo

FORK = multiprocessing.get_context("fork")


@pytest.mark.parametrize(("fate", "expected"), [("finishes", (0.25, 0.75)), ("dies", (1.0,))])
def test_a_worker_waits_for_one_that_has_begun_and_takes_over_if_it_dies(fate, expected):
    memo, begun = WorkerMemo(), FORK.Event()

    def first_work():
        begun.set()
        if fate == "dies":
            os.kill(os.getpid(), signal.SIGKILL)
        return (0.25, 0.75)

    first = FORK.Process(target=memo.figures, args=("question", first_work))
    first.start()
    assert begun.wait(30)
    assert memo.figures("question", lambda: (1.0,)) == expected
    first.join()


def test_questions_that_fall_on_one_slot_never_get_each_others_answers():
    memo = WorkerMemo()
    for number in [*range(3000)] * 2:
        figures = (-number / 7e30,) * 6
        assert memo.figures(str(number), lambda figures=figures: figures) == figures
