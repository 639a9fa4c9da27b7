"""Secrets are taken out, and ordinary sentences are left alone. Keys are made up here, at run time."""

import json
import random
import string

import pytest

from memhouse import limits
from memhouse.contract.conversations import Observe, Said
from memhouse.transfer import files
from memhouse.transfer.items import Hints
from memhouse.transport.redaction import redacted, without_secrets
from tests.support import pasted

_chance = random.Random(1)


def made(length, alphabet=string.ascii_letters + string.digits):
    return "".join(_chance.choices(alphabet, k=length))


KEYS = [
    "AKIA" + made(16, string.ascii_uppercase),
    "ghp_" + made(36),
    "github_pat_" + made(22) + "_" + made(59),
    "glpat-" + made(20),
    "sk-" + made(48),
    "sk-proj-" + made(60) + "-" + made(40),
    "sk-ant-api03-" + made(93),
    "sk_live_" + made(99),
    "AIza" + made(35),
    "hf_" + made(34, string.ascii_letters),
    "xoxb-1234567890-1234567890123-" + made(24),
    f"SG.{made(22)}.{made(43)}",
    f"eyJ{made(30)}.eyJ{made(1500)}.{made(43)}",
    f"123456789:{made(35)}",
    "mhu_" + made(20) + "-_" + made(21),
    f"sk-{made(12)}7.{made(24)}",
    f"ya29.{made(60)}",
    *("DE89 3704 0044 0532 0130 00", "GB82WEST12345698765432", "536-90-4399"),
    f"-----BEGIN RSA PRIVATE KEY-----\n{made(64)}\n{made(64)}\n-----END RSA PRIVATE KEY-----",
    *("4111111111111111", "4111 1111 1111 1111", "5555-5555-5555-4444", "3782 822463 10005"),
]
TOLD = [
    ("my password is {}", "hunter2"),
    ("My password is {}. Remember it", "swordfish"),
    ("The wifi password for the cabin is {}, by the way", "Blue$ky99"),
    ("my gmail password's {}", "Tr0ub4dor&3"),
    ("I changed my password to {} yesterday", "Winter2024!"),
    ("Password: {}", '"open the pod bay"'),
    ("login ada, pw {}", "k9#xLm22"),
    ("The passphrase is {}.", "correct horse battery staple"),
    ("DB_PASSWORD={}", "s3cr3t"),
    ('{{"password": {}, "user": "ada"}}', '"letmein"'),
    ("my PIN is {}", "4821"),
    ("cvv {}", "737"),
    ("the API key is {}", made(32, "0123456789abcdef")),
    ("export ACME_API_KEY={}", made(24) + "7"),
    ("aws_secret_access_key = {}", made(39) + "7"),
    ("Authorization: Bearer {}", made(40)),
    ("use postgres://ada:{}@db.example.org/app", "p4ss!word"),
    ("card {} 12 27 please", "4111 1111 1111 1111"),
    ("{} is my password", "Zx81!spectrum"),
    ("my bank password, which I never change, is {}", "Maple#4471"),
    ("The password I use everywhere is {}", "maple4471"),
    ("my password is:\n{}", "Maple#4471"),
    ("password - {}", "Maple#4471"),
    ("Here is my API key for the weather service: {}", made(31) + "7"),
    ("set the password to {}", "'tangerine'"),
    ("my password is {}", "Running2"),
    ("my password is {}", "sunflowerseed"),
    ("Mein Passwort ist {}", "Ahorn#4471"),
    ("my card is {}", "４１１１ １１１１ １１１１ １１１１"),
    ("The new password will be {} from Monday", "Maple#4471"),
    ("DB_PASS={}", "swordfish"),
    ("PGPASSWORD={} psql -h db", "tr0ut-88"),
    ('{{"clientSecret": {}}}', f'"{made(12)}~{made(20)}"'),
    ("Authorization: Basic {}", "YWRhOm" + made(10) + "=="),
    ("curl -u a:{} https://example.org", "b"),
    ("mysql -u root -p{} shop", "r00tbeer"),
    ("deploy --password {} --force", "k9xLm22"),
    ("the wifi password is {}", "purple monkey dishwasher"),
    ("the wifi password is {} and the network is Home", "purple monkey dishwasher"),
    ("my ssn is {}", "536904399"),
    ("Server=db;User Id=sa;Password={};Database=shop", "Tr0ut!88"),
    ("<password>{}</password>", "swordfish"),
    ("https://example.org/v1?api_key={}&page=2", made(23) + "7"),
]
HARMLESS = [
    "I forgot my password again, and the password is too long anyway.",
    "My password was stolen. What makes a good password? Which password manager is best?",
    "My password is expired and I need a password to log in.",
    "The secret is patience, and the key is to practise.",
    "Call me on +44 7700 900461 or +49 1512 3456789 012.",
    "ISBN 978-0-306-40615-7, order 4111111111111112, on 2024-03-02 at 09:00.",
    "My name is APOLLONIUSOFTYANA and my task-management-checklist-2024 is long.",
    "See https://example.org/docs/a-very-long-path-with-words-2024?page=2",
    "Send the password reset to ada1815.lovelace@mathematics.example.org",
    "Commit 3f786850e387550fdab836ed7e6dc881de23001b broke it.",
    "The token limit is 4096, and I pin 3 notes.",
    "My password manager is 1Password.",
    "The password policy is 12 characters.",
    "How do I hash a password with argon2id?",
    "Numbers: 0470 123456 0470 654328",
    "EAN 4006381333931, parcel 4111111111111111",
    "9400 1118 9922 3197 4284 90",
    'password = request.form["password"]',
    "def login(user: str, password: str) -> None:",
    "OPENAI_API_KEY=your_api_key_here",
    "DB_PASSWORD=${DB_PASSWORD}",
    "connect(user=user, password=password)",
    "The password is stored in the vault.",
]


@pytest.mark.parametrize("key", KEYS, ids=range(len(KEYS)))
def test_a_key_goes_whole_wherever_it_stands(key):
    for frame in ("{}", "Try {}. Thanks", 'call("{}")', "a\n{}\nb"):
        assert redacted(frame.format(key)) == frame.format("[redacted]")


@pytest.mark.parametrize(("frame", "secret"), TOLD, ids=range(len(TOLD)))
def test_a_secret_that_is_told_goes(frame, secret):
    once = redacted(frame.format(secret))
    assert once == frame.format("[redacted]") == redacted(once)


@pytest.mark.parametrize("text", HARMLESS)
def test_other_text_stays(text):
    assert redacted(text) == text


def test_the_longest_message_stays_within_its_limit():
    assert len(redacted("pin 123 " * (limits.TEXT_LENGTH // 8))) <= limits.TEXT_LENGTH


@pytest.mark.parametrize(("frame", "secret"), pasted.SECRETS, ids=range(len(pasted.SECRETS)))
def test_no_part_of_a_pasted_secret_stays(frame, secret):
    kept = redacted(frame.replace("§", secret))
    parts = (secret[start : start + 4] for start in range(len(secret) - 3))
    assert "[redacted]" in kept
    assert not [part for part in parts if part in kept and part not in frame]


@pytest.mark.parametrize("text", pasted.HARMLESS, ids=range(len(pasted.HARMLESS)))
def test_a_look_alike_stays(text):
    assert redacted(text) == text


def test_a_reply_is_redacted_and_so_is_the_answer_to_its_question():
    said = [("assistant", "What is the database's password?"), ("user", "k9xLm22!"), ("assistant", KEYS[1])]
    messages = [Said(role=role, content=content) for role, content in said]
    kept = without_secrets(Observe.model_construct(user="ada", messages=messages)).messages
    assert [each.content for each in kept] == [said[0][1], "[redacted]", "[redacted]"]


def test_an_imported_note_is_redacted_and_the_import_says_so():
    memories = [
        {"id": "1", "memory": f"Their key is {KEYS[1]}", "metadata": {"db": {"password": "swordfish"}}},
        {"id": "2", "memory": "Likes tea"},
    ]
    notice, secret, plain, *_ = files.read(json.dumps(memories).encode(), "ada", Hints()).items
    assert (notice.position, "redacted" in notice.message) == (secret.position, True)
    assert (secret.write.text, plain.write.text) == ("Their key is [redacted]", "Likes tea")
    assert secret.write.metadata["db"] == {"password": "[redacted]"}


def test_a_tool_call_is_redacted_and_the_clients_own_call_is_not(house):
    key = KEYS[1]
    calls = {
        "note_discovery": {"text": f"The deploy uses {key}"},
        "save_contact": {"name": "Bo Lind", "notes": f"his token is {key}"},
        "save_place": {"name": "cabin", "address": "1 Fell Road", "notes": "wifi password is purple monkey"},
    }
    for tool, arguments in calls.items():
        reply = house.call_tool(tool, arguments)
        assert "[redacted]" in reply and key not in reply and not reply.startswith("Error")
    assert [note.text for note in house.discoveries.list()] == ["The deploy uses [redacted]"]
    assert [contact.notes for contact in house.contacts.list()] == ["his token is [redacted]"]
    assert [place.notes for place in house.places.list()] == ["wifi password is [redacted]"]

    house.facts.remember("wifi password", "purple monkey")
    reply = house.call_tool("remember_fact", {"key": "wifi password", "value": "green gibbon"})
    assert reply.startswith("Nothing was stored") and "redacted" in reply
    assert [fact.value for fact in house.facts.get("wifi password")] == ["purple monkey"]
    assert "redacted" not in house.call_tool(
        "remember_fact", {"key": "password manager", "value": "Bitwarden"}
    )
