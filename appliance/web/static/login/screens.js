// What a visitor sees: the first visit, signing in, and a forgotten password.

import { api } from "../frame/api.js";
import { button, card, notice } from "../frame/components.js";
import { fill, h, stylesheet } from "../frame/dom.js";
import { field, form } from "../frame/forms.js";
import { sleep } from "../frame/helpers.js";
import { blame, checkNew, passwordField, userName } from "./fields.js";

const RETRY_MS = 2000;
const OUTSIDE = { askToSignIn: false };
const WHY_SILENT = {
  starting: ["info", "Hearth is still starting. The first time, it has to download its voice before it can say the code."],
  fault: ["warning", "Hearth can’t hear, or can’t speak. Check its microphone and its speaker. The first time, it also needs the internet."],
};

/** Resolves, with `screen` empty again, once the visitor is in. */
export async function showLogin(screen) {
  await stylesheet(import.meta.resolve("./login.css"));
  const setup = await whenReached(screen);
  if (setup) await new Promise((done) => (setup.needed ? firstVisit(screen, done, setup) : signIn(screen, done)));
  fill(screen);
}

/** What /api/setup says, or null if there turns out to be a login. */
async function whenReached(screen) {
  for (;;) {
    try {
      if ((await fetch("/api/session")).ok) return null;
      return await api.get("/api/setup", OUTSIDE);
    } catch {
      show(screen, "Can’t reach Hearth", "Trying again…");
      await sleep(RETRY_MS);
    }
  }
}

function firstVisit(screen, done, setup) {
  const phrase = setup.wake_word.replaceAll("_", " ").replace(/(^| )./gu, (letter) => letter.toUpperCase());
  const help = [`To hear it, say “${phrase}, what’s your code?” Or run `, h("code", "hearth code"), " on the device."];
  const welcome = () => {
    history.replaceState(null, "", "#welcome");
    dispatchEvent(new Event("hashchange"));
    done();
  };
  const why = h("div", { role: "status", hidden: true });
  show(screen, "Welcome to Hearth", "Type the code that Hearth says, and choose a password.", why, card(null, codeForm(help, welcome)));
  explainSilence(why);
}

/** A visitor has no event stream, so this asks for as long as `element` is shown. */
async function explainSilence(element) {
  let shown;
  while (element.isConnected) {
    const { state } = await api.get("/api/health", OUTSIDE).catch(() => ({}));
    const words = WHY_SILENT[state];
    if (words !== shown) fill(element, words && notice(...words)).hidden = !words;
    shown = words;
    await sleep(RETRY_MS);
  }
}

function signIn(screen, done) {
  const submit = (values) => api.post("/api/login", values, OUTSIDE).then(done, blame("password"));
  const content = form(submit, userName(), passwordField("Password", "password"), submitButton("Sign in"));
  const forgot = button("Forgot the password?", () => reset(screen, done), { kind: "quiet" });
  show(screen, "Hearth", null, card(null, content), forgot);
  content.elements.password.focus();
}

function reset(screen, done) {
  const ways = h(
    "ul.points.stack",
    h("li", "Run ", h("code", "hearth code"), " on the device."),
    h("li", "Or put its memory card in a computer, and add an empty file named ", h("code", "hearth-reset-password"), ". When Hearth starts again, it says a code."),
  );
  const back = button("Back to signing in", () => signIn(screen, done), { kind: "quiet" });
  show(screen, "Reset the password", "You need a code. Nothing stored is lost.", card(null, ways, codeForm(null, done)), back);
}

function codeForm(help, done) {
  const code = h("input.login-code", { name: "code", inputmode: "numeric", autocomplete: "one-time-code", required: true });
  const submit = async (values) => {
    checkNew(values.password);
    await api.post("/api/setup", values, OUTSIDE).then(done, blame("code"));
  };
  const password = passwordField("New password", "password", { isNew: true });
  return form(submit, field("Eight-digit code", code, { help }), userName(), password, submitButton("Set password"));
}

const submitButton = (label) => h("div.actions", button(label, null, { kind: "primary grow", type: "submit" }));

function show(screen, title, text, ...content) {
  const logo = h("img", { src: "/static/icon.svg", alt: "", width: 64, height: 64 });
  fill(screen, h("main.login.stack", h("header", logo, h("h1", title), text && h("p.muted", text)), content));
}
