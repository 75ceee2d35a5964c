// Changing a role draws the sheet anew. This keeps it scrolled to where it was.
"use strict";

{
  const sheets = () => [...document.querySelectorAll("#understood .scroll")];
  let scrolled = [];
  document.addEventListener("htmx:beforeSwap", () => (scrolled = sheets().map((sheet) => sheet.scrollLeft)));
  document.addEventListener("htmx:afterSwap", () => sheets().forEach((sheet, at) => (sheet.scrollLeft = scrolled[at] ?? 0)));
}
