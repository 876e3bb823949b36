import pytest
from hypothesis import settings

from colonialab.ui.tutorial.tutorial import _PROGRESS

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _no_tutorial_progress():
    _PROGRESS.clear()
