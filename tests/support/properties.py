"""What the property tests share. They are seeded, so a failure comes back on every run."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from whatsit.domain.text import without_controls

QUICK = settings(deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))

WORDS = st.sampled_from(["a", "Golden", "retriever", "foxes", "photo", "of", "http://a.b/c", "3"])
SENTENCES = st.lists(WORDS | st.text(max_size=12), max_size=12).map(" ".join).map(without_controls)
