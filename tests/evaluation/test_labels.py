import shutil

import pytest

from tests.support.photos import CAT, MOTORCYCLE, SAMPLES
from whatsit.evaluation.labelled import read_labelled
from whatsit.evaluation.metrics import cluster_accuracy, is_true_name, word_iou


def test_clusters_are_matched_one_to_one_and_no_label_is_wrong():
    truths = ["cat", "cat", "dog", "dog"]
    assert cluster_accuracy(["x", "x", "y", "y"], truths) == 100
    assert cluster_accuracy(["a", "b", "c", "d"], truths) == 50
    assert cluster_accuracy(["x", "x", "x", "x"], truths) == 50
    assert cluster_accuracy(["x", "x", None, None], truths) == 50


def test_words_overlap_regardless_of_case_and_punctuation():
    assert [word_iou(label, "Sea-Turtle") for label in ("sea turtle", "turtle", None)] == [
        100,
        50,
        0,
    ]


def test_a_true_name_may_be_an_alias_or_a_kind_but_not_a_sibling():
    names = ("german shepherd", "dog", "beagle", None)
    assert [is_true_name(name, "Alsatian") for name in names] == [True, True, False, False]
    assert not is_true_name("dog", "hot dog")


@pytest.fixture
def labelled(tmp_path):
    folder = tmp_path / "things"
    folder.mkdir()
    for number, path in enumerate([CAT, MOTORCYCLE, SAMPLES / "motorcycle_right.png"]):
        shutil.copy(path, folder / f"{number}.png")
    listing = (
        "\ufeffImage,Label\r\n0.png,kitchen cat\r\n\r\n1.png,motorcycle\r\n2.png,motorcycle\r\n"
    )
    (folder / "labels.csv").write_text(listing)
    return folder


def test_variants_are_scored_without_touching_the_users_database(whatsit, labelled, tmp_path):
    variants = [f"--variant={name}" for name in ("default", "true-names", "closest-caption")]
    ours, bound, caption, *bands = whatsit(
        "eval", "labels", labelled, *variants, "--bands", "--json"
    ).rows
    assert (ours["set"], ours["cluster_accuracy"], ours["iou"]) == ("things", 100, 83.3)
    assert caption["similarity"] < ours["similarity"] < bound["similarity"] == 100
    assert sum(band["share"] for band in bands if band["variant"] == "default") == pytest.approx(
        100, abs=0.2
    )
    assert not (tmp_path / "home").exists()


def test_a_plain_word_list_is_a_baseline(whatsit, labelled):
    (row,) = whatsit("eval", "labels", labelled, "--variant=word-list", "--json").rows
    assert (row["unlabelled"], row["similarity"] > 40) == (0, True)


def test_the_papers_method_can_be_scored_on_another_corpus(whatsit, labelled, tmp_path):
    (tmp_path / "web.txt").write_text("my kitchen\nour kitchens\nnew Motorcycles\nMotorcycles #4\n")
    options = "--variant=paper", "--variant=paper-filters-1", "--corpus", tmp_path / "web.txt"
    filtered, raw = whatsit("eval", "labels", labelled, *options, "--json").rows
    assert filtered["iou"] >= 66.7 > raw["iou"]


@pytest.mark.parametrize("delimiter", ";\t")
def test_a_listing_is_read_as_spreadsheets_save_it(labelled, delimiter):
    listing = "My birds\nimage|label\n0.png|cat,\xa0tabby\n1.png|none\n"
    (labelled / "labels.csv").write_text(listing.replace("|", delimiter))
    assert [image.truth for image in read_labelled(labelled)] == ["cat, tabby", "none"]


def test_a_wrong_listing_is_refused_by_row(whatsit, labelled):
    (labelled / "labels.csv").write_text("image,label\n0.png,cat\n7.png,dog\n")
    run = whatsit("eval", "labels", labelled)
    assert (run.status, "row 3" in run.err) == (1, True)
