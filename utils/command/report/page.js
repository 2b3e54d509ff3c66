"use strict";
{
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const [tools, filter, matches, expand] =
      ["tools", "filter", "matches", "expand"].map((id) => document.getElementById(id));

  // A place is shown if it, or the message above it, holds the text.
  const applyFilter = () => {
    const wanted = filter.value.trim().toLowerCase();
    const holds = (element) => element.textContent.toLowerCase().includes(wanted);
    let shown = 0;
    for (const message of all("details")) {
      const wholly = holds(message.querySelector("summary span"));
      const before = shown;
      for (const place of all("li", message)) {
        place.hidden = !wholly && !holds(place);
        shown += place.hidden ? 0 : 1;
      }
      message.hidden = shown === before;
      message.open ||= wanted !== "" && !message.hidden && shown <= 50;
    }
    for (const cause of all("article"))
      cause.hidden = all("details", cause).every((message) => message.hidden);
    for (const file of all("tr.file"))
      file.hidden = !holds(file.cells[0]);
    matches.value = wanted ? `${shown} shown` : "";
  };

  filter.addEventListener("input", applyFilter);
  expand.addEventListener("click", () => {
    const open = expand.textContent === "Expand all";
    for (const message of all("details"))
      message.open = open;
    expand.textContent = open ? "Collapse all" : "Expand all";
  });
  tools.hidden = !document.querySelector("details");
}
