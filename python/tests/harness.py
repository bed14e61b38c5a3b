"""What the tests share. They run against an installed wheel."""

import subprocess
import sys
from pathlib import Path

BRIDGE = Path(__file__).parents[2] / "examples/bridge"
COMMAND = Path(sys.executable).with_name("firsthand")
FERRY = "The ferry ran aground off Quillhaven on Monday, Captain Ada Brill said."
CHEESE = "Thieves took nine tonnes of cheddar from a dairy, the police said."


def command(*arguments: str | Path) -> bytes:
    """What the wheel's `firsthand` command prints."""
    return subprocess.run([COMMAND, *arguments], stdout=subprocess.PIPE, check=True).stdout
