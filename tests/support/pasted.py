"""Secrets as people paste them, and harmless look-alikes. Model-written; every key is made up at run time."""

import base64
import random
import string

from stdnum import iban, luhn

_chance = random.Random(17)


def made(length, alphabet=string.ascii_letters + string.digits):
    return "".join(_chance.choices(alphabet, k=length))


def hexed(length):
    return made(length, "0123456789abcdef")


def digits(length):
    return made(length, string.digits)


def uuid():
    return "-".join(map(hexed, (8, 4, 4, 4, 12)))


def checked(start, length):
    """A number that passes a card's checksum."""
    number = start + digits(length - len(start) - 1)
    return number + luhn.calc_check_digit(number)


def fours(text, between=" "):
    return between.join(text[start : start + 4] for start in range(0, len(text), 4))


def account(country, rest):
    return country + iban.calc_check_digits(f"{country}00{rest}") + rest


def encoded(text):
    return base64.b64encode(text.encode()).decode()


# A text with § where its secret goes, and the secret.
SECRETS = [
    (
        "here's my .env, why won't it connect\nDB_HOST=localhost\nDB_USER=app\nDB_PASS=§\nDB_PORT=5432",
        "m0nkeyW!ne",
    ),
    ("export MYSQL_ROOT_PASSWORD='§'", "blue-otter-river"),
    ("    environment:\n      POSTGRES_PASSWORD: §\n      POSTGRES_DB: shop", "kestrel"),
    ("spring.datasource.password=§", "Qx7vLp02"),
    ('SMTP_PASS = "§"', "abcd efgh ijkl mnop"),
    ("const config = { apiKey: '§', region: 'eu' };", made(32)),
    ('{"client_id": "web", "client_secret": "§"}', made(40)),
    ("SECRET_KEY = '§'", "django-insecure-" + made(40, string.ascii_lowercase + string.digits + "!@#%^&*(")),
    ("JWT_SECRET=§", "correcthorsebattery"),
    ("curl -H 'X-API-Key: §' https://api.example.org/v2/items", hexed(32)),
    ("curl --user deploy:§ -T app.zip https://files.example.org", "W1nter!sC0ming"),
    ("GET /orders HTTP/1.1\nAuthorization: Basic §\nHost: example.org", encoded("ops:tulip77")),
    ('headers = {"Authorization": "Token §"}', hexed(40)),
    ("Cookie: sessionid=§; theme=dark", made(32, string.ascii_lowercase + string.digits)),
    ("mongodb+srv://admin:§@cluster0.example.net/test", "Zebra%40Crossing9"),
    ("REDIS_URL=redis://:§@cache:6379/0", made(20)),
    ("git clone https://oauth2:§@git.example.org/team/app.git", made(20)),
    ("jdbc:postgresql://db/app?user=app&password=§&ssl=true", "h0neybadger"),
    ("sshpass -p '§' ssh pi@raspberrypi", "raspberry99"),
    ("docker login -u mira -p § registry.example.org", "Hx82!kdo"),
    ("redis-cli -h cache -a § ping", "s0meth1ngLong"),
    ("CREATE USER report WITH PASSWORD '§';", "lamp-post-41"),
    ("ALTER USER 'root'@'localhost' IDENTIFIED BY '§';", "NewR00t#"),
    ("define( 'DB_PASSWORD', '§' );", "wp!9fj2Kd"),
    ('<add key="SmtpPassword" value="§" />', "Mail3r#2021"),
    ("- name: API_TOKEN\n  value: §", made(28)),
    ('network={\n  ssid="Attic"\n  psk="§"\n}', "green tea kettle"),
    ("PrivateKey = §\nAddress = 10.0.0.2/32", made(43) + "="),
    ("//registry.example.org/:_authToken=§", uuid()),
    ("conn = psycopg2.connect(host='db', user='etl', password='§')", "pelican"),
    ('client = OpenAI(api_key="§")', "sk-" + "proj-" + made(48) + "_" + made(30)),
    ("why do i get 401 with §", "sk-" + "ant-api03-" + made(80) + "-" + made(8) + "AA"),
    ("my openrouter key § stopped working", "sk-" + "or-v1-" + hexed(64)),
    ("the zhipu key is §", hexed(32) + "." + made(16)),
    ("use this mapbox one: §", "sk." + "eyJ" + made(60) + "." + made(22)),
    ("token for the house: §", "mh" + "u_" + made(43)),
    ("airtable says § is invalid", "pat" + made(14) + "." + hexed(64)),
    ("notion integration secret §", "secret" + "_" + made(43)),
    ("Access key ID: hidden\nSecret access key: §", made(18) + "/" + made(12) + "+" + made(8)),
    ("bot token is §", made(24) + "." + made(6) + "." + made(38)),
    (
        "post it to https://hooks.slack.com/services/T0"
        + made(7, string.ascii_uppercase)
        + "/B0"
        + made(7, string.ascii_uppercase)
        + "/§",
        made(24),
    ),
    ("https://acct.blob.example.net/c/f.csv?sv=2022-11-02&sp=r&sig=§", made(30) + "%2B" + made(10) + "%3D"),
    ("mistral gave me § as the key, where do I put it", made(32)),
    ("§", made(40)),
    ("my heroku api key is §", uuid()),
    ("windows product key: §", "-".join(made(5, "BCDFGHJKMPQRTVWXY2346789") for _ in range(5))),
    ("otpauth://totp/Shop:mira?secret=§&issuer=Shop", made(32, string.ascii_uppercase + "234567")),
    ("-----BEGIN OPENSSH PRIVATE" + " KEY-----\n§\n-----END OPENSSH PRIVATE KEY-----", made(70)),
    ("the guest wifi password is §, can you make a sign for it", "happy llama sunshine"),
    ("wifi: CasaVerde, password: §", "limonada"),
    ("my netflix password is § but it says it's wrong", "popcorn4ever"),
    ("pw is § if you need it", "Gr33nGiant"),
    ("I use § as my password for everything, is that bad?", "Fluffy2009"),
    ("is § a strong password?", "M0untainG0at!"),
    ("username jdoe password §", "Spring2025"),
    ("my login is mira@example.org / §", "Teapot!23"),
    ("user: admin\npass: §", "c4stle99"),
    ("mum's ipad passcode is §", "190462"),
    ("the password to the shared drive is §.", "marmalade"),
    ("I just reset my password to § and it still fails", "Orchid_55"),
    ('Remember that the router\'s admin password is "§"', "let me in please"),
    ("la contraseña del wifi es §", "perrito123"),
    ("Das WLAN-Passwort lautet §", "Sonnenblume"),
    ("the PIN for my debit card is §", "7302"),
    ("the alarm code is §, remind me when I get there", "55810"),
    (
        "my seed phrase is §",
        "ripple lunar cactus orbit velvet ladder oyster humble fabric tunnel mango sketch",
    ),
    ("github recovery codes: §", f"{hexed(4)}1-{hexed(5)} {hexed(4)}2-{hexed(5)}"),
    ("book it with § exp 09/28", fours(checked("4929", 16))),
    ("Card number: §\nName: M Okafor", checked("5412", 16)),
    ("my amex is §", checked("37", 15)),
    ("pay with § thanks", fours(checked("2221", 16), "-")),
    ("send the rent to § by Friday", fours(account("NL", "ABNA" + digits(10)))),
    ("IBAN: § BIC: COBADEFFXXX", account("DE", digits(18))),
    ("rib: §", fours(account("FR", digits(23))).lower()),
    ("my social is §", "412-77-3058"),
    ("SSN § DOB 04/02/1988", "412 77 3058"),
    ("fill in the W-9 for Dana Reyes, §, 14 Elm St", "623-41-8870"),
    ("my national insurance number is §", "JK 48 22 91 C"),
    ("routing number 021000021, account number §", digits(10)),
    ("the combination for the safe is §", "32-18-07"),
]

HARMLESS = [
    "should I hash passwords with bcrypt or argon2id?",
    "is PBKDF2-HMAC-SHA256 still fine for password storage",
    "my password is not working since the update",
    "the password is incorrect, it says, but I'm sure it's right",
    "The wifi password is on the back of the router.",
    "the wifi password is written on a sticky note",
    "my password is due for a change next month",
    "what's a good password length in 2025?",
    "A password is something you know, a token is something you have.",
    "Password must be at least 12 characters and include 1 number",
    "I forgot the password for my Office365 account",
    "how do I reset the password on a DS920+ NAS",
    "password reset emails from Auth0 go to spam",
    "the password field is cleared after a failed login",
    "ERROR 1045 (28000): Access denied for user 'root'@'localhost' (using password: YES)",
    'FATAL: password authentication failed for user "app_rw1"',
    "Enter password:\nPermission denied, please try again.",
    "if the password is blank the form should show an error",
    "make sure the password is hashed before saving",
    "Her password was guessed by her brother.",
    "the password is basically my dog's name plus a year",
    "write a regex to check a password like the one in RFC8018",
    "password = getpass.getpass()",
    'password = os.environ["DB_PASSWORD"]',
    "const token = await getAccessToken(user);",
    "self.password = hash_password(password)",
    "interface User { email: string; password: string }",
    "password: ${{ secrets.DOCKER_PASSWORD }}",
    "export API_KEY=<your-key-here>",
    "ANTHROPIC_API_KEY=sk-ant-...",
    "STRIPE_SECRET_KEY=sk_test_xxxxxxxxxxxxxxxxxxxxxxxx",
    'curl -H "Authorization: Bearer $TOKEN" https://api.example.org',
    "Authorization: Bearer YOUR_ACCESS_TOKEN",
    "postgres://user:password@localhost:5432/db",
    "max_tokens=4096, pad_token=tokenizer.eos_token",
    "next_token = logits.argmax(-1)",
    "token: 'identifier'",
    "sorted(rows, key=lambda row: row.created_at)",
    "<li key={item.id}>{item.name}</li>",
    "PasswordAuthentication no",
    '<input type="password" name="password" autocomplete="current-password">',
    "PASSWORD_MIN_LENGTH = 12",
    "secretName: tls-cert-prod",
    "ssh -i ~/.ssh/id_ed25519 -p 2222 deploy@example.org",
    "mysql -u root -p shop < dump.sql",
    "docker run -u 1000:1000 -p 8080:80 nginx",
    "echo $PWD and then pwd gives /home/mira/app2024",
    "PWD=/home/mira/projects",
    "tests: 41 pass, 2 fail",
    "pass: 118, fail: 0",
    "my boarding pass is for BA2490",
    "I got a season pass for Whistler2025",
    "the secret is browning the butter first",
    "my secret santa is Priyanka",
    "the key is consistency, not intensity",
    "The song is in the key of F#m7",
    "a token of thanks for the team",
    "the token limit is 128000 for gpt-4o-2024-08-06",
    "connect the LED to pin 13 and the button to pin 2",
    "12 MG Road, Bengaluru, PIN code 560001",
    "I dropped a pin at the trailhead",
    f"git revert {hexed(40)}",
    f"the auth bug came in with {hexed(40)}",
    f"image: nginx@sha256:{hexed(64)}",
    f'"integrity": "sha512-{made(86)}=="',
    f"md5sum gives {hexed(32)} for the iso",
    f"request id {uuid()} returned a 500",
    f"the primary key is {uuid()}",
    f"https://docs.google.com/document/d/1{made(43)}/edit",
    f"https://www.youtube.com/watch?v={made(11)}&list=PL{made(32)}",
    f"https://open.spotify.com/track/{made(22)}?si={hexed(16)}",
    f"refund pi_3{made(23)} for customer cus_{made(14)}",
    f"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI{made(43)} mira@laptop",
    f"send it to my eth wallet 0x{hexed(40)}",
    f"what does this decode to {encoded('The quick brown fox jumps over 13 dogs')}",
    f"pod api-gateway-{hexed(10)}-{made(5, string.ascii_lowercase)} keeps restarting",
    "AbstractSingletonProxyFactoryBeanTest2 fails on the auth module",
    "the key file is service-account-prod-2024-11.json",
    "I use sk-learn-compatible-estimators for this",
    "arn:aws:iam::123456789012:role/LambdaS3AccessRole2024",
    "meta-llama/Meta-Llama-3.1-70B-Instruct needs a token to download",
    "home 020 7946 0958 mobile 07700 900123",
    "415-555-0132 415-555-0178",
    "+49 30 90182000 +49 171 3920044",
    "5551234567 5559876543",
    "reach us on 4420 7946 0321 4420 7946 0322",
    "the barcode is 5012345678900",
    "4006381333931",
    "GTIN 30012345678906",
    "where is my parcel 4209021094001118",
    f"FedEx {checked('61', 15)} says delivered",
    f"DHL: 00340434{digits(12)}",
    f"USPS {fours('92' + digits(20))}",
    "UPS 1Z999AA10123456784",
    f"IMEI {checked('35', 15)}",
    "Amazon order 403-5521876-2290715 hasn't shipped",
    f"invoice no. {checked('45', 16)} is overdue",
    "timestamps 1718035200000 and 1718121600000",
    f"the discord channel is {checked('4', 18)}",
    "pi is 3.141592653589793 and e is 2.718281828459045",
    "revenue by quarter: 4120 4388 5102 5570",
    "2019 2020 2021 2022 2023 2024",
    "ISBN 9780141036144",
    "part 310-22-4471 is back-ordered",
    "VIN 1HGCM82633A004352",
    "flight LH48 2210 lands at 0635",
    "VAT number DE811907980",
    "what is an IBAN and how long is a German one?",
    "I lost my social security card in 2019",
    "my card ends in 4242 and expires 09/27",
    "my passport expires on 2031-04-18",
    "the door code is 5512",
    "login page is at example.org/account2",
    "I can't log in to Win11, the password prompt loops",
    "-----BEGIN PUBLIC KEY-----\n"
    + "MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8A"
    + made(32)
    + "\n-----END PUBLIC KEY-----",
]
