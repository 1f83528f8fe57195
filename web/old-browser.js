// Tells a browser that cannot run the page so. This is ES5 and is not bundled, so that any browser can read it.
// It never judges by time, since a slow line is not an old browser.

(function () {
  function showNotice() {
    document.documentElement.className = "too-old";
    document.getElementById("too-old").removeAttribute("hidden");
  }

  // The newest things that the page uses. Some are first needed long after it has started.
  function hasFeatures() {
    try {
      // Safari before 16.4 throws on a lookbehind.
      new RegExp("(?<!a)b");
      return (
        "noModule" in document.createElement("script") &&
        "DecompressionStream" in window &&
        "structuredClone" in window &&
        CSS.supports("color", "color-mix(in srgb, red, blue)")
      );
    } catch (error) {
      return false;
    }
  }

  function withoutHash(address) {
    return address.split("#")[0];
  }

  function onError(event) {
    // The error of an extension, or a warning that nothing threw, says nothing about the page.
    if (event.error && withoutHash(event.filename) === withoutHash(location.href)) showNotice();
  }

  if (!hasFeatures()) return showNotice();

  // Whatever else is lacking stops the main script, as it is parsed or as it starts.
  addEventListener("error", onError);
  addEventListener("page-started", function () {
    removeEventListener("error", onError);
  });
})();
