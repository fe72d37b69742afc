// Keeps the plain TV page current, and scrolls through it, where tv.js does not run.
// It is ES5 and no module, for the browsers of old smart TVs.
(function () {
  var TURN_MS = 9000;
  var TIMEOUT_MS = 8000;

  function all(selector) {
    return Array.prototype.slice.call(document.querySelectorAll(selector));
  }

  function calls() {
    return all("main [data-call]").map(function (call) {
      return call.getAttribute("data-call");
    });
  }

  /** The first row that is cut off goes to the top; after the last, the page starts over. */
  function scrollOn() {
    var main = document.querySelector("main");
    var frame = main.getBoundingClientRect();
    var next = all("main section, main li, main tr").filter(function (part) {
      var box = part.getBoundingClientRect();
      return box.top > frame.top + 1 && box.bottom > frame.bottom + 1;
    })[0];
    main.scrollTop = next ? main.scrollTop + next.getBoundingClientRect().top - frame.top : 0;
  }

  function show(fresh) {
    var shown = document.getElementById("screen");
    var scrolled = document.querySelector("main").scrollTop;
    var known = calls();
    shown.parentNode.replaceChild(fresh, shown);
    var isNews = calls().some(function (call) {
      return known.indexOf(call) < 0;
    });
    document.querySelector("main").scrollTop = isNews ? 0 : scrolled;
  }

  // A reload with the server out of reach would leave the TV on an error page for good.
  function refresh() {
    var request = new XMLHttpRequest();
    request.open("GET", location.href);
    request.responseType = "document";
    request.timeout = TIMEOUT_MS;
    request.onloadend = function () {
      var fresh = request.response && request.response.getElementById("screen");
      document.getElementById("offline").hidden = Boolean(fresh);
      if (fresh && releaseOf(request.response) !== releaseOf(document)) location.reload();
      else if (fresh && isPlain()) show(fresh);
    };
    request.send();
  }

  function releaseOf(page) {
    return page.documentElement.getAttribute("data-release");
  }

  function isPlain() {
    return !document.documentElement.hasAttribute("data-slides");
  }

  setInterval(function () {
    if (!isPlain()) return;
    scrollOn();
    refresh();
  }, TURN_MS);
})();
