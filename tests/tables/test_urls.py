"""A URL keeps its server and loses its secrets. Nothing here connects."""

import pytest
from servers import required

import srl
from srl.cli.passwords import without_passwords
from srl.problem.tables.sources import is_url, without_password


@pytest.mark.parametrize(
    ("url", "user", "password"),
    [
        ("postgresql://127.0.0.1:5432/shop?user=ann@corp", "ann@corp", None),
        ("postgresql://127.0.0.1:5432?user=ann@corp&password=a@b", "ann@corp", "a@b"),
        ("postgresql://ann:a@b:#c@127.0.0.1:5432/shop?application_name=x@y", "ann", "a@b:#c"),
    ],
)
def test_libpq_finds_the_same_server_in_a_url_without_its_password(url, user, password):
    address, found = without_password(url)
    parts = required("psycopg.conninfo").conninfo_to_dict(address)
    assert (parts["host"], parts["port"], parts["user"], found) == ("127.0.0.1", "5432", user, password)
    assert "password" not in parts


@pytest.mark.parametrize(
    "source",
    [
        "postgresql://127.0.0.1/shop?sslpassword=s3cret",
        "postgresql://ann:s3cret/x@127.0.0.1/shop",
        "postgresql://ann:s3cret?x@127.0.0.1/shop",
        "host=127.0.0.1 password=s3cret",
    ],
)
def test_a_secret_that_cannot_be_taken_out_is_refused_and_not_repeated(source):
    assert is_url(source)
    with pytest.raises(srl.SrlError) as error, without_passwords([f"--test={source}"]):
        pass
    assert "s3cret" not in str(error.value)


def test_only_urls_change_on_a_command_line():
    clause = "p(A) :- link(A,'http://a:b@c')"
    with without_passwords([clause, "--test=postgresql://ann:s3cret@/shop"]) as shown:
        assert shown == [clause, "--test=postgresql://ann@/shop"]
