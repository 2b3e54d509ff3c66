"""Lines up two translations of one file with their source, and finds where they disagree."""
import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

TOKEN = re.compile(r"""
    (?P<comment> //(?:\\\r?\n|[^\n])* | /\*.*?\*/ )
  | (?P<header>  (?<=include)[ \t]*(?:<[^>\n]*>|"[^"\n]*") )
  | (?P<string>  R"(?P<tag>\w*)\(.*?\)(?P=tag)" | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*' )
  | (?P<code>    \w+ | \s+ | . )
""", re.S | re.X)


@dataclass(frozen=True)
class Token:
    text: str
    kind: str


@dataclass
class Difference:
    """A run of source tokens, which may be empty, and what each tool made of it."""
    line: int
    source: str
    theirs: str
    ours: str
    kind: str  # That of the source's first token.
    before: str  # The source of the statement or directive up to here.
    after: str  # The rest of the source line.


def split_lines(text: str) -> list[list[Token]]:
    lines: list[list[Token]] = [[]]
    for match in TOKEN.finditer(text):
        first, *rest = match[0].split("\n")
        kind = match.lastgroup or "code"
        lines[-1].append(Token(first, kind))
        lines += ([Token(piece, kind)] for piece in rest)
    return [[token for token in line if token.text] for line in lines]


def join(tokens: list[Token]) -> str:
    return "".join(token.text for token in tokens)


def align(source: list[Token], output: list[Token]) -> list[str]:
    """Returns what became of each gap (even index) and each token (odd index) of the source."""
    slots = [""] * (2 * len(source) + 1)
    matcher = SequenceMatcher(None, source, output, autojunk=False)
    only_renames = len(source) == len(output) and all(
        old == new or old.kind != "code" or old.text.isidentifier() and new.text.isidentifier()
        for old, new in zip(source, output))
    opcodes = ([("replace", 0, len(source), 0, len(output))] if only_renames
               else matcher.get_opcodes())
    for _, start, end, first, last in opcodes:
        if end - start == last - first:
            slots[2 * start + 1:2 * end:2] = [token.text for token in output[first:last]]
        else:
            slots[2 * start + (end > start)] = join(output[first:last])
    return slots


def code_before(lines: list[list[Token]], number: int, index: int) -> str:
    tokens = [token for line in lines[max(number - 30, 0):number]
              for token in [*line, Token("\n", "code")]] + lines[number][:index]
    code = join([token if token.kind in ("code", "header") else Token(" ", "code")
                 for token in tokens])
    return code[max(code.rfind(";", 0, -1), code.rfind("{")) + 1:]


def find_differences(source: str, theirs: str, ours: str) -> Iterator[Difference]:
    """All three have the same number of lines."""
    lines = split_lines(source)
    rows = zip(lines, split_lines(theirs), split_lines(ours), strict=True)
    for number, (line, their_line, our_line) in enumerate(rows):
        if join(their_line) == join(our_line):
            continue
        slots = zip(align(line, their_line), align(line, our_line))
        for slot, (their_text, our_text) in enumerate(slots):
            if their_text != our_text:
                token = line[slot // 2] if slot % 2 else Token("", "code")
                yield Difference(number + 1, token.text, their_text, our_text, token.kind,
                                 code_before(lines, number, slot // 2),
                                 join(line[(slot + 1) // 2:]))
