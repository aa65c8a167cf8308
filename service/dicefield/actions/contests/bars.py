"""The win bars that go out with a contest's news."""

import time
from functools import partial

from dicefield.actions.contests.reading import read_contest
from dicefield.actions.records import Records
from dicefield.contest import answers
from dicefield.contest.position import Position
from dicefield.limits.offload import WorkQueue
from dicefield.limits.quotas import Client, Quota
from dicefield.limits.worker_memo import Figures, WorkerMemo
from dicefield.logs import describe_crash, log
from dicefield.odds.chances import bars_are_quick, win_bars
from dicefield.odds.strategies import Strategies, assumption_in, default_strategies
from dicefield.refusals import Unavailable
from dicefield.threads import PerProcess

PATIENCE_SECONDS = 0.25
"""How long the news waits for its bars."""


class WinBars:
    """Works each position's bars out once. Make it before the workers fork."""

    def __init__(self) -> None:
        self._memo = WorkerMemo()
        # A computer's throw may need a place in the common queue, so bars never take one there.
        self._queue = PerProcess(lambda: WorkQueue(threads=1, places=Quota(total=1024, each=256)))

    def read_contest(
        self, records: Records, client: Client, contest_id: str
    ) -> tuple[answers.Contest, bool]:
        """The contest with its bars, and whether some are late, so that a later read may bring
        them. Bars that are late, or that fail, are null."""
        loaded = read_contest(records, contest_id)
        contest = loaded.contest
        news, strategies = loaded.describe(), default_strategies(contest)
        parts: list[answers.Contest | answers.Interim] = [news, *news.interim]
        stages = [contest, *contest.before_computer_throws()]
        deadline, late = time.monotonic() + PATIENCE_SECONDS, False
        for part, stage in zip(parts, stages, strict=True):
            try:
                wins = self._wins(client, stage.public_position, strategies, deadline)
            except (TimeoutError, Unavailable):
                late = True
            except Exception as error:  # noqa: BLE001
                log.write("error", "crash", describe_crash(error))
            else:
                part.bars = answers.Bars(wins, assumption_in(stage, strategies).text)
        return news, late

    def _wins(
        self, client: Client, position: Position, strategies: Strategies, deadline: float
    ) -> Figures:
        question, work = (position, strategies), partial(win_bars, position, strategies)
        if bars_are_quick(position, strategies):  # Quicker than handing them to a thread.
            return work()
        answer = self._queue.get().share(
            client, question, lambda: self._memo.figures(repr(question), work)
        )
        return answer.result(timeout=max(0, deadline - time.monotonic()))
