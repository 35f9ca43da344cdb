"""What the pooling tests share."""

import pytest


@pytest.fixture
def runs():
    """Gives each student's unbroken runs of totals in a pool."""
    return lambda ours: [mate.runs for mate in ours._classmates()]
