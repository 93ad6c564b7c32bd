import { render } from "preact";
import { App } from "./inbox/app.js";
import { forgetOldDrafts } from "./inbox/drafts.js";
import { language } from "./language.js";
import "./styles/theme.css";
import "./styles/layout.css";
import "./styles/question.css";
import "./styles/controls.css";
import "./styles/images.css";
import "./styles/markdown.css";

document.documentElement.lang = language === "zh" ? "zh-CN" : "en";
forgetOldDrafts();
render(<App />, document.body);
