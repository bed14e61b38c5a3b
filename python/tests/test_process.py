"""Threads, signals, forks and the command's exit status."""

import json
import multiprocessing
import os
import signal
import subprocess
import threading
import time
from collections.abc import Callable
from pathlib import Path

import pytest
from harness import BRIDGE, COMMAND, FERRY, command

import firsthand

# Many minutes of analysis: a test that waits for its end does not pass by luck.
MANY = 30_000


def many_articles() -> list[str]:
    text = min(BRIDGE.iterdir()).read_text()
    return [f"{text} Page {number}." for number in range(MANY)]


def interrupt(work: Callable[[], object], is_time: Callable[[], bool]) -> None:
    """Ctrl-C is sent by a Python thread, which can only run while the work has let go of the GIL."""

    def press() -> None:
        while not is_time():
            time.sleep(0.02)
        os.kill(os.getpid(), signal.SIGINT)

    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=press, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        work()
    signal.signal(signal.SIGINT, previous)


def comes_to_rest() -> bool:
    for _ in range(100):
        before = time.process_time()
        time.sleep(0.2)
        if time.process_time() - before < 0.005:
            return True
    return False


def test_ctrl_c_ends_the_wait_and_the_work() -> None:
    articles, started = many_articles(), time.process_time()
    interrupt(lambda: firsthand.brief(articles), lambda: time.process_time() > started + 1)
    assert comes_to_rest()
    assert len(firsthand.extract(FERRY)) == 1


def test_ctrl_c_leaves_a_case_with_what_was_saved(tmp_path: Path) -> None:
    case = firsthand.open_case(tmp_path / "big.firsthand", create=True)
    interrupt(lambda: case.add(many_articles()), lambda: bool(case.articles()))
    assert comes_to_rest()
    assert 0 < len(case.articles()) < MANY


def count_articles(texts: list[str]) -> int:
    return len(firsthand.brief(texts).articles)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_process_can_analyse() -> None:
    texts = [FERRY, FERRY.replace("Monday", "Friday")]
    assert count_articles(texts) == 2
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(count_articles, [texts]).get(timeout=60) == 2


def test_the_command_has_the_version_and_the_statuses_of_the_binary(tmp_path: Path) -> None:
    assert command("--version").decode() == f"firsthand {firsthand.__version__}\n"
    runs = (["extract", str(tmp_path / "missing")], ["--nonsense"])
    assert [subprocess.run([COMMAND, *run], capture_output=True).returncode for run in runs] == [1, 2]


def test_ctrl_c_ends_the_command(tmp_path: Path) -> None:
    (tmp_path / "many.json").write_text(json.dumps([{"text": text} for text in many_articles()]))
    with subprocess.Popen(
        [COMMAND, "extract", tmp_path],
        stdout=subprocess.PIPE,
        # A job in the background inherits that the signal is ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stdout and process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(timeout=60) == -signal.SIGINT
