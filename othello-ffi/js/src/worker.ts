// Makes one call at a time, in the part that comes with it.

import * as play from "./generated/play.js";
import * as records from "./generated/records.js";
import * as search from "./generated/search.js";
import { OthelloError, onReport } from "./host.js";
import type { Part } from "./parts.js";
import { serve } from "./platform.js";

type Method = "search" | "analyse" | "evaluate" | "review" | "hint";

/** A new searcher for each call, so that no result depends on which worker found it. */
function searching<Name extends Method>(name: Name) {
  return (hashMb: number, ...parameters: Parameters<search.Searcher[Name]>): ReturnType<search.Searcher[Name]> => {
    const searcher = new search.Searcher(hashMb);
    try {
      return Reflect.apply(searcher[name], searcher, parameters);
    } finally {
      searcher.free();
    }
  };
}

const CALLS = {
  play,
  records,
  search: {
    ...search,
    search: searching("search"),
    analyse: searching("analyse"),
    evaluate: searching("evaluate"),
    review: searching("review"),
    hint: searching("hint"),
  },
};

export type Calls = typeof CALLS;

export interface Job {
  part: Part;
  module: WebAssembly.Module;
  name: string;
  parameters: unknown[];
}

export type Reply = { progress: unknown } | { result: unknown } | { code: play.ErrorCode; message: string };

const reply: (reply: Reply) => void = serve(({ part, module, name, parameters }: Job) => {
  try {
    CALLS[part].initSync({ module });
    reply({ result: Reflect.get(CALLS[part], name)(...parameters) });
  } catch (error) {
    const isRefusal = error instanceof OthelloError;
    reply(isRefusal ? { code: error.code, message: error.message } : { code: "internal", message: String(error) });
  }
});

onReport((progress) => reply({ progress }));
