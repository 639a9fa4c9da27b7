"""The reader's place outlasts Back, a reload and a redraw, and the keyboard reaches everything."""

from playwright.sync_api import expect

from tests.page.driving import (
    FORGET,
    WRONG,
    follow,
    go,
    press,
    previewed,
    row,
    search,
    title,
    try_message,
)


def test_back_forward_and_reload_keep_each_view(show, house):
    house.facts.remember("sister's name", "Odile")
    house.observe("How tall is Everest?", conversation="a/b?c=d&e")
    page = show()
    page.get_by_label("Filter").fill("odi")
    page.get_by_label("Order").select_option("name")
    press(page, "History")
    go(page, "People")
    follow(page, "Odile")
    go(page, "Conversations")
    follow(page, "Everest")
    try_message(page, "Who is my sister?")
    search(page, "sister & co")

    page.reload()
    expect(title(page)).to_have_text("Results for “sister & co”")
    expect(page.get_by_role("searchbox")).to_have_value("sister & co")
    page.go_back()
    expect(page.get_by_label("Message", exact=True)).to_have_value("Who is my sister?")
    for shown in ["Try a message", "How tall is Everest?", "Conversations", "Odile"]:
        page.go_back()
        expect(title(page)).to_have_text(shown)
    page.reload()
    expect(title(page)).to_have_text("Odile")
    page.go_back()
    expect(page.get_by_role("link", name="Odile")).to_be_focused()
    page.go_back()
    expect(page.get_by_label("Filter")).to_have_value("odi")
    expect(page.get_by_label("Order")).to_have_value("name")
    expect(page.locator(".timeline")).to_be_visible()
    page.go_forward()
    expect(title(page)).to_have_text("People")


def test_an_address_opens_in_a_new_tab_and_after_its_token_is_pasted(show, house, running_house):
    house.places.save("Gym", address="Dok 4")
    first = show("Places")
    address, context = first.url, first.context
    second = context.new_page()
    second.goto(address)
    expect(row(second, "Dok 4")).to_be_visible()
    first.close()
    second.close()

    alone = context.new_page()
    alone.goto(address)
    alone.get_by_label("Link or token").fill(f"http://elsewhere/#token={running_house.settings.token}")
    press(alone, "Open")
    expect(row(alone, "Dok 4")).to_be_visible()
    assert alone.url == address


def test_a_redraw_keeps_unfolded_text_and_a_draft(show, house):
    text = "The river was high. " * 40 + "The end."
    house.observe(text, conversation="monday")
    page = show("Conversations")
    follow(page, "The river")
    press(page, "… show all")
    page.get_by_label("Add a message").fill("half a thought")
    press(page, "Pin")
    expect(page.get_by_role("button", name="Unpin")).to_be_focused()
    expect(page.locator(".row")).to_contain_text("The end.")
    expect(page.get_by_label("Add a message")).to_have_value("half a thought")
    go(page, "Facts")
    page.go_back()
    expect(page.get_by_label("Add a message")).to_have_value("half a thought")


def test_a_refused_message_stays_in_its_box(show, house):
    page = show("Conversations")
    page.get_by_label("Type a message").fill("x" * 100_001)
    press(page, "Send")
    expect(page.locator("main").get_by_role("alert")).to_contain_text("100")
    assert len(page.get_by_label("Type a message").input_value()) == 100_001


def tab_to(page, control):
    for _ in range(30):
        page.keyboard.press("Tab")
        if control.evaluate("(control) => control === document.activeElement"):
            return
    raise AssertionError(f"Tab does not reach {control}")


def test_the_keyboard_alone_mends_a_list_and_keeps_its_place(show, house):
    house.facts.remember("hobby", "chess")
    house.facts.remember("hobby", "rowing")
    house.facts.remember("hobby", "pottery")
    page = show("Facts")
    expect(title(page)).to_be_focused()
    wrong = row(page, "rowing").get_by_role("button", name=WRONG)
    tab_to(page, wrong)
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    expect(wrong).to_be_focused()

    page.keyboard.press("Enter")
    page.keyboard.type("sculling\n")
    expect(previewed(page, "added")).to_contain_text("sculling")
    page.keyboard.press("Enter")
    expect(row(page, "sculling")).to_be_visible()
    expect(page.locator(".row").nth(1)).to_be_focused()

    tab_to(page, page.locator(".row").nth(1).get_by_role("button", name=FORGET))
    page.keyboard.press("Enter")
    expect(previewed(page, "deleted").first).to_be_visible()
    expect(page.get_by_role("button", name="Cancel")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".row")).to_have_count(2)
    expect(page.locator(".row").nth(1)).to_be_focused()
