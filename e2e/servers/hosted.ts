import { newSecret, query, withDatabase } from "@orrery/local";

/** As on a hosted PostgreSQL, the owner is no superuser. */
export async function hostedDatabase(superuserUrl, name) {
  const password = newSecret();
  await query(superuserUrl, `create role ${name} login createrole password '${password}'`);
  await query(superuserUrl, `create database ${name} owner ${name}`);
  return Object.assign(new URL(withDatabase(superuserUrl, name)), { username: name, password }).href;
}
