import pytest

from tests.house.workbench import year

BOTH_TRANSPORTS = True

BOOK = [
    ("Maren Voss", ["maren@example.org"], ["+32 470 12 34 56"]),
    ("Robert Achebe", [], ["(415) 555-0142"]),
    ("Siobhán O'Dalaigh-Ruiz", ["pia+bills@example.org"], []),
    ("田中太郎", [], []),
    ("Dana Holt", [], []),
    ("Dara Holt", [], []),
    ("Sam Okoro", ["sam@one.example"], []),
    ("Sam Okoro", ["sam@two.example"], []),
]


@pytest.fixture(scope="module")
def book(running_house):
    house = running_house.client("address-book")
    assert {house.contacts.save(*contact).wait().status for contact in BOOK} == {"created"}
    return house.contacts


@pytest.mark.parametrize(
    ("query", "name"),
    [
        *[(query, "Maren Voss") for query in ("maren", "vos", "Marne Voss", "Voss, Maren", "Dr. M. Voss")],
        *[(query, "Maren Voss") for query in ("MAREN@example.org", "0470 123456", "0032470123456")],
        *[(query, "Robert Achebe") for query in ("Bob", "bob achebe", "+1 415 555 0142")],
        *[(query, "Siobhán O'Dalaigh-Ruiz") for query in ("siobhan", "O’Dalaigh", "pia+bills@example.org")],
        ("太郎", "田中太郎"),
        ("Dana Holt", "Dana Holt"),
    ],
)
def test_one_person_is_found_without_doubt(book, query, name):
    best = book.find(query)[0]
    assert (best.contact.name, best.ambiguous) == (name, False)


@pytest.mark.parametrize(
    ("query", "names"), [("Daa Holt", ["Dana Holt", "Dara Holt"]), ("sam", ["Sam Okoro", "Sam Okoro"])]
)
def test_close_candidates_come_together_marked_ambiguous(book, query, names):
    assert sorted(match.contact.name for match in book.find(query) if match.ambiguous) == names
    assert book.find(query, limit=1)[0].ambiguous


@pytest.mark.parametrize("query", ["Zygmunt", "Maren Lindqvist", "999 888 777", "", "-", "@", '"'])
def test_a_stranger_is_not_found(book, query):
    assert book.find(query) == []


def test_the_same_person_merges_however_the_details_are_written(house):
    first = house.contacts.save("Maren Voss", ["Maren@Example.org"], notes="Rows.").wait()
    saves = [
        house.contacts.save("maren voss", phones=["+32 470 12 34 56"], notes="Sings."),
        house.contacts.save(None, ["maren@example.org", "mv@work.example"]),
        house.contacts.save("Maren Voss", phones=["+32470123456"]),
    ]
    assert [(save.wait().status, save.wait().id) for save in saves] == [
        ("updated", first.id),
        ("updated", first.id),
        ("reinforced", first.id),
    ]
    (maren,) = house.contacts.list()
    assert (maren.emails, maren.phones) == (["Maren@Example.org", "mv@work.example"], ["+32 470 12 34 56"])
    assert maren.notes == "Rows.\nSings."


def test_a_family_email_does_not_merge_spouses(house):
    first = house.contacts.save("Ines Prado", ["prados@example.org"]).wait()
    second = house.contacts.save("Luis Prado", ["prados@example.org"]).wait()
    assert (second.status, second.look_alikes) == ("created", [first.id])


def test_an_ambiguous_save_makes_one_new_contact_however_often_it_is_repeated(house):
    sams = [house.contacts.save("Sam Okoro", [f"sam@{host}.example"]).wait().id for host in "ab"]
    assert sorted(house.contacts.save("Sam Okoro").wait().look_alikes) == sorted(sams)
    assert house.contacts.save("Sam Okoro").wait().status == "reinforced"


def test_an_older_statement_fills_gaps_but_overwrites_nothing(house):
    house.contacts.save("Maren Voss", organisation="Larkspur")
    house.contacts.save("Maren Voss", organisation="Tidewell", birthday="3 May", at=year(2020))
    assert [(c.organisation, c.birthday) for c in house.contacts.list()] == [("Larkspur", "3 May")]


def test_an_edit_renames_adds_and_removes_and_search_follows(house):
    maren = house.contacts.save("Maren Voss", ["old@example.org"], organisation="Larkspur").wait().id
    assert house.contacts.find("voss")
    house.contacts.save("Maren Achebe", ["new@example.org"], id=maren, remove_emails=["OLD@example.org"])
    house.contacts.save(id=maren, organisation="")
    assert house.contacts.find("voss") == []
    assert [hit.text for hit in house.recall("Achebe")] == ["Maren Achebe: new@example.org"]
    emptied = house.contacts.save("", id=maren, remove_emails=["new@example.org"])
    assert emptied.wait().status == "rejected"
    house.contacts.forget(maren)
    assert house.contacts.find("maren") == []
    assert house.contacts.save(id=maren, phones=["123456"]).wait().status == "not_found"


def test_a_corrected_number_keeps_its_place(house):
    phones = ["+32470000001", "+32470000002", "+32470000003"]
    saved = house.contacts.save("Maren Voss", phones=phones).wait()
    house.contacts.save(id=saved.id, phones=["+32470000009"], remove_phones=phones[:1])
    assert house.contacts.get(saved.id).phones == ["+32470000009", *phones[1:]]


def test_an_edit_stores_a_change_of_capitals_or_of_order(house):
    emails = ["MV@example.org", "voss@example.org"]
    saved = house.contacts.save("maren voss", emails, nicknames=["mare"]).wait().id
    for edit in (
        {"name": "Maren Voss"},
        {"nicknames": ["Mare"]},
        {"emails": emails[::-1], "remove_emails": emails},
    ):
        assert house.contacts.save(id=saved, **edit).wait().status == "updated"
    assert house.contacts.save(id=saved, nicknames=["MARE"], at=year(2020)).wait().status == "reinforced"
    maren = house.contacts.get(saved)
    assert (maren.name, maren.nicknames, maren.emails) == ("Maren Voss", ["Mare"], emails[::-1])
