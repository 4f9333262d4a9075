// The page's words together with those that only a secret draw needs.

import { english } from "./secret-en.js";
import { korean } from "./secret-ko.js";
import { language, words as shared } from "./words.js";

export const words = { ...shared, ...(language === "ko" ? korean : english) };
