"""CSV as spreadsheets save it reads as the clean file does, or is refused with the setting that mends it."""

import pytest
from shop import facts

import srl

COLUMNS = {
    "id": ["1", "2", "3"],
    "price": ["1.5", "1234.25", ""],
    "day": ["2020-02-01", "2020-02-13", "2020-03-04"],
    "kind": ["Zoë", "b", "NA"],
    "sold": ["yes", "no", "yes"],
}


def text(separator=",", **columns):
    return "".join(separator.join(row) + "\n" for row in [COLUMNS, *zip(*(COLUMNS | columns).values(), strict=True)])


def read(folder, contents, **reader):
    (folder / "sales.csv").write_bytes(contents if isinstance(contents, bytes) else contents.encode())
    return srl.from_tables(folder, "sales.sold", reader=reader)


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    return read(tmp_path_factory.mktemp("clean"), text())


def test_the_clean_file_has_the_right_facts(clean):
    found = facts(clean)
    assert found["sales_price/2"] == ["[1, 1.5]", "[2, 1234.25]"]
    assert found["sales_kind/2"] == ["[1, 'Zoë']", "[2, 'b']", "[3, 'NA']"]
    assert found["sales_day/2"][0].startswith("[1, 2020.08")
    assert "sales_sold/2" not in found


@pytest.mark.parametrize(
    ("contents", "note"),
    [
        (text("\t"), ""),
        ("\ufeff" + text("|").replace("\n", "\r\n").rstrip(), ""),
        (text(", ").replace("\n", "\n \n,,,,\r\n"), ""),
        (text().replace("\n", ",,\n"), ""),
        ("Sales report,,,,\n,,,,\n" + text(), "took 'Sales report' for a title, and line 3 for the header"),
        ("Sales, by day\n" + text(";", price=["1,5", "1.234,25", ""]), "read price with decimal=,"),
        (text(price=["1.5", '"1,234.25"', "?"]), "read '?' in price as missing"),
        (text(day=["01/02/2020", "13/02/2020", "04/03/2020"]), "date_format=%d/%m/%Y"),
        (text(day=["2/1/2020 0:00", "2/13/2020 0:00", "3/4/2020 0:00"]), "date_format=%m/%d/%Y"),
        (text(day=["1 Feb 2020", "13 Feb 2020", "4 Mar 2020"]), "date_format=%d %b %Y"),
    ],
)
def test_a_variant_reads_as_the_clean_file_and_says_what_was_guessed(clean, tmp_path, contents, note):
    problem = read(tmp_path, contents)
    assert facts(problem) == facts(clean)
    assert problem.labels.tolist() == clean.labels.tolist()
    assert note in "\n".join(problem.notes)


@pytest.mark.parametrize(
    ("contents", "message", "setting"),
    [
        (text().encode("cp1252"), "is not utf-8 text.*encoding=", {"encoding": "cp1252"}),
        (text().encode("utf-16"), "is not utf-8 text.*encoding=", {"encoding": "utf-16"}),
        ("Sales,of,2020,by,Sales\n" + text(), "two columns are named.*skip=N", {"skip": 1}),
    ],
)
def test_a_refusal_names_the_setting_that_mends_it(clean, tmp_path, contents, message, setting):
    with pytest.raises(srl.SrlError, match=message):
        read(tmp_path, contents)
    assert facts(read(tmp_path, contents, **setting)) == facts(clean)


def test_dates_and_numbers_with_two_readings_are_not_guessed(tmp_path):
    dates = text(day=["01/02/2020", "02/02/2020", "03/02/2020"])
    with pytest.raises(srl.SrlError, match=r"'01/02/2020' in column day.*date_format=%d/%m/%Y.*date_format=%m/%d/%Y"):
        read(tmp_path, dates)
    assert facts(read(tmp_path, dates, date_format="%m/%d/%Y"))["sales_day/2"][0].startswith("[1, 2020.00")
    numbers = text(";", price=["1,234", "5,678", "9"])
    with pytest.raises(srl.SrlError, match=r"'1,234' in column price.*decimal="):
        read(tmp_path, numbers)
    with pytest.raises(srl.SrlError, match="more than one reading"):
        read(tmp_path, text(price=['"1,234"', "5", "6"]))
    assert facts(read(tmp_path, text(price=["1.234", "5", "6"])))["sales_price/2"][0] == "[1, 1.234]"
    assert facts(read(tmp_path, numbers, decimal=","))["sales_price/2"][0] == "[1, 1.234]"


def test_a_word_among_numbers_is_refused_until_it_is_explained(tmp_path):
    rows = "".join(f"{n / 2},{n % 2}\n" for n in range(30))
    with pytest.raises(srl.SrlError, match=r"price should hold numbers, but has 'unknown'.*nulls=unknown"):
        read(tmp_path, f"price,sold\n{rows}unknown,1\n")
    assert len(facts(read(tmp_path, f"price,sold\n{rows}unknown,1\n", nulls="unknown"))["sales_price/2"]) == 30
    assert len(read(tmp_path, f"price,sold\neuros,flag\n{rows}", header_rows=2).labels) == 30


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        (text() + "4,1,5,2020-01-01,b,no\n", "sales.csv: .*Line: 5 .*Columns: 5 Found: 6"),
        (text() + "4,1\n", "sales.csv: .*Line: 5 .*Columns: 5 Found: 2"),
        (text().partition("\n")[2], "numbers where the names of columns should be"),
        ("", "has no header"),
    ],
)
def test_a_malformed_file_is_refused_at_its_line(tmp_path, contents, message):
    with pytest.raises(srl.SrlError, match=message):
        read(tmp_path, contents)


def test_codes_stay_text_and_amounts_with_units_are_remarked_on(tmp_path):
    problem = read(tmp_path, text(kind=["007", "008", "007"], price=["5%", "6%", "7%"]))
    assert facts(problem)["sales_kind/2"][0] == "[1, '007']"
    assert "price has text like '5%'" in problem.notes[0]


def test_a_code_with_a_leading_zero_keeps_its_column_text(tmp_path):
    problem = read(tmp_path, "zip,sold\n02134,1\n" + "".join(f"{10000 + n},0\n" for n in [0, *range(20)]))
    assert facts(problem)["sales_zip/2"][:2] == ["[1, '02134']", "[10, '10007']"]
    assert not problem.notes


@pytest.mark.parametrize(
    ("cells", "note"),
    [
        (["Jan-24", "Feb-24"], "has text like 'Jan-24'"),
        (["12.50 USD", "3 USD"], "has text like '12.50 USD'"),
        ([*"1234", *["unknown"] * 6], "If 'unknown' marks a missing value"),
    ],
)
def test_measures_that_become_categories_are_remarked_on(tmp_path, cells, note):
    problem = read(tmp_path, "sold,x\n" + "".join(f"{n % 2},{cell}\n" for n, cell in enumerate(cells)))
    assert note in problem.notes[0]


def test_the_separator_is_the_one_that_fits_and_two_are_refused(tmp_path):
    assert "sales_tags_a_b/2" in facts(read(tmp_path, "id,tags (a;b),sold\n1,a;b,x\n2,c;d,z\n"))
    assert "sales_x/2" in facts(read(tmp_path, "x;sold\n1,5;2,5\n3,5;4,5\n"))
    titled = "Sales, March\nid;price, EUR;sold\n1;2,5;x\n2;3,5;z\n"
    with pytest.raises(srl.SrlError, match="'separator=,' or 'separator=;'"):
        read(tmp_path, titled)
    assert facts(read(tmp_path, titled, separator=";"))["sales_price_eur/2"] == ["[1, 2.5]", "[2, 3.5]"]


def reread(folder, training, new):
    """The facts of a new file, to a model that was saved from another."""
    problem = read(folder, training)
    srl.RelationalClassifier(problem, learner="lr").fit(problem.examples, problem.labels).save(folder / "model")
    (folder / "sales.csv").write_text(new)
    return facts(srl.load_model(folder / "model", folder).problem)


def test_a_model_reads_an_open_spelling_as_in_training_and_a_plain_one_as_it_is(clean, tmp_path):
    training = text(";", price=["1,5", "1.234,25", ""], day=["01/02/2020", "13/02/2020", "04/03/2020"])
    found = reread(tmp_path, training, "id,price,day,kind\n1,4.500,01/02/2020,b\n")
    assert (found["sales_price/2"], found["sales_day/2"]) == (["[1, 4500]"], facts(clean)["sales_day/2"][:1])
    assert reread(tmp_path, training, text()) == facts(clean)


def test_a_mark_among_identifiers_is_missing_to_a_model_too(tmp_path):
    training = "id,store_id,sold\n1,?,yes\n2,7,no\n3,8.0,no\n"
    assert reread(tmp_path, training, training)["sales_store_id/2"] == ["[2, '7']", "[3, '8']"]
    assert reread(tmp_path, training, "id,store_id\n1,?\n")["sales_store_id/2"] == []
