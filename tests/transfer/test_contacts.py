import pytest

from memhouse.errors import InvalidInput
from memhouse.results import Contact
from memhouse.transfer import vcard
from memhouse.transfer.items import DateOrder, Subject
from tests.transfer.reading import entries, read, sample


def card(*lines, version="3.0"):
    lines = [b"BEGIN:VCARD", f"VERSION:{version}", *lines, b"END:VCARD", b""]
    return b"\r\n".join(line.encode() if isinstance(line, str) else line for line in lines)


def test_vcards_of_each_version():
    assert entries(sample("cards.vcf")) == [
        {
            "name": "Dr. Zoë Lindström",
            "phones": ["+32 470 11 22 33"],
            "nicknames": ["Zo"],
            "notes": "Files in C:\\notes\nRemember: no calls",
        },
        {
            "name": "Renée Okoro",
            "emails": ["renee@example.com"],
            "nicknames": ["Ren", "Nee"],
            "addresses": ["8 Elm Lane, Bath, ME, 04530, USA"],
            "organisation": "Larkspur, Inc., Buying",
            "birthday": "--03-04",
            "notes": "Buys rope; sells sails.\nAsk about the regatta",
        },
        {
            "emails": ["desk@example.org"],
            "phones": ["+1-207-555-0100"],
            "addresses": ["Dock 2: east\nPortland"],
            "birthday": "--02-29",
        },
    ]


@pytest.mark.parametrize(
    ("line", "name"),
    [
        (b"FN;CHARSET=Windows-1251:" + "Ирина".encode("cp1251"), "Ирина"),
        (b"FN;CHARSET=SHIFT_JIS:" + "能登 表".encode("shift_jis"), "能登 表"),
        (b"FN;CHARSET=Windows-1252:" + "Zoë".encode(), "Zoë"),
        (b"FN;CHARSET=no-such-thing:Zo\xeb", "Zoë"),
        (b"FN;ENCODING=QUOTED-PRINTABLE;CHARSET=ISO-8859-2:=A3ukasz", "Łukasz"),
        (b"FN;ENCODING=QUOTED-PRINTABLE:Zo=EB", "Zoë"),
        (b"FN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:Zo=C3=AB=C3", "Zoë\ufffd"),
        (b"FN;ENCODING=BASE64;CHARSET=UTF-8:Wm/Dqw==", "Zoë"),
        (b"FN:Zo\xc3\r\n \xab", "Zoë"),
        (b'fn;x-note="a:b":Zoe', "Zoe"),
        (b"N:Okoro", "Okoro"),
        (b"N:;Sam", "Sam"),
        (b"ORG:Harbour Taxis;", "Harbour Taxis"),
    ],
)
def test_a_name_however_it_is_written(line, name):
    assert entries(card(line, version="2.1"))[0]["name"] == name


@pytest.mark.parametrize(
    ("line", "birthday"),
    [
        ("BDAY:19800322", "1980-03-22"),
        ("BDAY;VALUE=date-time:1980-03-22T00:00:00Z", "1980-03-22"),
        ("BDAY:19800322T053000", "1980-03-22"),
        ("BDAY:--03-22", "--03-22"),
        ("BDAY;VALUE=text:circa 1800", "circa 1800"),
        ("BDAY:1980", "1980"),
        ("BDAY:0000-00-00", None),
    ],
)
def test_vcard_birthdays(line, birthday):
    assert entries(card("FN:Sam", line))[0].get("birthday") == birthday


def test_an_assistants_nested_card_is_not_the_contact():
    nested = card("FN:Sam", "AGENT:", card("FN:Pat", "TEL:111"), "TEL:222", version="2.1")
    assert entries(nested) == [{"name": "Sam", "phones": ["222"]}]


def test_joined_and_indented_cards():
    indented = b"".join(b"  " + line for line in card("FN:C").splitlines(keepends=True))
    joined = card("FN:A").rstrip() + card("FN:B") + indented + b"\xef\xbb\xbf" + card("FN:D")
    assert read(joined).column("name") == ["A", "B", "C", "D"]


def test_bad_cards_are_reported_and_the_rest_go_in():
    result = read(
        card("FN:A")
        + card("NOTE:nobody")
        + b"BEGIN:VCARD\r\nFN:No end\r\n"
        + card("FN:B", "TEL 555")
        + card("KIND:group", "FN:Choir")
        + b"BEGIN:VCARD\r\nFN:Cut\r\nTEL:55"
    )
    assert result.column("name") == ["A", "B"]
    assert list(result.problems) == ["line 5", "line 9", "line 21"]
    assert "needs a name, an email or a phone" in result.problems["line 5"]
    assert "cut short" in result.problems["line 21"]
    assert sorted(result.notices) == ["line 14", "line 16"]


@pytest.mark.parametrize("name", ["google-new.csv", "google-old.csv"])
def test_google_csv(name):
    assert entries(sample(name)) == [
        {
            "name": "Dr. Zoë Lindström",
            "emails": ["zoe@example.org", "zl@example.net"],
            "phones": ["+32 470 11 22 33", "+32 9 555 01 02"],
            "nicknames": ["Zo"],
            "addresses": ["Veldstraat 4, 9000 Gent"],
            "organisation": "Tidewell, Research",
            "birthday": "1984-11-23",
            "notes": 'Met in Ghent; likes "oolong"\nNo calls on Sunday',
        },
        {"emails": ["desk@example.org"], "birthday": "--02-29"},
    ]


def test_outlook_csv():
    assert entries(sample("outlook.csv")) == [
        {
            "name": "Ms. Renée A. Okoro",
            "emails": ["renee@example.com"],
            "phones": ["207-555-0190", "207-555-0111", "207-555-0112"],
            "addresses": ["12 Pier Road, Floor 3, Portland, ME, 04101, USA", "8 Elm Lane, Bath"],
            "organisation": "Larkspur",
            "birthday": "1975-03-04",
        },
        {"name": "Tom Weiß", "emails": ["tom@example.com"], "birthday": "1980-12-31"},
        {"phones": ["207-555-0100"], "organisation": "Harbour Taxis"},
    ]


@pytest.mark.parametrize(
    "table",
    [
        "First Name,Last Name,Display Name,Primary Email,Mobile Number,Home Address,Home City,"
        "Birth Year,Birth Month,Birth Day\nSam,Okoro,Sam Okoro,sam@example.org,555,8 Elm Lane,Bath,1980,3,4",
        "Vorname;Nachname;E-Mail-Adresse;Mobiltelefon;Straße privat;Ort privat;Geburtstag\n"
        "Sam;Okoro;sam@example.org;555;8 Elm Lane;Bath;4.3.1980",
        "name,surname,title,email,Phone (home),address,date of birth\n"
        'Sam,Okoro,Buyer,Sam <sam@example.org>,\'555,"8 Elm Lane, Bath",4 Mar 1980',
        '[{"name": "Sam Okoro", "emails": ["sam@example.org"], "phone": 555, "address": "8 Elm Lane, Bath",'
        ' "birthday": "1980-03-04"}]',
    ],
)
def test_other_address_books(table):
    assert entries(table) == [
        {
            "name": "Sam Okoro",
            "emails": ["sam@example.org"],
            "phones": ["555"],
            "addresses": ["8 Elm Lane, Bath"],
            "birthday": "1980-03-04",
        }
    ]


def test_a_display_name_wins_over_its_parts():
    assert read("Name,Given Name,Family Name\nBob,Robert,").column("name") == ["Bob"]


def test_the_order_of_a_date_comes_from_its_column_or_the_owner():
    table = "name,birthday\nA,3/4/1975\n"
    assert read(table + "B,14/3/1980").column("birthday") == ["1975-04-03", "1980-03-14"]
    assert read(table, dates=DateOrder.MONTH_FIRST).column("birthday") == ["1975-03-04"]
    for unsettled in (read(table), read(table + "B,14/3/1980\nC,3/14/1980")):
        assert unsettled.entries[0]["birthday"] == "3/4/1975"
        assert "--dates" in unsettled.notices["line 2"]


def test_a_phone_that_a_spreadsheet_rounded_is_refused():
    result = read("name,phone\nA,4.47912E+11\nB,555")
    assert result.column("name") == ["B"]
    assert "rounded" in result.problems["line 2"]


def test_the_owner_can_say_what_a_table_holds():
    table = "name,address\nSam,8 Elm Lane"
    assert entries(table) == [{"name": "Sam", "address": "8 Elm Lane"}]
    assert entries(table, subject=Subject.CONTACTS) == [{"name": "Sam", "addresses": ["8 Elm Lane"]}]
    with pytest.raises(InvalidInput, match="holds contacts, not places"):
        read(sample("cards.vcf"), subject=Subject.PLACES)


def test_the_fold_of_a_damaged_line_does_not_join_the_property_before_it():
    result = read(
        "BEGIN:VCARD\nFN:Pia Lund\nEMAIL:pia@example.org\n?NOTE:Ask about the\n  regatta\nEND:VCARD"
    )
    assert result.entries == [{"name": "Pia Lund", "emails": ["pia@example.org"]}]
    assert list(result.notices) == ["line 4", "line 5"]


@pytest.mark.parametrize(("version", "note"), [("2.1", "plays the oboe"), ("3.0", "plays theoboe")])
def test_only_version_2_1_keeps_the_space_at_a_fold(version, note):
    (contact,) = entries(card(b"FN:Ida\r\nNOTE:plays the\r\n oboe", version=version))
    assert contact["notes"] == note


def test_a_birthday_with_no_year_is_exported_as_a_whole_date_and_comes_back():
    contact = Contact.model_construct(
        **dict.fromkeys(["emails", "phones", "nicknames", "addresses"], ()),
        **dict.fromkeys(["organisation", "notes"]),
        id="contact_1",
        name="Ida",
        birthday="--02-29",
    )
    written = "".join(vcard.write([contact]))
    assert "BDAY;X-APPLE-OMIT-YEAR=1604:1604-02-29\r\n" in written
    assert entries(written)[0]["birthday"] == "--02-29"
