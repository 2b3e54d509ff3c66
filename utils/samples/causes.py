"""Names and groups the causes of failed compiles."""
import re
from collections import defaultdict
from pathlib import Path

OURS = re.compile(r"^.*?: (error|warning): (.*) \[(hiplift-[\w-]+)\]$", re.M)
# These tell of a name that still builds, so they explain no failure.
HARMLESS = {"hiplift-deprecated", "hiplift-removed"}


def find_blocker(messages: str) -> str | None:
    """Names the cause that hiplift gives: its first error, or else its first warning."""
    found = [m for m in OURS.finditer(messages) if m[3] not in HARMLESS]
    if not found:
        return None
    first = min(found, key=lambda m: m[1] != "error")
    subject = re.search(r"'[^']*'", first[2])
    return f"[{first[3]}] {subject[0]}" if subject else f"[{first[3]}]"


def find_cause(messages: str) -> str:
    error = re.search(r"error: (.*)", messages)
    return find_blocker(messages) or f"not named by hiplift: {error[1] if error else 'a crash'}"


def print_groups(title: str, causes: dict[Path, str]) -> None:
    groups = defaultdict(list)
    for name, cause in causes.items():
        groups[cause].append(name.name)
    if groups:
        print(f"\n{title}")
    for cause, names in sorted(groups.items(), key=lambda group: (-len(group[1]), group[0])):
        print(f"{len(names):4}  {cause}\n      {' '.join(names)}")
