// Tapping names in finishing order. The place fields are the only state, so typing and tapping can be mixed.
"use strict";

{
  const fieldsOf = (podium) => [...podium.querySelectorAll(".podium-row > input")];
  const placeOf = (field) => Number(field.value);
  const placed = (fields) => fields.filter((field) => field.value).sort((a, b) => placeOf(a) - placeOf(b) || a.dataset.tapped - b.dataset.tapped);

  function placeNext(field, fields) {
    field.value = field.dataset.tapped = placed(fields).length + 1;
  }

  function tapName(field, fields) {
    if (field.value) {
      const order = placed(fields);
      // The last place was filled in unasked, so a tap on it is only someone finishing the job.
      if (order.indexOf(field) === fields.length - 1) return;
      order.slice(order.indexOf(field)).forEach((later) => (later.value = ""));
      return;
    }
    placeNext(field, fields);
    const left = fields.filter((other) => !other.value);
    if (left.length === 1) placeNext(left[0], fields);
  }

  function tapTie(field, fields) {
    const order = placed(fields);
    const ties = order.map((one, index) => (one.value === order[index - 1]?.value) !== (one === field));
    order.forEach((one, index) => {
      one.dataset.tapped = index + 1;
      one.value = ties[index] ? order[index - 1].value : index + 1;
    });
  }

  function showTies(podium) {
    const order = placed(fieldsOf(podium));
    podium.querySelector("[data-rest]").hidden = !order.length || order.length === fieldsOf(podium).length;
    for (const field of fieldsOf(podium)) {
      const [tie, before] = [field.parentElement.querySelector("[data-tie]"), order[order.indexOf(field) - 1]];
      tie.hidden = !before;
      tie.setAttribute("aria-pressed", field.value === before?.value);
    }
  }

  // Many clubs write down only who won.
  document.addEventListener("click", ({ target }) => {
    if (!target.closest("[data-rest]")) return;
    const fields = fieldsOf(target.closest("[data-podium]"));
    const next = placed(fields).length + 1;
    for (const field of fields.filter((field) => !field.value)) field.value = field.dataset.tapped = next;
    target.dispatchEvent(new Event("input", { bubbles: true }));
  });

  document.addEventListener("click", (event) => {
    const control = event.target.closest(".podium-row > label, [data-tie]");
    if (!control) return;
    // A label would open the phone's keyboard.
    event.preventDefault();
    const field = control.parentElement.querySelector("input");
    (control.matches("label") ? tapName : tapTie)(field, fieldsOf(control.closest("[data-podium]")));
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });

  document.addEventListener("input", ({ target }) => {
    const podium = target.closest("[data-podium]");
    if (!podium) return;
    // Scores that cannot be seen must not be sent.
    if (target.matches(".podium-switch input")) {
      podium.querySelectorAll(".podium-score input").forEach((score) => (score.disabled = !target.checked));
    }
    showTies(podium);
  });

  const start = () => document.querySelectorAll("[data-podium]").forEach(showTies);
  document.addEventListener("htmx:afterSwap", start);
  start();
}
