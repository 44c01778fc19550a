(window.seen ??= []).push(["stars", localStorage.getItem("dusk-stars")]);
window.onThemeSetting ??= (event) => window.seen.push(["theme", event.detail]);
addEventListener("sapphire-theme-setting", window.onThemeSetting);
