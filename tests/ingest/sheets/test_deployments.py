import zipfile
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.properties import QUICK
from whatsit.domain.errors import InputError
from whatsit.ingest.documents.document import Layout
from whatsit.ingest.sheets.cells import read_date, read_degrees
from whatsit.ingest.sheets.deployments import read_deployments

PLAIN = "site,camera,latitude,longitude,start,end\nÅs,7,59.5,-10.25,2026-03-02,2026-04-15\n"


@pytest.fixture
def read(tmp_path):
    def read(text, day_first=None):
        (tmp_path / "sheet.csv").write_text(text, encoding="utf-8")
        return read_deployments(str(tmp_path / "sheet.csv"), Layout(), day_first)

    return read


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffSurvey 2026;;\r\n\r\nStation;Camera ID;Lat;Long;Start date;End date;Notes\r\n"
        "Ås ;7;59,5;\u221210,25;02.03.2026;15.04.2026;wet\r\n;;;;;;\r\nTotal;;;;;;\r\n",
        "Setup_date\tRetrieval_date\tLocation\tCam\tGPS\n3/2/26\t4/15/26\tÅs\t7\t59.5, -10.25\n",
        "Site name,Camera,Latitude (N),Longitude (W),Deployed,Collected\n"
        'Ås,7,59°30\',10.25,2 Mar 2026,"April 15, 2026"\n',
        "site,camera,lat,lon,start,end\nÅs,7,N 59 30.0,10°15\u203200\u2033 W,46083,46127\n"
        "Else,8,,,2026-03-02,\n",
        "Site,Station,Lat_N,Long_W,Date out,Date in\nÅs,7,59.5,10.25,2026-03-02,2026-04-15",
        "site,cam,Coordinates (lon/lat),from,to\nÅs,7,-10.25 59.5,2026-03-02,2026-04-15",
        PLAIN + PLAIN,
        PLAIN.replace("Ås,", '"Ås" ,'),
    ],
)
def test_a_sheet_reads_the_same_however_it_is_kept(read, text):
    (plain,) = read(PLAIN)
    assert (plain.site, plain.longitude, str(plain.end)) == ("Ås", -10.25, "2026-04-15 23:59:59")
    assert read(text) == [plain]


def test_a_workbook_is_read_with_its_own_dates_and_numbers(read, tmp_path):
    def row(*cells):
        inside = "".join(
            f'<table:table-cell office:value-type="{kind}" office:{value}>'
            f"<text:p>{text}</text:p></table:table-cell>"
            for kind, value, text in cells
        )
        return f"<table:table-row>{inside}</table:table-row>"

    def words(*texts):
        return [("string", f'string-value="{text}"', text) for text in texts]

    numbers = [("float", f'value="{n}"', "") for n in (7, 59.5, -10.25)]
    dates = [("date", f'date-value="{day}"', "") for day in ("2026-03-02", "2026-04-15")]
    rows = row(*words(*PLAIN.split()[0].split(","))) + row(*words("Ås"), *numbers, *dates)
    with zipfile.ZipFile(path := tmp_path / "sheet.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", f'<table:table table:name="a">{rows}</table:table>')
    assert read_deployments(str(path), Layout()) == read(PLAIN)


def test_times_and_outages_have_columns_of_their_own(read):
    (row,) = read(
        "Station,Start date,Start time,End,Problem1_from,Problem1_to\n"
        "A,2026-03-02,2:30 PM,2026-03-06T09:00+01:00,2026-03-03,2026-03-04"
    )
    assert (str(row.start), str(row.end)) == ("2026-03-02 14:30:00", "2026-03-06 09:00:00+01:00")
    assert [day.day for day in row.days] == [2, 5, 6]


@pytest.mark.parametrize("time", ["1200", "12.00", "0.5", "12:00:00"])
def test_a_column_headed_time_belongs_to_the_date_before_it(read, time):
    (row,) = read(f"Site,Start date,Time,End date,Time\nA,2026-03-02,930,2026-03-06,{time}")
    assert (str(row.start), str(row.end)) == ("2026-03-02 09:30:00", "2026-03-06 12:00:00")


def test_a_quotation_mark_that_is_left_open_loses_no_rows(read):
    with pytest.raises(InputError, match="quotation mark is unmatched"):
        read('site,start,end,notes\nA,2026-03-02,2026-04-15,"wet\nB,2026-03-02,2026-04-15,dry\n')


def test_a_date_that_could_be_read_both_ways_needs_an_option(read):
    text = "site,start,end\nA,03/04/2026,05/06/2026"
    with pytest.raises(InputError, match=r"row 2: '03/04/2026' .* --day-first"):
        read(text)
    assert [read(text, first)[0].start.month for first in (True, False)] == [4, 3]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("59.5", "6643200", "row 2: '6643200' is no latitude"),
        ("-10.25", "", "needs both"),
        ("59.5", "59,5", "more cells than the header"),
        ("2026-04-15", "2026-02-15", "before it starts"),
        ("2026-04-15", "April 2026", "no whole date"),
        ("2026-04-15", "2026-04-15 10:00 CST", "several time zones"),
        ("2026-04-15", "2126-04-15", "limit of 20 years"),
        ("04-15\n", "04-15\nÅs,7,59.5,-10.25,2026-04-01,2026-05-01", "rows 2 and 3"),
        ("2026-03-02", "26/03/02", "write the year in full"),
        ("start", "when", "needs the columns site, start and end"),
    ],
)
def test_a_fault_is_named_with_its_row(read, old, new, cause):
    with pytest.raises(InputError, match=cause):
        read(PLAIN.replace(old, new))


@QUICK
@given(st.dates(date(1990, 1, 1), date(2060, 1, 1)), st.booleans())
def test_a_date_survives_being_typed(day, day_first):
    forms = "%Y-%m-%d", "%Y/%m/%d", "%d %b %Y", "%d/%m/%Y" if day_first else "%m/%d/%Y"
    assert {read_date(day.strftime(form), day_first)[0].date() for form in forms} == {day}


@QUICK
@given(st.text("0123456789 .,:/-+°'NSEWT", max_size=14))
def test_any_cell_is_read_or_refused(text):
    with suppress(InputError):
        assert 1970 <= read_date(text, None)[0].year < 2200
    with suppress(InputError):
        assert abs(read_degrees(text, "NS")) <= 90
