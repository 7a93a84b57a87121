/** Gives Node the English catalogue: `node --import ./tests/web/support/english.js some.test.js`. */

import { readCatalogues } from "../../../client_web/catalogue.js";
import { addMessages } from "../../../client_web/scorpion_web/static/js/platform/text/text.js";

addMessages({ source: [...readCatalogues().en.values()].join("\n") });
