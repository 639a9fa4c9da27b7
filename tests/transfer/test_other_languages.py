"""Address books in the six languages, columns that are not read, and mapping them."""

import pytest

from memhouse import InvalidInput
from tests.transfer.reading import entries, read

ROW = "Ida,Roth,Brightmill,Quay 4,Floor 2,Ulm,89073,555 01,555 02,555 03,"
ROW += "ida@example.org,ir@example.org,1980-03-22,Oboe"
OUTLOOK = [
    "Vorname,Nachname,Firma,Straße geschäftlich,Straße geschäftlich 2,Ort geschäftlich,"
    "Postleitzahl geschäftlich,"
    "Telefon geschäftlich,Telefon (privat),Mobiltelefon,E-Mail-Adresse,E-Mail 2: Adresse,Geburtstag,Notizen",
    "Prénom,Nom,Société ,Rue (bureau),Rue (bureau) 2,Ville (bureau),Code postal (bureau),Téléphone (bureau),"
    "Téléphone de l'assistant(e),Tél. mobile,Adresse de messagerie,Adresse de courrier 2,Anniversaire,Notes",
    "Nombre,Apellidos,Organización,Calle del trabajo,Calle del trabajo 2,Ciudad de trabajo,"
    "Código postal del trabajo,Teléfono del trabajo,Otro teléfono,Teléfono móvil,"
    "Dirección de correo electrónico,Dirección del correo electrónico 2,Cumpleaños,Notas",
    "Nome,Cognome,Società,Via (uff.),Via (uff.) 2,Città (uff.),CAP (uff.),Ufficio,Abitazione,Cellulare,"
    "Indirizzo posta elettronica,Indirizzo posta elettronica 2,Compleanno,Note",
    "Primeiro nome,Sobrenome,Empresa,Business Street,Rua do endereço comercial 2,Business City,"
    "Business Postal Code,Telefone Comercial,Telefone residencial,Telefone celular,E-mail Address,"
    "Endereço de email 2,Aniversário,Anotações",
]


@pytest.mark.parametrize("header", OUTLOOK, ids=["de", "fr", "es", "it", "pt"])
def test_outlook_in_each_language(header):
    result = read(f"{header}\n{ROW}")
    assert result.notices == {}
    assert result.entries == [
        {
            "name": "Ida Roth",
            "emails": ["ida@example.org", "ir@example.org"],
            "phones": ["555 01", "555 02", "555 03"],
            "addresses": ["Quay 4, Floor 2, Ulm, 89073"],
            "organisation": "Brightmill",
            "birthday": "1980-03-22",
            "notes": "Oboe",
        }
    ]


@pytest.mark.parametrize(
    "header",
    [
        "Vorname,Nachname,Anzeigename,Sekundäre E-Mail-Adresse,Tel. privat,Mobil-Tel.-Nr.",
        "Prénom,Nom de famille,Nom à afficher,Adresse électronique principale,Tél. professionnel,Portable",
        "Nombre,Apellidos,Nombre mostrado,Correo electrónico principal,Teléfono (Trabajo),Número de móvil",
        "Nome,Cognome,Nome visualizzato,Email principale,Telefono lavoro,Numero cellulare",
        "Primeiro nome,Sobrenome,Nome de exibição,E-mail principal,Telefone comercial,Celular",
    ],
)
def test_thunderbird_in_each_language(header):
    assert entries(f"{header}\nIda,Roth,Ida Roth,ida@example.org,555 01,555 02") == [
        {"name": "Ida Roth", "emails": ["ida@example.org"], "phones": ["555 01", "555 02"]}
    ]


def test_thunderbirds_whole_export_is_known_by_its_shape_in_any_language():
    header = [f"欄{chr(0x4E00 + number)}" for number in range(37)]
    for index, ending in {13: 2, 19: 2, 32: 1, 33: 2, 34: 3, 35: 4}.items():
        header[index] += f" {ending}"
    row = ["Ida", "Roth", "", "", "ida@example.org", *[""] * 24, "1980", "3", "22"]
    assert entries(f"{','.join(header)},\n{','.join(row)}") == [
        {"name": "Ida Roth", "emails": ["ida@example.org"], "birthday": "1980-03-22"}
    ]


@pytest.mark.parametrize(
    "table",
    [
        "name,email,Κινητό,Empty\nIda,ida@example.org,555 01,",
        "name,lat,lon,Κινητό,Empty\nPier,51,3,555 01,",
        "key,value,Κινητό,Empty\ncity,Ulm,555 01,",
        '[{"name": "Ida", "email": "ida@example.org", "Κινητό": "555 01", "Empty": null}]',
    ],
)
def test_a_column_with_data_that_is_not_read_is_named(table):
    notice = read(table).notices["the file"]
    assert "'Κινητό'" in notice and "--map" in notice and "Empty" not in notice


def test_columns_can_be_mapped_or_ignored():
    table = "Όνομα,Κινητό,Ομάδα\nIda,555 01,Choir"
    result = read(table, columns={"Όνομα": "name", "κινητό": "phone", "Ομάδα": "ignore"})
    assert (result.entries, result.notices) == ([{"name": "Ida", "phones": ["555 01"]}], {})
    with pytest.raises(InvalidInput, match="no such column"):
        read("name,email\nIda,ida@example.org", columns={"Mobile": "phone"})
