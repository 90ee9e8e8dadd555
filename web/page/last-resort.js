// Not a module, and in old syntax: it must run where the others cannot be loaded or parsed.

addEventListener(
  "error",
  function (event) {
    var isOurs = event.target instanceof HTMLScriptElement || event.error instanceof SyntaxError;
    var message = document.getElementById("last-resort");
    if (isOurs && message && !document.documentElement.hasAttribute("data-state")) {
      message.hidden = false;
    }
  },
  true,
);
