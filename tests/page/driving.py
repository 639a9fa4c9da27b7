from playwright.sync_api import expect


def row(page, text):
    return page.locator(".row", has_text=text)


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def confirm(page, name, /, **fields):
    """Fills the open dialog's fields, by their names, and presses its button."""
    dialog = page.get_by_role("dialog")
    for field, value in fields.items():
        dialog.locator(f"[name={field}]").fill(value)
    press(dialog, name)


def go(page, section):
    page.get_by_role("link", name=section).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(section)


def search(page, query):
    page.get_by_role("searchbox").fill(query)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_contain_text(query)
