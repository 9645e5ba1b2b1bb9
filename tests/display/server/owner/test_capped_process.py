import os
import re
import threading
import time
from contextlib import closing
from functools import partial

import psutil
import pytest

from display.server.owner.capped_process import CappedProcess
from engine.words.problem import ProblemError
from tests.support.boards import wait_for

STUCK_IN_C = partial(re.match, "(a+)+$", "a" * 60 + "b")


def test_a_job_that_never_ends_is_given_up_and_the_next_one_runs():
    with closing(CappedProcess(seconds=60)) as process:
        first = process.run(os.getpid)
        process.seconds = 0
        with pytest.raises(ProblemError, match="seconds to read"):
            process.run(STUCK_IN_C)
        process.seconds = 60
        assert process.run(os.getpid) != first
        assert not psutil.pid_exists(first)


def test_a_job_that_takes_too_much_memory_is_given_up():
    hungry = partial(exec, "import time; held = b'x' * 200_000_000; time.sleep(60)")
    with pytest.raises(ProblemError, match="over 150 MB of memory"):
        CappedProcess(60, megabytes=150).run(hungry)


def test_closing_does_not_wait_for_the_job():
    process = CappedProcess(seconds=600)
    child = process.run(os.getpid)
    threading.Timer(0.1, process.close).start()
    with pytest.raises(ProblemError, match="could not be read"):
        process.run(partial(time.sleep, 600))
    wait_for(lambda: not psutil.pid_exists(child))
