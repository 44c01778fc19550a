// The door. A browser that is signed in passes straight through, and loads no more of it.

/** Resolves once this browser is logged in. */
export async function enter() {
  const session = await fetch("/api/session").catch(() => null);
  if (session?.ok) return;
  const { showDoor } = await import("./screens.js");
  await showDoor(document.getElementById("door"));
}
