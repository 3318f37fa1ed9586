// What the five-level game calls things.

/** @import {Day} from "../../othello-engine/index.js" */
/** @import {Vocabulary} from "../shared/narrator.js" */
import { locale, t } from "../shared/language.js";
import { opponentName } from "../shared/names.js";

const LONG_DATE = new Intl.DateTimeFormat(locale, { dateStyle: "full", timeZone: "UTC" });

/** @type {Vocabulary} */
export const WORDS = { color: t, opponent: opponentName, chooseLegal: t("choose-ring") };

/** @type {(day: Day) => string} */
export const longDate = (day) => LONG_DATE.format(new Date(day));

/** @type {(message: string) => import("../shared/status.js").Status} */
export const refusal = (message) => ({ message, isRefusal: true });
