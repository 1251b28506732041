import { follow } from "./application.js";
import { $ } from "./dom.js";
import * as draft from "./draft.js";
import { inspect } from "./inspector.js";
import * as learning from "./learning.js";
import * as log from "./log.js";
import * as overview from "./overview.js";
import * as queue from "./queue.js";
import { go, route } from "./router.js";
import * as talk from "./talk.js";

const TABS = { talk: () => "#talk", log: log.address };

function select(chosen) {
  for (const name in TABS) {
    $(name).hidden = name !== chosen;
    $(`${name}-tab`).ariaSelected = name === chosen;
    $(`${name}-tab`).tabIndex = name === chosen ? 0 : -1;
  }
}

function inTab(name, enter) {
  return (...address) => {
    select(name);
    enter(...address);
  };
}

route("talk", "calls-page", inTab("talk", talk.enter));
route("calls", "calls-page", inTab("log", log.showList));
route("call", "calls-page", inTab("log", log.showCall));
route("overview", "overview-page", overview.enter);
route("label", "label-page", queue.enter);
route("draft", "draft-page", draft.enter);
route("teach", "draft-page", draft.teach);
route("learning", "learning-page", learning.enter);

function choose(name) {
  select(name);
  $(`${name}-tab`).focus();
  go(TABS[name]());
}

for (const [name, other] of [["talk", "log"], ["log", "talk"]]) {
  $(`${name}-tab`).onclick = () => choose(name);
  $(`${name}-tab`).onkeydown = ({ key, altKey, metaKey }) => {
    if ((key === "ArrowLeft" || key === "ArrowRight") && !altKey && !metaKey) choose(other);
  };
}
document.addEventListener("submit", (event) => event.preventDefault());
inspect(null);
follow();
