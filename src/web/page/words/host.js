// The page's words together with those that only the host's tools need.

import { english } from "./host-en.js";
import { korean } from "./host-ko.js";
import { language, words as shared } from "./words.js";

export const words = { ...shared, ...(language === "ko" ? korean : english) };
