export * from "./errors.js";
export type * from "./generated/schemas.js";
export { House, type HouseOptions } from "./house.js";
export { Receipt } from "./receipt.js";
export type { Answer, ReadFields, Route, Scalar, Task, Write, WriteFields } from "./requests.js";
export type { ToolShapes } from "./tools.js";
