"""A table's headings as English labels: the owner's mapping, and address books in other languages.

Outlook and Thunderbird translate their headings. Google's are English in every language.
"""

import re
from collections.abc import Mapping, Sequence

from memhouse.errors import InvalidInput
from memhouse.transfer import contact_table
from memhouse.transfer.text import label

IGNORED = "_ignored"
# What --map can name, and the label of each.
FIELDS = {
    **{name: name for name in ("name", "nickname", "email", "phone", "address", "organisation", "birthday")},
    **{name: name for name in ("notes", "lat", "lon", "key", "value", "at", "source")},
    "first-name": "firstname",
    "last-name": "lastname",
    "ignore": IGNORED,
}
_LONGEST_HEADING = 60

_THUNDERBIRD = (
    "firstname lastname displayname nickname primaryemail secondaryemail screenname workphone homephone fax "
    "pager mobile homeaddress homeaddress2 homecity homestate homezip homecountry workaddress workaddress2 "
    "workcity workstate workzip workcountry jobtitle department organization webpage1 webpage2 birthyear "
    "birthmonth birthday custom1 custom2 custom3 custom4 notes"
)
_OF_BIRTH = "(naissance|nacimiento|nascita|nascimento)"
# German, French, Spanish, Italian and Portuguese. A pattern matches a heading without its small words,
# its number and the words that say whose it is.
_MEANINGS = {
    "name": "anzeigename|nom(afficher|affiche|complet)|nombre(mostrado|mostrar|completo)|vollstandigername"
    "|nome(visualizzato|completo|exibicao|exibido)",
    "firstname": "nome|(primeiro|primer)(nome|nombre)|nomeproprio",
    "middlename": "secondonome|segundonome|nomemeio|outrosnomes(proprios)?|zweitervorname",
    "lastname": "cognome|sobrenome|ultimonome|familienname",
    "nickname": "soprannome|alcunha|sobrenombre|pseudo",
    "email": "(adresse|direccion|indirizzo|endereco)?(e?mail|electronique|messagerie|courriel|courrier"
    "|correo(electronico)?|postael(ettronica)?|correioelec?tronico)(adresse|electronique)?",
    "company": "societa|azienda|organizzazione|empresa|organizacao|compania|entreprise|unternehmen",
    "department": "service|reparto|setor",
    "birthday": "geburtsdatum|compleanno|(date|fecha|data|jour|giorno|dia)" + _OF_BIRTH,
    "birthyear": "geburtsjahr|(annee|ano|anno)" + _OF_BIRTH,
    "birthmonth": "geburtsmonat|(mois|mes|mese)" + _OF_BIRTH,
    "notes": "notiz|nota|bemerkungen|remarques|commentaires?|comentarios?|anotacoes|observa(coes|ciones)",
}
_PHONE = re.compile(
    "tel|(radio|auto|mobil)?tele(fon[oe]?|phone)|(tele)?fax|telecopie(ur)?|pager|cercapersone|buscapersonas"
    "|localizador|radiomessagerie|mobil|handy|portable|mobile|movil|movel|cellula[ir]+e|celular|telemovel"
)
_ABOUT_PHONES = re.compile(
    "numero|nummer|nr?|recepteur|radio|voiture|coche|auto(mobile|movil)?|carro|tty|tdd|haupt|ayudante"
    "|as+ist[ae]nte?"
)
_ADDRESS = re.compile("address|adresse|direccion|indirizzo|endereco|morada")
_ADDRESS_PARTS = {
    "pobox": "pobox|postfach|bp|boitepostale|apartado(correos|postal)?|casellapostale|caixapostal",
    "street": "|street|line|strasse|rue|calle|via|rua|logradouro",
    "city": "city|town|ort|stadt|ville|ciudad|localidad|poblacion|citta|cidade|localidade",
    "state": "(state|region|provinc(e|ia)|county|bundesland|kanton|dep|departement|estado|stato|distrito)+",
    "zip": "zip(code|postalcode)?|post(al)?code|postleitzahl|plz|c(ode|odigo|odice)postale?|cap|cep",
    "country": "(country|land|pays|pais|paese)(region|regiao|regione|area(geografica)?)?|nazione",
}
_WHOSE = {
    "home": "home|privat|privee?|domicile|maison|personnel(le)?|particular|personal|casa|abitazione|ab"
    "|residen(za|cial?)|pessoal|domicilio",
    "work": "work|business|geschaftlich|dienstlich|firma|bureau|professionnel(le)?|societe|trabajo"
    "|organizacion|lavoro|ufficio|uff|societa|comercial|trabalho|profissional|empresa|emprego|escritorio",
    "other": "other|weitere[rs]?|andere[rs]?|autre|otr[oa]|altr[oa]|outr[oa]",
}
_SMALL_WORDS = re.compile(
    "d|de|del|di|do|da|du|la|el|l|a|e|o|ou|para|princip(al|ale)|primar(e|i[oa])|se[ck][ou]nda(re|ire|ri[oa])"
)


def plain(headings: Sequence[str], mapping: Mapping[str, str]) -> list[str]:
    """A unit in brackets, as in `Latitude (°)`, is no part of the name. `Phone (home)` is still a phone."""
    mapped = {label(heading): FIELDS[field] for heading, field in mapping.items()}
    return [
        mapped.get(label(heading))
        or label(re.sub(r"[(\[（].*[)\]）]\s*$", "", heading[:_LONGEST_HEADING]))
        or label(heading)
        for heading in headings
    ]


def check_mapping(headings: Sequence[str], mapping: Mapping[str, str]) -> None:
    present = set(map(label, headings))
    for heading in mapping:
        if label(heading) not in present:
            raise InvalidInput(f"--map names {heading!r}, but the file has no such column")


def of_contacts(headings: Sequence[str], mapping: Mapping[str, str]) -> list[str]:
    """The labels that these headings have if the table holds contacts."""
    labels = plain(headings, mapping)
    if _is_thunderbird(labels):
        english = _THUNDERBIRD.split() + labels[len(_THUNDERBIRD.split()) :]
    else:
        english = [_translated(heading, own) for heading, own in zip(headings, labels, strict=True)]
        roles = set(map(contact_table.role, english))
        # These two mean one thing in Brazil, and another in Portugal or Spain.
        either = {
            "apelido": "nickname" if "family" in roles else "lastname",
            "aniversario": "anniversary" if "birthday" in roles else "birthday",
        }
        if "viauff" in map(label, headings):
            # Italian Outlook names two phones by their place alone.
            either |= dict.fromkeys(("ufficio", "ufficio2", "abitazione", "abitazione2"), "phone")
        english = _with_owners([either.get(name, name) for name in english])
    mapped = set(map(label, mapping))
    for index, heading in enumerate(headings):
        if label(heading) in mapped:
            # Each mapped address is a whole one, and not a line of another.
            english[index] = f"address{index + 100}formatted" if labels[index] == "address" else labels[index]
    return english


def _with_owners(labels: list[str]) -> list[str]:
    """Brazilian Outlook has a bare `Estado` between the home's city and its postal code."""
    around = zip(["", *labels], labels, [*labels[1:], ""], strict=False)
    return [
        "homestate" if (before, name, after) == ("homecity", "state", "homezip") else name
        for before, name, after in around
    ]


def _is_thunderbird(labels: Sequence[str]) -> bool:
    """Its columns are the same in every language, though French calls two of them `Ville`."""
    endings = "".join(name[-1:] for name in labels[32:36])
    return len(labels) == 37 and endings == "1234" and labels[13][-1:] == labels[19][-1:] == "2"


def _translated(heading: str, own: str) -> str:
    role = contact_table.role(own)
    if role not in (None, "address"):
        return own
    words = [label(word) for word in re.findall(r"[^\W\d_]+|\d+", heading[:_LONGEST_HEADING])]
    number = "".join(word for word in words if word.isdigit())[:1]
    words = [word for word in words if not (word.isdigit() or _SMALL_WORDS.fullmatch(word))]
    if meaning := _matching(_MEANINGS, "".join(words)):
        return meaning
    owners = [_matching(_WHOSE, word) for word in words]
    rest = [word for word, owner in zip(words, owners, strict=True) if not owner]
    if _matching(_MEANINGS, "".join(rest)) == "email":
        return "email"
    if any(map(_PHONE.fullmatch, rest)) and all(
        _PHONE.fullmatch(w) or _ABOUT_PHONES.fullmatch(w) for w in rest
    ):
        return "phone"
    whose = next(filter(None, owners), "")
    part = _matching(_ADDRESS_PARTS, "".join(word for word in rest if not _ADDRESS.fullmatch(word)))
    if rest and part and (whose or not role):
        return whose + part + (number if part == "street" else "")
    return own


def _matching(patterns: Mapping[str, str], text: str) -> str:
    return next((name for name, pattern in patterns.items() if re.fullmatch(pattern, text)), "")
