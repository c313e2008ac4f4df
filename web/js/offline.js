// The page's side of the service worker: registering it, and offering updates.
import { showBanner } from "./banner.js";

/**
 * @param {string} base
 * @param {() => void} outdated Called when another tab has taken an update.
 */
export async function keepOffline(base, outdated) {
  const workers = navigator.serviceWorker;
  // Insecure origins have no workers, and blocked storage refuses them; the site then works online only.
  const registration = await workers?.register(`${base}sw.js`).catch(() => undefined);
  if (!registration) return;

  // A first worker can be active before it takes this page, and that is no update.
  let known = registration.active;
  let accepted = false;
  workers.addEventListener("controllerchange", () => {
    if (known && known !== workers.controller) {
      // Even the tab that asked may stay, if its user calls the reload off.
      outdated();
      showBanner("update", accepted ? "The manual was updated." : "The manual was updated in another tab.", "Reload", () => location.reload());
    }
    known = workers.controller;
    if (accepted) location.reload();
  });

  const offerUpdate = () => {
    if (!registration.waiting || !registration.active) return;
    showBanner("update", "A new version of the manual is ready. What you saved carries over.", "Update", () => {
      accepted = true;
      registration.waiting?.postMessage("activate");
      // A page that skipped the worker, as after a hard reload, hears of no new controller.
      if (!workers.controller || !registration.waiting) location.reload();
    });
  };
  const followInstall = () => registration.installing?.addEventListener("statechange", offerUpdate);
  registration.addEventListener("updatefound", followInstall);
  followInstall();
  offerUpdate();

  // Registering again also resumes a first download that broke off.
  const check = () => workers.register(`${base}sw.js`).then((current) => current.update()).catch(() => undefined);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());

  workers.addEventListener("message", ({ data }) => document.documentElement.toggleAttribute("data-offline-ready", data === "complete"));
  (await workers.ready).active?.postMessage("check");
}
