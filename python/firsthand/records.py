"""The types of the dicts that Firsthand gives. They are the objects of its JSON, which the manual explains.

Offsets count code points, so `article["text"][start:end]` gives the words.
"""

from typing import Any, Literal, TypeAlias, TypedDict

Act: TypeAlias = Literal["says", "confirms", "denies", "declines", "doubts", "thinks"]
Naming: TypeAlias = Literal["named", "unnamed", "organisation", "document", "outlet", "unknown"]
Stance: TypeAlias = Literal["asserts", "denies", "declines", "doubts"]


class Span(TypedDict):
    start: int
    end: int


class Passage(Span):
    article: str


class Speaker(TypedDict):
    name: str | None
    naming: Naming
    confidential: bool
    description: str | None
    speaks_for: str | None
    number: int
    confidence: float


class Statement(TypedDict):
    source: list[list[int]]
    cue: list[list[int]]
    content: list[list[int]]
    within: int | None
    form: Literal["direct", "indirect", "mixed"]
    act: Act
    hedged: bool
    speaker: Speaker
    via: str | None
    confidence: float


class TracedStatement(Statement):
    number: int
    claim: str | None
    stance: Stance | None
    voice: str | None
    confirmed_by: list[int]


class _WithColumns(TypedDict, total=False):
    columns: dict[str, str]


class _Analysed(_WithColumns):
    firsthand: dict[str, Any]
    id: str
    file: str
    title: str | None
    outlet: str | None
    date: str | None
    url: str | None
    authors: list[str]
    language: str | None
    ocr: bool
    text: str
    hyperlinks: list[dict[str, Any]]
    outlet_from_text: bool
    names: list[dict[str, Any]]
    times: list[dict[str, Any]]
    credits: list[dict[str, Any]]
    own_reporting: list[Span]


class Article(_Analysed):
    statements: list[Statement]


class _Renamed(TypedDict, total=False):
    given_id: str


class TracedArticle(_Analysed, _Renamed):
    statements: list[TracedStatement]
    not_before: str | None
    story: str
    reporting: Literal["own", "relays", "unclear"]
    duplicate_of: str | None
    superseded: bool
    copy_of: str | None
    rejected: list[Span]
    confirmed_by: list[int]


class Story(TypedDict):
    id: str
    title: str
    articles: list[str]
    circular: list[list[str]]
    judged: bool


class Position(TypedDict):
    voice: str | None
    stance: Stance
    standing: str
    basis: Literal["took_part", "record", "briefed", "none_shown"] | None
    confirms: bool
    hedged: bool
    passages: list[Passage]
    articles: list[str]
    left_out_by: list[str]


class Claim(TypedDict):
    id: str
    story: str
    text: str
    wording: Passage
    kept: bool
    origins: list[int]
    reason: str
    articles: list[str]
    own_reports: list[str]
    unsourced: bool
    contested: bool
    positions: list[Position]
    narrated: list[Passage]
    may_answer: list[Passage]
    mentions: list[Passage]
    confirmed_by: list[int]


class Voice(TypedDict):
    id: str
    story: str
    name: str | None
    description: str | None
    naming: Naming
    confidential: bool
    speaks_for: str | None
    party: str
    via: str | None
    articles: list[str]
    apart_from: list[str]
    confirmed_by: list[int]


Link = TypedDict(
    "Link",
    {
        "from": str,
        "to": str,
        "kind": Literal["copies", "cites", "retells", "shares_source"],
        "directed": bool,
        "reason": str,
        "evidence": list[dict[str, Span | None]],
        "confirmed_by": list[int],
    },
)
