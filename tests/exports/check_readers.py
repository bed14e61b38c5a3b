"""Reads every export back with the library that its users would read it with.

Run it with:

    pip install -r tests/exports/requirements.txt
    python tests/exports/check_readers.py target/debug/firsthand
"""

import csv
import io
import json
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import networkx
import openpyxl
import pyarrow.parquet
from followthemoney import model

HERE = Path(__file__).resolve().parent
INPUTS = [HERE.parents[1] / "examples" / "bridge", HERE / "awkward.jsonl"]
TABLES = ["statements", "claims", "sources", "timeline", "cast", "articles", "links", "changes", "notes"]
FORMULA = '=HYPERLINK("https://trap.example","Open")'


def run(*command: str | Path) -> bytes:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


@dataclass
class Pile:
    """The invented articles, analysed once, and their brief to hold each export against."""

    binary: Path
    folder: Path

    def __post_init__(self) -> None:
        self.extracted = self.folder / "articles.jsonl"
        self.extracted.write_bytes(run(self.binary, "extract", *INPUTS))
        self.brief = json.loads(run(self.binary, "brief", self.extracted, "--json"))
        self.articles = {article["id"]: article for article in self.brief["articles"]}

    def export(self, name: str, *options: str) -> Path:
        run(self.binary, "export", self.extracted, "--output", self.folder / name, *options)
        return self.folder / name

    def rows(self, table: str) -> list[dict[str, Any]]:
        return pyarrow.parquet.read_table(self.export(f"{table}.parquet", "--table", table)).to_pylist()


def check_parquet(pile: Pile) -> None:
    for table in ["statements", "claims", "sources", "timeline", "cast", "changes"]:
        rows = pile.rows(table)
        assert rows, table
        for row in rows:
            assert row["passage"] == pile.articles[row["article"]]["text"][row["start"] : row["end"]], row
    assert len(pile.rows("statements")) == sum(len(article["statements"]) for article in pile.articles.values())
    origins = {row["claim_id"]: [row["fewest_origins"], row["most_origins"]] for row in pile.rows("claims")}
    assert origins == {claim["id"]: claim["origins"] for claim in pile.brief["claims"]}
    schema = pyarrow.parquet.read_schema(pile.folder / "statements.parquet")
    assert [str(schema.field(name).type) for name in ["confirmed_by", "start", "hedged"]] == ["string", "int64", "bool"]


def check_xlsx(pile: Pile) -> None:
    workbook = openpyxl.load_workbook(pile.export("all.xlsx"))
    assert workbook.sheetnames == TABLES
    for sheet in workbook:
        assert all(cell.data_type != "f" for row in sheet.iter_rows() for cell in row), sheet.title
        heading, *rows = sheet.values
        for row, expected in zip(rows, pile.rows(sheet.title), strict=True):
            assert list(heading) == list(expected)
            for value, wanted in zip(row, expected.values(), strict=True):
                # openpyxl does not undo the _x001B_ by which a workbook holds a control character.
                assert value == wanted or not wanted.isprintable(), (value, wanted)
    assert any(FORMULA in row for row in workbook["articles"].values)


def check_csv(pile: Pile) -> None:
    for table in TABLES:
        text = pile.export(f"{table}.csv", "--table", table).read_text(encoding="utf-8")
        rows = list(csv.DictReader(io.StringIO(text)))
        assert [list(row) for row in rows] == [list(row) for row in pile.rows(table)], table
        assert not any(cell.lstrip().startswith(("=", "+", "-", "@")) for row in rows for cell in row.values()), table


def check_graphml(pile: Pile) -> None:
    graph = networkx.read_graphml(pile.export("lineage.graphml"), force_multigraph=True)
    articles = networkx.get_node_attributes(graph, "article")
    assert graph.is_directed()
    assert set(articles.values()) == set(pile.articles)
    edges = [(articles[a], articles[b], edge["kind"]) for a, b, edge in graph.edges(data=True) if b in articles]
    assert edges
    assert sorted(edges) == sorted((link["from"], link["to"], link["kind"]) for link in pile.brief["links"])
    missing = [node["outlet"] for _, node in graph.nodes(data=True) if node["missing"] is True]
    assert missing == [report["outlet"] for report in pile.brief["missing"]]


def check_annotations(pile: Pile) -> None:
    collection = json.loads(pile.export("statements.jsonld").read_bytes())
    assert collection["@context"] == "http://www.w3.org/ns/anno.jsonld"
    positions = 0
    for item, row in zip(collection["first"]["items"], pile.rows("statements"), strict=True):
        text = pile.articles[row["article"]]["text"]
        quotation, *others = item["target"]["selector"]
        assert text.index(quotation["prefix"] + quotation["exact"]) + len(quotation["prefix"]) == row["start"]
        assert all(text[position["start"] : position["end"]] == quotation["exact"] for position in others)
        positions += len(others)
    assert positions


def entities_in(lines: bytes) -> dict[str, Any]:
    entities = map(json.loads, lines.splitlines())
    return {
        entity["id"]: (entity["schema"], {name: sorted(values) for name, values in entity["properties"].items()})
        for entity in entities
    }


def check_follow_the_money(pile: Pile) -> None:
    path = pile.export("entities.ijson")
    written = entities_in(path.read_bytes())
    # `ftm validate` drops what it does not like and still succeeds.
    validated = entities_in(run(Path(sys.executable).with_name("ftm"), "validate", "--infile", path))
    for key, entity in written.items():
        assert validated.get(key) == entity, (entity, validated.get(key))

    for name, properties in written.values():
        schema = model.get(name)
        assert schema is not None
        schema.validate({"properties": properties})
        for prop in (schema.properties[key] for key in properties if schema.properties[key].range):
            assert all(model[written[other][0]].is_a(prop.range) for other in properties[prop.name]), prop

    people = {properties["name"][0] for name, properties in written.values() if name == "Person"}
    unnamed = {voice["description"] for voice in pile.brief["voices"] if voice["name"] is None}
    assert "Tomas Reyl" in people
    assert unnamed
    assert not people & unnamed


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        pile = Pile(Path(sys.argv[1]).resolve(), Path(folder))
        for check in [check_parquet, check_xlsx, check_csv, check_graphml, check_annotations, check_follow_the_money]:
            check(pile)
            print("ok", check.__name__.removeprefix("check_"))


if __name__ == "__main__":
    main()
