from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.properties import QUICK
from tests.support.workbooks import workbook
from whatsit.domain.errors import InputError
from whatsit.ingest.documents.document import Layout
from whatsit.ingest.sheets.names import read_species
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
        ("a.csv", "genus,species,commonName\nvulpes,vulpes,Red fox\nalces,alces,Elk", BOTH),
        ("a.csv", "Genus,Species\nVulpes,vulpes", {"Vulpes vulpes": "Vulpes vulpes"}),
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


@pytest.fixture
def names_in(tmp_path):
    def read(name, content, **layout):
        (path := tmp_path / name).write_bytes(
            content.encode() if isinstance(content, str) else content
        )
        return [*read_species(str(path), Layout(**layout))]

    return read


@pytest.mark.parametrize("ending", ["txt", "csv", "md"])
@pytest.mark.parametrize(
    "text",
    [
        "\ufeffred fox \r\n\r\nbadger\r\n",
        "vernacularName\nred fox\nbadger\nTotal\n",
        "Name\nred fox\nbadger\nTotal: 2\n",
        "North trail\n\nspecies\nred fox\nbadger\n",
        "North trail\nCommon name\nred fox\nbadger\n",
        "Species of the north trail\nred fox\nbadger\n",
        "North trail\n===========\nred fox\nbadger\n",
        "# Mammals\n- red fox\n- **badger**\n",
        "Mammals\n  1. red fox\n  2) badger\n",
        "Dogs:\n\u2022 red fox\nWeasels:\n* [x] badger\n",
        "Here it is\n```text\nred fox\nbadger\n```\nAnything else?\n",
        "red fox, badger\n",
        "```red fox, badger```",
        "red fox\nbadger\n-----\nTotal 2",
        "red fox\nbadger\n2 species in total",
        "Taxon\nred fox\nbadger\nTotal animals,7",
        "species_common_name\n-red fox\n-badger",
        "North trail mammals\n\n1.red fox\n2.badger",
        "North trail mammals\n\nred fox\nbadger",
        "Dogs\na) red fox\nWeasels\nb) badger",
        "| Species |\n|---|\n| red fox |\n| badger |",
        "vernacularNames.eng,order\nred fox,Carnivora\nbadger,Carnivora",
        "Seen: red fox; badger.\n",
        '["red fox", "badger"]',
        '"red fox",\n"badger",\n',
        "\x1b[32mred fox\x1b[0m\nbadger\n",
        "Species,Count\nred fox,3\nbadger,4\nTOTAL,7\n",
        "North trail;;\nNo;Species;Count\n1;red fox;3\n2;badger;4\nTotal;2;7\n",
        "| Name | Count |\n|---|--:|\n| red fox | 3 |\n| badger | 4 |\n| **Total** | 7 |\n",
        "species,,\nred fox,,\nbadger,,\n,,\n",
        "red fox\t3\nbadger\t4\n",
        "red fox,3\nbadger,4\n",
    ],
)
def test_a_list_is_the_same_however_it_was_typed(names_in, ending, text):
    assert names_in(f"a.{ending}", text) == ["red fox", "badger"]


@pytest.mark.parametrize(
    "names",
    [
        ["fork", "knife", "label", "spoon"],
        ["pen", "shopping list", "3D printer", "#2 pencil", "sumac", "total station"],
        ["Fox, red", "Deer, roe"],
        ["price list"],
        ["Unknown species", "red fox", "species"],
    ],
)
def test_names_that_look_like_something_else_are_kept(names_in, names):
    assert names_in("a.txt", "\n".join(names)) == names


def test_what_was_left_out_is_told_and_the_advice_brings_it_back(names_in, caplog):
    assert names_in("a.txt", text := "label\ntape\ntotal\n") == ["tape"]
    assert "left out 'label', 'total'; `--format text`" in caplog.text
    assert names_in("a.txt", text, format="text") == ["label", "tape", "total"]


def test_a_workbook_is_read_by_its_sheets(names_in):
    book = workbook(Birds=[["Species"], ["wren"]], Mammals=[["No", "Norsk"], [1, "rev"]])
    assert names_in("a.xlsx", book) == ["wren"]
    assert names_in("a.xlsx", book, sheet="mammals", column="norsk") == ["rev"]
    with pytest.raises(InputError, match="no sheet 'Fish' among Birds, Mammals"):
        names_in("a.xlsx", book, sheet="Fish")


def test_a_stray_cell_far_out_is_refused_before_room_is_made_for_it(names_in):
    with pytest.raises(InputError, match="spans more than"):
        names_in("a.xlsx", workbook(Ours={"A1": "fox", "XFD1048576": "x"}))


def test_every_command_takes_the_same_options(whatsit, tiny_encoder, query, tmp_path):
    book = workbook(
        Notes=[["Ask Kari"]],
        Seen=[["No", "Norsk"], [1, "rev"], [2, "grevling"]],
        Sites=[["Site", "Start", "End"], ["north", "2026-03-01", "2026-04-01"]],
    )
    (path := tmp_path / "download").write_bytes(book)
    options = path, "--format", "workbook", "--sheet", "Seen", "--column", "Norsk"
    assert whatsit("corpus", "add", "--names", *options, "--json").rows[0]["added"] == 2
    assert whatsit("labels", "limit", "north", *options).status == 0
    assert sorted(whatsit("labels", "limit", "north").out.split()) == ["grevling", "rev"]
    assert "north" in whatsit("traps", "deployments", *options[:4], "Sites").out


NAMES = st.lists(
    st.from_regex(r"[b-k]{3,8}( [a-z]{3,8})?", fullmatch=True), min_size=2, unique=True
)


@QUICK
@given(
    NAMES.filter(lambda names: not any(" list" in name or " names" in name for name in names)),
    st.sampled_from(["", "Species\n", "Our trail\n\ncommon_name\n", "# Seen\n"]),
    st.sampled_from(["{}", "- {}", "7. {}", '"{}"', "{},", "  {}\t"]),
    st.sampled_from(["", "\nTotal", "\n\n"]),
    st.sampled_from(["a.txt", "a.csv"]),
)
def test_any_names_come_back_from_any_style(names_in, names, head, style, foot, file):
    assert names_in(file, head + "\n".join(map(style.format, names)) + foot) == names


@QUICK
@given(
    st.sampled_from(["txt", "csv", "tsv", "xlsx"]),
    st.lists(st.sampled_from([*',;|\t\n\r"-#: 1', "```", "species", "genus", "fox", "Total"])),
)
def test_any_text_is_names_or_a_clear_error(names_in, ending, parts):
    with suppress(InputError):
        assert all(name == name.strip() != "" for name in names_in(f"a.{ending}", "".join(parts)))
