"""The fact keys that a query asks for in so many words: "when was I born" asks for `birthday`."""

from dataclasses import dataclass

from concepts.filing import file_key
from concepts.table import ConceptTable

# Concepts that the table keeps apart, though a question for one is also answered by the others.
_KIN_GROUPS = """
    dietary_restriction allergy food_allergy food_intolerance diet
    allergy food_allergy drug_allergy food_intolerance
    city address location country
    address mailing_address shipping_address
    birthday birth_year age
    birthplace hometown birth_country
    name first_name preferred_name nickname
    occupation job_title
    work_location employer work_address
    computer laptop
    car car_make
    languages_spoken native_language second_language preferred_language
    salary income monthly_income
    spouse_name partner_name marital_status
    child_name son_name daughter_name
    sibling_name sister_name brother_name
    parent_name mother_name father_name
    pet_name dog_name cat_name
    living_situation roommate household_size spouse_name partner_name
    hobby interest sport instrument
    work_hours work_days days_off
"""
KIN = [group.split() for group in _KIN_GROUPS.strip().splitlines()]


@dataclass(frozen=True)
class Asked:
    key: str
    kin: list[str]
    is_concept: bool


def asked_for(table: ConceptTable, query: str) -> Asked:
    """Reads the query as if it were a key, by its words alone: a second embedding would double the wait."""
    filing = file_key(table, query)
    # A group's first key is the general one. It has all the others for kin, and they have it.
    kin = [
        key
        for general, *special in KIN
        for key in (special if filing.key == general else [general] if filing.key in special else [])
    ]
    return Asked(filing.key, kin, filing.is_concept)
