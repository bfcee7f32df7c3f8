import gc

# These take longest, so they go first and no process is left with one at the end.
SLOWEST = ("integration/test_faults.py", "integration/", "gpu/", "web/page/")


def pytest_configure(config):
    """The fixtures import torch, which would only delay the process that starts xdist's workers."""
    if not config.getoption("numprocesses"):  # xdist clears it in each worker.
        config.pluginmanager.import_plugin("tests.support.fixtures")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: [f"tests/{start}" not in item.nodeid for start in SLOWEST])
    gc.freeze()  # Or each full collection spends a second on what the imports made.
