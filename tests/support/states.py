"""What each release stored. `keep_state.py` made the states; never edit one."""

from tests.support.servers import ROOT

STATES = ROOT / "tests" / "states"
VIEWS = ("observations", "frame_labels", "label_kinds", "sightings", "failures", "label_memory")
VIEWS_OF_THINGS = ("things", "last_seen", "tracks", "zone_visits", "crossings")
VIEWS_OF_TRAPS = ("trap_pictures", "trap_events", "trap_effort")
