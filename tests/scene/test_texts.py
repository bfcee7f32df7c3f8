import pytest

from whatsit.domain.frames import Box
from whatsit.domain.texts import Text, keys_in
from whatsit.scene.pacing import Pacer
from whatsit.scene.texts import Reading, relative_to, smallest_round, voted, without_clock

PLATE, DOOR = Box(0.3, 0.7, 0.6, 0.8), Box(0.1, 0.2, 0.3, 0.3)


def line(text, top=0.02, left=0.0):
    return Text(text, "text", 0.9, Box(left, top, left + 0.2, top + 0.04))


@pytest.mark.parametrize(
    "clock",
    ["2027-01-01 12:00:01", "01/02/2027 9:41 AM", "2027-01-0112\uff1a00\uff1a01", "23:59:59"],
)
def test_a_clock_goes_with_the_rest_of_its_overlay(clock):
    overlay = [line(clock), line("CAM 1", left=0.7), line("01-01-2027", top=0.07)]
    kept = [
        line("EXP 2027-03-01", 0.5),
        line("Open 9:00-17:00", 0.9),
        line("AB12 CDE", 0.08),
        line("BEST BEFORE 12.03.2027 14:05", 0.4),
        line("MAC 00:15:22:3A:4B:5C", 0.95),
    ]

    assert without_clock(overlay + kept) == kept


def test_a_text_is_on_the_smallest_thing_that_holds_it():
    things = [Box(0, 0, 1, 1), Box(0.2, 0.6, 0.7, 0.9), Box(0.5, 0.7, 0.7, 0.8)]

    assert (smallest_round(PLATE, things), smallest_round(DOOR, things[1:])) == (1, None)


def test_a_misreading_is_outvoted_and_another_line_is_not():
    readings = [
        Reading(1, "A812 CDE", 0.99, PLATE),
        Reading(2, "AB12 CDE", 0.9, PLATE),
        Reading(3, "AB12CDE", 0.9, PLATE),
        Reading(4, "AB12 CDE", 0.9, PLATE),
        Reading(4, "AB12 CDF", 0.9, DOOR),
        Reading(5, "TAXI", 0.9, Box(0.8, 0, 1, 0.1)),
    ]

    assert voted(readings) == [*["AB12 CDE"] * 4, "AB12 CDF", "TAXI"]


def test_a_display_that_changes_keeps_both_texts():
    readings = [Reading(n, "12.5 kg" if n < 3 else "13.5 kg", 0.9, PLATE) for n in range(6)]

    assert voted(readings) == [each.text for each in readings]


def test_a_text_is_matched_by_whole_words():
    assert {"07", "no07"} <= keys_in("No. 07")
    assert "07" in keys_in("FL-07") & keys_in("No.07")
    assert "ab12cde" in keys_in("GB AB12 CDE")
    assert "07" not in keys_in("1072") | keys_in("2027-07-01")


def test_a_track_is_looked_at_ever_less_often_unless_it_grows():
    pacer, looked = Pacer(), []
    for number in range(200):
        pacer.begin(number / 2, number)
        looked += [number] if pacer.is_due(1, "read", 0.1 if number < 100 else 0.2) else []

    assert looked == [0, 1, 3, 7, 15, 31, 63, 100]
    assert not pacer.continues_with(99.5, 199)


def test_sure_readings_of_other_texts_are_not_outvoted():
    readings = [Reading(n, "PALLET 1041", 0.99, PLATE) for n in (1, 2)] + [
        Reading(3, "PALLET 1042", 0.99, DOOR)
    ]
    minutes = [Reading(n, f"10:0{n} PM", 0.99, PLATE) for n in range(3)]

    assert all(voted(each) == [x.text for x in each] for each in (readings, minutes))


def test_digits_that_keep_changing_in_an_overlay_are_stored_twice():
    pacer, stored = Pacer(), []
    for number in range(400):
        pacer.begin(4 * number, number)
        texts = line(f"Wed 10.{number:04}"), line(f"SN {number:04}", top=0.5)
        stored.append([pacer.must_store(each, None, None) for each in texts])

    assert [*map(sum, zip(*stored, strict=True))] == [2, 400]


def test_a_sign_does_not_belong_to_what_passes_behind_it():
    pacer, sign = Pacer(), line("BAY 07", top=0.5, left=0.4)
    pacer.begin(0, 1)
    box = Box(0.1, 0.3, 0.6, 0.8)
    assert pacer.is_on(sign, 1, box)
    pacer.must_store(sign, 1, relative_to(sign.box, box))
    pacer.lesson_of(1, [9])

    assert not pacer.is_on(sign, 1, Box(0.35, 0.3, 0.85, 0.8))
    assert pacer.lesson_of(1, []) is None
