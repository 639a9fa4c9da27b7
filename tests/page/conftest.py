import json
import shutil
from urllib.parse import quote, urlencode

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.page.driving import go, settle, title

expect.set_options(timeout=30_000)


# Not for the session: while Playwright runs it owns this thread's event loop, and asyncio.run would fail.
@pytest.fixture(scope="module")
def browser():
    on_path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=on_path)


@pytest.fixture
def zone():
    """The browser's time zone. A test chooses others with a parameter of this name."""
    return "UTC"


@pytest.fixture
def visit(browser, zone):
    """`visit(house, user, section)` opens the page by its link. Any script error or outside request fails."""
    context = browser.new_context(viewport={"width": 1280, "height": 800}, timezone_id=zone)
    origins, requested, errors = set(), [], []
    context.on("request", lambda request: requested.append(request.url))
    context.on("weberror", lambda error: errors.append(error.error))
    context.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))

    def open_page(running, user=None, section=None, token=None):
        settings = running.settings
        origins.add(f"{settings.api_url}/")
        token = settings.token if token is None else token
        page = context.new_page()
        if user:
            # As a tab that has shown this user before, so that no other user is drawn first.
            page.add_init_script(f"sessionStorage.user ??= {json.dumps(user)}")
        page.goto(f"{settings.api_url}/" + (f"#token={quote(token, safe='')}" if token else ""))
        settle(page)
        if user and not page.url.endswith(address := f"#facts?{urlencode({'user': user})}"):
            page.goto(f"{settings.api_url}/{address}")
            expect(page.get_by_label("Memory of")).to_have_value(user)
            settle(page)
        if section:
            go(page, section)
            expect(title(page)).to_have_text(section)
        return page

    yield open_page
    context.close()
    assert errors == []
    assert [url for url in requested if not url.startswith(tuple(origins))] == []


@pytest.fixture
def show(visit, running_house, user):
    return lambda section=None: visit(running_house, user, section)
