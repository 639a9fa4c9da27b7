import re

from playwright.sync_api import expect

WRONG, CHANGED, FORGET = ACTIONS = ["This is wrong", "This has changed", "Forget"]


def row(page, text):
    """The innermost rows with this text: a fact, and not the message that it stands under."""
    return page.locator(".row").filter(has=page.locator("> :is(.text, .pair)", has_text=text))


def press(within, name):
    within.get_by_role("button", name=name, exact=True).first.click()


def follow(within, name):
    within.get_by_role("link", name=name).first.click()


def dialog(page):
    return page.get_by_role("dialog")


def confirm(page, name, /, **fields):
    """Fills the open dialog's fields, by their names, and presses its button."""
    for field, value in fields.items():
        dialog(page).locator(f"[name={field}]").fill(value)
    press(dialog(page), name)


def finish(page, name="Confirm", /, **fields):
    """Confirms the open dialog, after a preview if any field is typed in, and waits for the redraw."""
    if fields:
        confirm(page, "Preview", **fields)
    confirm(page, name)
    expect(dialog(page)).to_have_count(0)
    settle(page)


def previewed(page, action):
    """The preview's lines under one action, such as "deleted" or "restored"."""
    return dialog(page).locator(f".preview .{action} li")


def notice(page):
    return page.get_by_role("status")


def title(page):
    return page.get_by_role("heading", level=1)


def settle(page):
    expect(page.locator("main:not([aria-busy]) h1")).to_be_visible()


def go(page, section):
    if (menu := page.get_by_role("button", name="Menu")).is_visible():
        menu.click()
    page.get_by_role("navigation", name="Sections").get_by_role(
        "link", name=re.compile(f"^{section}")
    ).click()
    settle(page)


def search(page, query):
    page.get_by_role("searchbox").fill(query)
    page.keyboard.press("Enter")
    expect(title(page)).to_contain_text(query)


def try_message(page, message):
    go(page, "Try a message")
    page.get_by_label("Message", exact=True).fill(message)
    press(page, "Show")
    expect(page.get_by_role("heading", name="The prompt")).to_be_visible()


def values(facts):
    return [fact.value for fact in facts]
