/* exported showFailure, startProgram */

// The introduction in index.html is in the reader's language, and an embed has no room for it.
document.documentElement.dataset.introduction = /[#&]embed=/.test(location.hash)
  ? "none"
  : (/[#&]lang=(\w\w)/.exec(location.hash)?.[1] ?? navigator.language.slice(0, 2));

/**
 * Shows the notice in index.html, for when the program cannot do so itself.
 * @param {string} cause
 */
function showFailure(cause) {
  document.getElementById("loading")?.remove();
  document.getElementById("failure")?.setAttribute("data-cause", cause);
  const recovery = document.getElementById("recovery");
  if (recovery) recovery.textContent ||= location.href;
  document.getElementById("reload")?.addEventListener("click", () => {
    location.reload();
  });
}

/**
 * Each file's name holds its checksum, so a stale page asks for one that is gone. Some servers then send a page.
 * @param {string} address
 * @param {(response: Response) => Promise<unknown>} run
 */
async function startProgram(address, run) {
  let cause = "missing";
  try {
    const response = await fetch(address);
    if (!response.ok || response.headers.get("content-type")?.includes("html")) throw new Error(address);
    cause = "blocked";
    await run(response);
  } catch (error) {
    console.error(error);
    showFailure(document.getElementById("failure")?.dataset.cause ?? cause);
  }
}
