// Gives a newcomer something to read during the first download. A relaunch is too quick for it.

function show() {
  const page = document.getElementById("first-fight");
  if (page instanceof HTMLTemplateElement) page.replaceWith(page.content);
}

if (!navigator.serviceWorker?.controller) {
  document.addEventListener("readystatechange", show, { once: true });
}
