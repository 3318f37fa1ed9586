// `make web` builds this module.

export * from "../../js/node_modules/@fluent/bundle/esm/index.js";
