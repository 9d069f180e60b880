import pytest

from tests.browser.lab import chromium, serve


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def server(browser):
    with serve(browser) as lab:
        yield lab


@pytest.fixture
def lab(server):
    """JupyterLab. A test fails if our code throws in the page, or if anything asks for the outside world."""
    server.errors.clear()
    server.blocked.clear()
    yield server
    server.close_pages()
    assert server.blocked == []
    assert [error for error in server.errors if "blob:" in error] == []
