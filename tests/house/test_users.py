"""One user's memory is no other's, whatever their ids look like."""

import pytest

from memhouse import House, InvalidInput, reads


def test_users_with_look_alike_ids_each_recall_their_own(running_house):
    users = ["li-wen", "li_wen", "Li-Wen", "li", "li,wen", " li", "li|wen"]
    for number, user in enumerate(users):
        running_house.client(user).facts.remember("locker number", 100 + number)
    for number, user in enumerate(users):
        (hit,) = running_house.client(user).recall("locker number")
        assert hit.text.endswith(str(100 + number))


@pytest.mark.parametrize("erased", ["ana", "*"])
def test_erasing_one_user_leaves_the_others(running_house, erased):
    houses = {user: running_house.client(user) for user in ("ana", "ana2", "ana:work", "*")}
    for house in houses.values():
        house.facts.remember("city", "Ghent")
        house.system.set("cursor", 1)
    assert houses[erased].erase().wait().count == 2
    for user, house in houses.items():
        kept = user != erased
        assert (len(house.recall("city")), house.system.get("cursor", 0)) == (kept, kept)


def test_an_empty_or_missing_user_is_refused():
    with pytest.raises(InvalidInput, match="user"):
        House(user="")
    with pytest.raises(InvalidInput, match="user"):
        House().erase()


@pytest.mark.parametrize("text", ["O'Dalaigh-Ruiz", "pia+bills@example.org", "C++ (evening class)"])
def test_punctuation_is_stored_and_found_and_is_never_syntax(house, text):
    for note in (text, "an ordinary afternoon"):
        house.discoveries.note(note)
    assert house.recall(text)[0].text == text
    for query in ("-", "@", '"', "zz) | (bx"):
        assert {hit.text for hit in house.recall(query)} <= {text, "an ordinary afternoon"}


def test_users_are_filtered_and_ordered_page_by_page(running_house, user):
    for name, memories in (("zoe", 2), ("Émile", 1), ("ada", 1), ("Emma", 3)):
        for number in range(memories):
            running_house.client(f"{name} {user}").system.set(f"step {number}", 1)

    def listed(words="", **fields):
        cursor, names = None, []
        while cursor or not names:
            read = reads.ListUsers(contains=f"{user} {words}", limit=1, cursor=cursor, **fields)
            page = running_house.client(None).read(read)
            cursor, names = page.cursor, names + [each.user.split()[0] for each in page.items]
        return names

    assert listed(order="name") == ["ada", "Émile", "Emma", "zoe"]
    assert listed(order="memories") == ["Emma", "zoe", "ada", "Émile"]
    assert sorted(listed("em")) == ["Emma", "Émile"]
