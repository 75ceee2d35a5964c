// What every posted form gets: a question first (data-confirm), one post however many taps, and a sign of work.
"use strict";

{
  // A post that answers with a download leaves the page standing, so the guard has to lift by itself.
  const GUARD_MS = 8000;
  const confirmed = new WeakSet();

  function askFirst(form, button, question) {
    const dialog = document.getElementById("confirm");
    const yes = dialog.querySelector("[value=yes]");
    dialog.querySelector("p").textContent = question;
    yes.textContent = button?.textContent.trim() || yes.dataset.label;
    dialog.returnValue = "";
    dialog.onclose = () => {
      if (dialog.returnValue !== "yes") return;
      confirmed.add(form);
      form.requestSubmit(button);
      confirmed.delete(form);
    };
    dialog.showModal();
  }

  function hold(form, button) {
    form.setAttribute("aria-busy", "true");
    // Not `disabled`, which would drop the button's own value from the post.
    button?.classList.add("is-busy");
    if (!form.dataset.busy) return setTimeout(release, GUARD_MS, form);
    const progress = document.getElementById("progress").content.firstElementChild.cloneNode(true);
    progress.querySelector("span").textContent = form.dataset.busy;
    form.append(progress);
  }

  function release(form) {
    form.removeAttribute("aria-busy");
    form.querySelector(":scope > .progress")?.remove();
    for (const control of form.elements) control.classList.remove("is-busy");
  }

  // In the capture phase, so that it comes before htmx.
  document.addEventListener("submit", (event) => {
    const { target: form, submitter: button } = event;
    const question = button?.dataset.confirm ?? form.dataset.confirm;
    const busy = form.hasAttribute("aria-busy");
    if (busy || (question && !confirmed.has(form))) {
      event.preventDefault();
      event.stopPropagation();
      if (!busy) askFirst(form, button, question);
    }
  }, true);

  document.addEventListener("submit", (event) => {
    if (event.target.getAttribute("method") === "post" && !event.defaultPrevented) hold(event.target, event.submitter);
  });

  function changedFields(form) {
    const copy = form.cloneNode(true);
    HTMLFormElement.prototype.reset.call(copy);
    const [fields, drawn] = [form, copy].map((each) => [...each.querySelectorAll("input, select, textarea")]);
    return fields.filter((field, at) => field.value !== drawn[at].value || field.checked !== drawn[at].checked);
  }

  // On a slow connection a form can be used before its scripts arrive. By now they have, so tell them what they missed.
  document.addEventListener("DOMContentLoaded", () => {
    for (const field of [...document.forms].flatMap(changedFields)) {
      for (const kind of ["input", "change"]) field.dispatchEvent(new Event(kind, { bubbles: true }));
    }
  });

  // Back and forward bring a page back just as it was left.
  window.addEventListener("pageshow", () => {
    document.querySelectorAll("form[aria-busy]").forEach(release);
    document.querySelector("[aria-invalid=true]")?.focus();
  });
}
