// Work on files, which can be hundreds of megabytes, and so is kept off the page.
import { type OutputFormat, type ReadOptions, formatBoard } from "@queenside/core";
import { type FlatBoard, unflattenBoard } from "@queenside/core/board";
import { type Opening, openText } from "@queenside/studio/play";
import { expose } from "comlink";
import { markFiles, sizeOfClass } from "../views/mark/jobs.js";
import { bytesOf } from "./arrival.js";

export interface Reading {
  source: Blob | string;
  options: ReadOptions;
  index: number;
}

async function readBoard({ source, options, index }: Reading): Promise<Opening> {
  return openText(typeof source === "string" ? source : await bytesOf(source), options, index);
}

function writeBoard(board: FlatBoard, format: OutputFormat): Blob {
  return new Blob([formatBoard(unflattenBoard(board), format), "\n"], { type: "text/plain" });
}

const jobs = { readBoard, writeBoard, markFiles, sizeOfClass };

export type Jobs = typeof jobs;

expose(jobs);
