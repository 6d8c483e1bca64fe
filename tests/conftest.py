import gc

import pytest

from rulepress.cli.main import OBJECTS_BETWEEN_COLLECTIONS


def pytest_configure():
    # As in the command. At Python's own pace, looking for garbage takes a quarter of the time.
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)


@pytest.fixture
def nothing_under_way():
    """An error that an earlier test caught holds on to its tracked loops until it is collected."""
    gc.collect()
