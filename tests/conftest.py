import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=30,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.stories")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test writes to the real user's data folder."""
    monkeypatch.setenv("CHASEWIDGETS_DATA", str(tmp_path / "data"))
    return tmp_path / "data"
