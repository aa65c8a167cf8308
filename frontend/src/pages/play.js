// The play page. A shared link names a contest, and perhaps an athlete, in its fragment.

import "../embed.js";

const widget = document.createElement("dice-contest");
widget.setAttribute("remember", "site");

function followLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  const [id, entry] = [link.get("contest"), link.get("entry")];
  if (!id) return widget.removeAttribute("contest");
  Object.assign(widget, { token: link.get("token"), entry: entry && Number(entry) });
  widget.setAttribute("contest", id);
}

// "New contest" leaves the linked contest, so a reload must not lead back to it.
new MutationObserver(() => {
  if (!widget.hasAttribute("contest")) history.replaceState(null, "", location.pathname);
}).observe(widget, { attributeFilter: ["contest"] });

addEventListener("hashchange", followLink);
followLink();
document.querySelector("#game")?.replaceChildren(widget);
