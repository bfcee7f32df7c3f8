import pytest


@pytest.fixture
def run(whatsit):
    def run(*arguments):
        ended = whatsit(*arguments)
        assert ended.status == 0, ended.err
        return ended

    return run
