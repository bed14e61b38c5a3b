"""A case is shared with the command."""

import json
from pathlib import Path

import pytest
from harness import BRIDGE, FERRY, command

import firsthand


def test_a_case_is_opened_with_its_corrections(tmp_path: Path) -> None:
    path = tmp_path / "bridge.firsthand"
    command("add", path, BRIDGE)
    case = firsthand.open_case(path)
    hit = case.search("inspection")["statements"][0]
    before = len(case.brief().table("statements"))
    command("correct", path, "reject", f"{hit['article']}:{hit['statement']}", "--author", "Test")
    assert len(case.brief().table("statements")) < before
    assert firsthand.brief(str(path)).to_dict() == json.loads(command("brief", path, "--json"))


def test_articles_are_added_once_and_can_be_searched(tmp_path: Path) -> None:
    case = firsthand.open_case(tmp_path / "new.firsthand", create=True)
    sources = (min(BRIDGE.iterdir()), [FERRY])
    assert [(added.new, added.held) for added in (case.add(*sources), case.add(*sources))] == [(2, 0), (0, 2)]
    assert case.articles()[1]["text"] == FERRY
    assert case.search(speaker="Brill", naming="named")["statement_count"] == 1
    assert case.search(speaker="Brill", act="denies")["statement_count"] == 0
    with pytest.raises(ValueError, match="shouts"):
        case.search(act="shouts")  # type: ignore[arg-type]


def test_what_is_not_a_case_is_refused_and_left_alone(tmp_path: Path) -> None:
    with pytest.raises(FileNotFoundError):
        firsthand.open_case(tmp_path / "missing.firsthand")
    (tmp_path / "notes.txt").write_text(FERRY)
    with pytest.raises(ValueError, match="not a Firsthand case"):
        firsthand.open_case(tmp_path / "notes.txt", create=True)
    assert [file.read_text() for file in tmp_path.iterdir()] == [FERRY]


def test_a_claim_is_asked_and_kept(tmp_path: Path) -> None:
    case = firsthand.open_case(tmp_path / "new.firsthand", create=True)
    case.add([FERRY])
    traced, claim = case.brief(claims=False), "A ferry ran aground near Quillhaven"
    assert traced.claims == []
    assert [(it["text"], it["origins"]) for it in traced.claims_about(claim)] == [(claim, [1, 1])]
    assert case.keep(claim, author="Test") == 1
    assert [(it["text"], it["kept"]) for it in case.brief().claims] == [(claim, True)]
