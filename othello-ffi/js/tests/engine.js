export * from "../../../target/js/package/dist/index.js";
