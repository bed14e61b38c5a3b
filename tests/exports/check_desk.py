"""Holds Word's comments and the reading of scans against other programs. It needs Tesseract.

pip install -r tests/exports/requirements.txt
python tests/exports/check_desk.py target/debug/firsthand
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import docx
from PIL import Image, ImageDraw, ImageFont

BRIDGE = Path(__file__).resolve().parents[2] / "examples" / "bridge"
NOTICE = "The north pier will close for repairs on Monday.\nWalkers should use the path along the sea wall."


def check_comments(binary: Path, folder: Path) -> None:
    draft = docx.Document()
    draft.add_paragraph("The bridge opened in 1968.")
    misquoted = draft.add_paragraph("“We would close it within the ")
    misquoted.add_run("week").bold = True
    misquoted.add_run(" if it were not,” said Tomas Reyl & smiled.")
    draft.add_comment(draft.paragraphs[0].runs[0], "Is this the right year?", author="Ines")
    draft.save(str(folder / "draft.docx"))
    command: list[str | Path] = [binary, "check", folder / "draft.docx", BRIDGE, "--docx", folder / "copy.docx"]
    assert subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode == 3

    copy = docx.Document(str(folder / "copy.docx"))
    assert [it.text for it in copy.paragraphs] == [it.text for it in draft.paragraphs]
    assert [run.text for run in copy.paragraphs[1].runs if run.bold] == ["week"]
    own, ours, *_ = copy.comments
    assert own.author == "Ines"
    assert "“week” for “hour”" in ours.text
    assert "Daily Ledger" in ours.text


def check_scans(binary: Path, folder: Path) -> None:
    page = Image.new("RGB", (1600, 400), "white")
    ImageDraw.Draw(page).multiline_text((80, 80), NOTICE, "black", ImageFont.load_default(48), spacing=24)
    for name in ["notice.png", "notice.jpg", "notice.tif", "notice.pdf"]:
        page.save(folder / name)
        article = json.loads(subprocess.run([binary, "extract", folder / name], capture_output=True, check=True).stdout)
        assert article["ocr"]
        assert article["text"].split() == NOTICE.split(), article["text"]


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        for check in [check_comments, check_scans]:
            check(Path(sys.argv[1]).resolve(), Path(folder))
            print("ok", check.__name__.removeprefix("check_"))


if __name__ == "__main__":
    main()
