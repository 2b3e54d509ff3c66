"""Holds checks.def against docs/checks.md and test/checks."""
import re
import sys
from pathlib import Path

root = Path(sys.argv[1])
names = re.findall(r'^CHECK\("([^"]+)"', (root / "plugin/engine/checks.def").read_text(), re.M)
manual = (root / "docs/checks.md").read_text()
sections = dict(re.findall(r"^### (\S+)\n(.*?)(?=^##|\Z)", manual, re.M | re.S))

problems = [f"{name}: a section, but no check" for name in sections if name not in names]
for name in names:
    section = sections.get(name, "")
    if "```" not in section or "**Remedy.**" not in section:
        problems.append(f"{name}: no section with an example and a remedy")
    tests = (root / "test/checks").glob(f"{name}.*")
    if not any(f"[hiplift-{name}]" in test.read_text() for test in tests):
        problems.append(f"{name}: no test that expects it")
sys.exit("\n".join(problems) or (0 if names else "no checks were found"))
