import gc
import os

from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# The tests start hundreds of boards, and each would compile the whole game again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# Rehearsals keep every state, and looking through them for cycles is slow.
gc.set_threshold(100_000)


def pytest_xdist_auto_num_workers():
    """More than there are cores, since many tests are waiting for a board or a browser."""
    return min(2 * (os.cpu_count() or 1), 4)
