"""The few pieces of LLVM's textual IR that the simulator reads."""
import re

NAME = r'(?:"[^"]+"|[\w.$-]+)'
FUNCTION = re.compile(rf"^define [^@\n]*@({NAME})\([^\n]*\{{\n.*?^\}}", re.M | re.S)


def split_list(text: str) -> list[str]:
    """Splits at the outermost commas, up to the first bracket that closes nothing."""
    parts, depth = [""], 0
    for piece in re.findall(r'"[^"]*"|.', text):
        depth += (piece in "([{<") - (piece in ")]}>")
        if depth < 0:
            break
        if piece == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += piece
    return [part.strip() for part in parts if part.strip()]


def split_blocks(body: list[str]) -> dict[str, list[str]]:
    """Maps each label to its lines, the entry block first."""
    blocks: dict[str, list[str]] = {}
    current: list[str] = []
    for line in filter(str.strip, body):
        label = re.match(rf"({NAME}):", line)
        if label or not blocks:
            current = blocks[label[1] if label else ""] = []
        current.append(line)
    return blocks
