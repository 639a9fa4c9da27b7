import { House, type HouseOptions } from "memhouse";

export const newUser = () => `user-${crypto.randomUUID()}`;

/** A House for a new user, with a token of theirs. */
export async function houseFor(options: HouseOptions = {}, readOnly = false): Promise<House> {
  const user = options.user ?? newUser();
  const { token } = await new House({ user }).tokens.create({ read_only: readOnly });
  return new House({ ...options, user, token });
}

export async function all<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const listed = [];
  for await (const item of items) listed.push(item);
  return listed;
}

export const json = (body: unknown, status = 200) => Response.json(body, { status });
