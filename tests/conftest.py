"""Settings for every test: no test touches the user's saved work, and none depends on luck."""

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "repeatable", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def craps_learn_home(tmp_path_factory, monkeypatch):
    """An empty CRAPS_LEARN_HOME, apart from the test's own `tmp_path`."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CRAPS_LEARN_HOME", str(home))
    return home
