import os

from game.ai.workers import share_out


def test_a_task_whose_worker_dies_is_reported_and_not_waited_for():
    assert list(share_out(os._exit, [3, 3, 3], 2, lost=lambda task: f"lost {task}")) == ["lost 3"]
