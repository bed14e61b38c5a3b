"""Times the reading room's pages on a large case, as a browser on the same machine would wait for them.

    python3 eval/bench_pages.py target/release/firsthand ../shared/data/archive/part-0.jsonl.gz

The inputs are added to a new case, unless they are one. Of each kind of page, the largest is timed.
"""

import argparse
import html
import re
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

LIMIT_MILLISECONDS = 200
REPEATS = 5
LISTS = ["", "articles", "cast", "cast?name=a", "timeline", "timeline?name=police", "sources", "sources?by=article"]
LISTS += ["search?q=said", "search?q=police&naming=unnamed", "review", "corrections"]
# Each page that is reached by a link, and a page that links to it. Lists put their largest first.
LINKED = {"story": "", "claim": "story", "article": "claim", "person": "cast", "statements": "sources"}
LINKED |= {"correct-claim": "claim", "correct-statement": "article", "correct-article": "article"}

OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@contextmanager
def serving(binary: Path, inputs: list[Path]) -> Iterator[str]:
    """The link to a running server."""
    with tempfile.TemporaryDirectory() as scratch:
        command: list[str | Path] = [binary.resolve(), "serve", *(path.resolve() for path in inputs)]
        with subprocess.Popen(command, cwd=scratch, stdout=subprocess.PIPE, text=True) as server:
            try:
                links = (line.strip() for line in server.stdout or [] if "http://" in line)
                yield next(links, None) or sys.exit("firsthand serve printed no link")
            finally:
                server.terminate()


def fetch(address: str) -> tuple[str, float]:
    """A page, and the milliseconds that it took."""
    started = time.perf_counter()
    with OPENER.open(address) as response:
        page = response.read()
    return page.decode(), 1000 * (time.perf_counter() - started)


def measure(link: str, name: str, address: str) -> tuple[str, float]:
    """Prints a row, and returns the page with its median time."""
    page, first = fetch(link + address)
    median = statistics.median(fetch(link + address)[1] for _ in range(REPEATS))
    print(f"{name or 'brief':<32} {first:8.1f} {median:8.1f} {len(page) / 1000:7.0f}", flush=True)
    return page, median


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("binary", type=Path)
    parser.add_argument("inputs", type=Path, nargs="+", metavar="PATH", help="a case, or articles")
    arguments = parser.parse_args()

    with serving(arguments.binary, arguments.inputs) as link:
        print(f"{'page':<32} {'first ms':>8} {'median':>8} {'kB':>7}")
        timed = {address: measure(link, address, address) for address in LISTS}
        for name, parent in LINKED.items():
            found = re.search(rf'href="({name}\?[^"]*)"', timed[parent][0])
            if not found:
                sys.exit(f"no link to a {name} page; give more articles")
            timed[name] = measure(link, name, html.unescape(found[1]))

    slowest = max(median for _, median in timed.values())
    articles = re.findall(r"<h1>(.*)</h1>", timed["articles"][0])[0]
    print(f"{articles}: the slowest page takes {slowest:.0f} ms, against a limit of {LIMIT_MILLISECONDS}")
    sys.exit(slowest > LIMIT_MILLISECONDS)


if __name__ == "__main__":
    main()
