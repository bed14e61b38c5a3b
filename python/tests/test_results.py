"""Results are those of the command, as plain objects and as tables."""

import io
import json
import pickle
from html.parser import HTMLParser
from pathlib import Path
from typing import Any, get_args

import polars
import pytest
from harness import BRIDGE, FERRY, command

import firsthand
from firsthand import records
from firsthand._brief import TableName


def test_extract_is_that_of_the_command() -> None:
    printed = [json.loads(line) for line in command("extract", BRIDGE).splitlines()]
    extraction = firsthand.extract(BRIDGE)
    assert list(extraction) == printed
    assert (extraction[-1], extraction[2:4]) == (printed[-1], printed[2:4])


def test_a_brief_is_that_of_the_command(bridge: firsthand.Brief, tmp_path: Path) -> None:
    assert bridge.to_dict() == json.loads(command("brief", BRIDGE, "--json"))
    command("brief", BRIDGE, "--html", tmp_path / "report.html")
    assert bridge.to_html() == (tmp_path / "report.html").read_text()


def test_extracted_articles_are_not_analysed_again(bridge: firsthand.Brief) -> None:
    assert firsthand.brief(firsthand.extract(BRIDGE)).to_dict() == bridge.to_dict()
    (article,) = firsthand.extract(FERRY)
    article["statements"][0]["speaker"]["name"] = "Put Right"
    assert firsthand.brief(article).articles[0]["statements"][0]["speaker"]["name"] == "Put Right"


@pytest.mark.parametrize("name", ["statements", "claims", "links"])
def test_a_table_is_that_of_the_command(bridge: firsthand.Brief, name: TableName) -> None:
    exported = polars.read_parquet(io.BytesIO(command("export", BRIDGE, "--table", name, "--format", "parquet")))
    table = bridge.table(name)
    assert len(table) > 0
    assert table.to_polars().schema == exported.schema
    assert list(table) == table.to_polars().to_dicts() == table.to_pandas().to_dict("records") == exported.to_dicts()


def test_an_empty_table_has_the_types_of_a_full_one(bridge: firsthand.Brief) -> None:
    nothing = firsthand.brief([])
    for name in get_args(TableName):
        assert len(nothing.table(name)) == 0
        assert nothing.table(name).to_pandas().dtypes.equals(bridge.table(name).to_pandas().dtypes)
        assert nothing.table(name).to_arrow().schema == bridge.table(name).to_arrow().schema
    with pytest.raises(ValueError, match=f"choose from {', '.join(get_args(TableName))}$"):
        nothing.table("quotes")  # type: ignore[arg-type]


def test_extracted_statements_are_the_traced_ones_without_the_tracing(bridge: firsthand.Brief) -> None:
    table = firsthand.extract(BRIDGE).table()
    assert "claim_id" not in table.columns
    rows = sorted(table, key=lambda row: row["article"])
    assert rows == bridge.table("statements").to_polars().select(table.columns).to_dicts()


def test_articles_that_share_an_id_keep_their_own_passages() -> None:
    texts = [FERRY, FERRY.replace("Monday", "Friday")]
    rows = firsthand.extract({"id": "x", "text": text} for text in texts).table()
    assert [("Monday" in row["passage"], row["article"]) for row in rows] == [(True, "x"), (False, "x")]


def test_a_claim_leads_to_its_words(bridge: firsthand.Brief) -> None:
    claim, *_ = bridge.claims_about("the bridge failed an inspection")
    assert "inspection" in bridge.quote(claim["wording"])
    assert bridge.claims_about("cheddar thieves") == []


def test_records_have_the_keys_that_their_types_declare(bridge: firsthand.Brief) -> None:
    (article,) = firsthand.extract(FERRY)
    traced, claim = max(bridge.articles, key=lambda article: len(article["statements"])), bridge.claims[0]
    examples: dict[Any, Any] = {
        records.Article: article,
        records.Statement: article["statements"][0],
        records.Speaker: article["statements"][0]["speaker"],
        records.TracedArticle: traced,
        records.TracedStatement: traced["statements"][0],
        records.Story: bridge.stories[0],
        records.Claim: claim,
        records.Position: claim["positions"][0],
        records.Passage: claim["wording"],
        records.Voice: bridge.voices[0],
        records.Link: bridge.links[0],
    }
    for kind, example in examples.items():
        assert example.keys() - kind.__optional_keys__ == kind.__required_keys__, f"update records.{kind.__name__}"


def test_results_can_be_pickled(bridge: firsthand.Brief) -> None:
    extraction = firsthand.extract(FERRY)
    assert list(pickle.loads(pickle.dumps(extraction))) == list(extraction)
    assert pickle.loads(pickle.dumps(bridge)).to_dict() == bridge.to_dict()


class Shown(HTMLParser):
    """What a notebook would make of a brief."""

    def __init__(self, brief: firsthand.Brief) -> None:
        super().__init__()
        self.tags: list[str] = []
        self.text = ""
        self.feed(brief._repr_html_())

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.tags.append(tag)

    def handle_data(self, data: str) -> None:
        self.text += data


def test_a_notebook_shows_the_leading_claim(bridge: firsthand.Brief) -> None:
    assert bridge.claims[0]["text"] in Shown(bridge).text
    assert "No articles" in Shown(firsthand.brief([])).text


def test_a_notebook_shows_markup_as_text() -> None:
    markup = "<img src=x>"
    shown = Shown(firsthand.brief({"text": FERRY.replace("off", markup), "title": markup, "outlet": markup}))
    assert markup in shown.text
    assert "img" not in shown.tags


def test_a_notebook_shows_only_the_largest_stories() -> None:
    shown = Shown(firsthand.brief([f"w{number}x" for number in range(30)]))
    assert shown.tags.count("h3") == 8
    assert "22 smaller stories" in shown.text
