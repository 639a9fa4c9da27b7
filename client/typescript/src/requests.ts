// The types of a call's fields, made from the generated ones.

import type { Reads, Writes } from "./generated/schemas.js";

export type Route = keyof Reads;
export type Task = keyof Writes;
export type Answer<R extends Route> = Reads[R]["answer"];
export type PagedRoute = { [R in Route]: Answer<R> extends { items: unknown[] } ? R : never }[Route];
export type Item<R extends PagedRoute> = Answer<R> extends { items: (infer Each)[] } ? Each : never;

type Times = "at" | "said_at" | "as_of" | "since" | "until" | "now" | "expires_at";
/** The House supplies `user`, and a time may be a Date. */
type Fields<Request> = { user?: string } & {
  [Name in keyof Request as Exclude<Name, "user">]: Name extends Times ? Request[Name] | Date : Request[Name];
};

export type ReadFields<R extends Route> = Fields<Reads[R]["request"]>;
export type WriteFields<T extends Task> = Fields<Writes[T]>;
/** The fields that a call does not take by position. */
export type ReadOptions<R extends Route, Taken extends string = never> = Omit<
  ReadFields<R>,
  Taken | "user" | "cursor"
>;
export type WriteOptions<T extends Task, Taken extends string = never> = Omit<WriteFields<T>, Taken | "user">;
/** One write of a `submitMany`. */
export type Write = { [T in Task]: { task: T; fields: WriteFields<T> } }[Task];

export type Scalar = string | number | boolean;
