import pytest
from harness import BRIDGE

import firsthand


@pytest.fixture(scope="session")
def bridge() -> firsthand.Brief:
    return firsthand.brief(BRIDGE)
