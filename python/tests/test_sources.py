"""What can be given to `extract`, and what happens to what cannot be read."""

import datetime
import shutil
from pathlib import Path
from typing import Any

import pandas
import polars
import pyarrow
import pytest
from harness import BRIDGE, CHEESE, FERRY

import firsthand

ROWS = {"id": [7, 8], "Body": [FERRY, CHEESE], "published": [datetime.date(2024, 3, 14), None], "x": [0.5, None]}


def field(name: str, *sources: Any, **options: Any) -> list[Any]:
    return [dict(article)[name] for article in firsthand.extract(*sources, **options)]


def test_a_statement_counts_code_points() -> None:
    (article,) = firsthand.extract("🚢 Café news.\n" + FERRY)
    ((start, end),) = article["statements"][0]["cue"]
    assert article["text"][start:end] == "said"


def test_sources_of_every_kind_keep_their_order() -> None:
    first, second, *_ = sorted(BRIDGE.iterdir())
    sources = [FERRY, str(first), {"text": CHEESE}, (item for item in [CHEESE, second, FERRY])]
    assert field("file", *sources) == ["list", str(first), "list", "list", str(second), "list"]


@pytest.mark.parametrize("library", [pandas.DataFrame, polars.DataFrame, polars.LazyFrame, pyarrow.table])
def test_a_frame_gives_an_article_for_each_row(library: Any) -> None:
    found = [(article["id"], article["text"], article["date"]) for article in firsthand.extract(library(ROWS))]
    assert found == [("7", FERRY, "2024-03-14"), ("8", CHEESE, None)]


def test_pandas_has_its_own_ways_to_hold_a_day_an_id_and_nothing() -> None:
    frame = pandas.DataFrame(ROWS).set_index("id")
    frame["published"] = pandas.to_datetime(frame["published"])
    frame["outlet"] = pandas.array([None, "Dairy News"], "string")
    frame[0] = [b"\xff", pandas.Timedelta(1)]
    found = [(article["id"], article["date"], article["outlet"]) for article in firsthand.extract(frame)]
    assert found == [("7", "2024-03-14", None), ("8", None, "Dairy News")]
    assert field("text", frame["Body"]) == [FERRY, CHEESE]


def test_columns_and_dates_can_be_explained() -> None:
    rows = [{"prose": FERRY, "date": "01/02/2024"}]
    assert field("date", rows, columns={"text": "prose"}, date_order="month-first") == ["2024-01-02"]
    assert field("date", [*rows, {"prose": CHEESE, "date": "14/02/2024"}], columns={"text": "prose"})[0] == "2024-02-01"
    with pytest.warns(firsthand.ReadWarning, match='date_order="day-first"'):
        assert field("date", rows, columns={"text": "prose"}) == [None]
    with pytest.raises(firsthand.ReadError, match=r'columns=\{"text": NAME\}'):
        firsthand.extract(rows)


def test_a_string_in_a_collection_is_never_opened() -> None:
    name = str(min(BRIDGE.iterdir()))
    with pytest.warns(firsthand.ReadWarning, match="taken as an article's text"):
        assert field("text", [name]) == [name]


def test_what_cannot_be_read_is_listed_and_the_rest_is_kept(tmp_path: Path) -> None:
    shutil.copy(min(BRIDGE.iterdir()), tmp_path)
    (tmp_path / "empty.txt").touch()
    with pytest.warns(firsthand.ReadWarning, match=r"empty.txt: the file is empty.*1 more in \.unread") as caught:
        brief = firsthand.brief(tmp_path, [{"title": "No text"}, FERRY + " \ud800"])
    assert caught[0].filename == __file__
    assert (len(brief.articles), len(brief.unread)) == (2, 2)
    assert brief.unread[1].startswith("list, record 1:")
    with pytest.raises(firsthand.ReadError, match=r"empty\.txt"):
        firsthand.brief(tmp_path, strict=True)


@pytest.mark.parametrize(
    ("source", "options", "error", "message"),
    [
        ("clippings/", {}, FileNotFoundError, "clippings/"),
        ("Nexis export.docx", {}, FileNotFoundError, "Nexis export"),
        (Path("-"), {}, FileNotFoundError, "-"),
        (42, {}, TypeError, "from int"),
        (FERRY.encode(), {}, TypeError, "from bytes"),
        (FERRY, {"colums": {}}, TypeError, "colums"),
        (FERRY, {"columns": {"body": "x"}}, ValueError, "choose from id, text"),
        (FERRY, {"date_order": "british"}, ValueError, "day-first"),
        (FERRY, {"encoding": "klingon"}, ValueError, "klingon"),
    ],
)
def test_a_mistake_is_an_ordinary_exception(source: Any, options: Any, error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        firsthand.extract(source, **options)
