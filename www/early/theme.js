// Sets the theme before the first paint, so that a phone on night vision never flashes white.

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
let choice = "auto";

function apply() {
  const root = document.documentElement;
  const followed = prefersDark.matches ? "dark" : "daylight";
  root.dataset.theme = choice === "auto" ? followed : choice;
  const background = getComputedStyle(root).getPropertyValue("--bg");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
}

window.aonTheme = (chosen) => {
  choice = chosen;
  apply();
};

prefersDark.addEventListener("change", apply);
try {
  choice = JSON.parse(localStorage.getItem("aon/phone/note/theme") ?? '"auto"');
} catch {
  // Blocked storage or a damaged setting: follow the phone.
}
apply();
