import pytest

from whatsit.ingest.sheets.species import read_species
from whatsit.language.taxa import load_taxa

BOTH = {"Red fox": "Vulpes vulpes", "Elk": "Alces alces"}


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.csv", "Common name,Scientific name\nRed fox,Vulpes vulpes\nElk,Alces alces", BOTH),
        (
            "a.csv",
            "Mammals\nscientificName;vernacularName\nVulpes vulpes;Red fox\nAlces alces;Elk",
            BOTH,
        ),
        ("a.tsv", "name\tgenus\tspecies\nRed fox\tVulpes\tvulpes\nElk\tAlces\talces", BOTH),
        ("a.txt", "Red fox (Vulpes vulpes)\nElk (Alces alces)", BOTH),
        ("a.csv", "species,code\nRed fox,1\nElk,2", dict.fromkeys(BOTH)),
        ("a.csv", "Name,Species\nRed fox,VUVU\nElk,Unknown", dict.fromkeys(BOTH)),
        ("a.txt", "Pallet truck (Acme brand)", {"Pallet truck (Acme brand)": None}),
    ],
)
def test_a_list_gives_its_scientific_names_if_it_has_any(tmp_path, name, text, expected):
    (tmp_path / name).write_text(text)
    assert read_species(str(tmp_path / name)) == expected


@pytest.mark.parametrize(
    ("name", "taxon"),
    [
        ("Mountain Lion", "Puma concolor"),
        ("lynx rufus", "Lynx rufus"),
        ("elk", "Cervidae"),  # It is a moose in Europe.
        ("sea lion", None),
        ("my neighbour's fox", None),
    ],
)
def test_the_shipped_table_never_guesses(name, taxon):
    assert load_taxa().scientific_name(name) == taxon
