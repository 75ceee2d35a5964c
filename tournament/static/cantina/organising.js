// Shows an organiser only what applies just now. Without it everything is shown, and all of it works.
"use strict";

{
  function showWhatApplies() {
    for (const part of document.querySelectorAll("[data-only-when]")) {
      const fields = part.closest("form").elements;
      const conditions = part.dataset.onlyWhen.split(" ").map((condition) => condition.split(/[=,]/));
      const applies = conditions.every(([name, ...values]) => values.includes(fields[name].value));
      const whole = part.matches("input, textarea, select") ? part.closest(".field") : part;
      whole.hidden = !applies && !whole.querySelector(".errorlist");
    }
    for (const form of document.querySelectorAll("[data-picks]")) {
      const picked = form.querySelectorAll("[name=picked]:checked").length;
      for (const button of form.querySelectorAll("[data-for-picks]")) {
        button.hidden = Number(button.dataset.forPicks) !== Math.min(picked, 2);
      }
    }
  }

  const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  for (const select of document.querySelectorAll("select[data-own-zone]")) {
    if (select.value === "UTC" && [...select.options].some((option) => option.value === ownZone)) select.value = ownZone;
  }

  document.addEventListener("change", showWhatApplies);
  window.addEventListener("pageshow", showWhatApplies);
  showWhatApplies();
}
