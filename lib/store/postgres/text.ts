/** PostgreSQL's text cannot hold a NUL, so it becomes the replacement character. */
export function storableText<Value>(value: Value): Value {
  return typeof value === "string" ? (value.replaceAll("\0", "\uFFFD") as Value) : value;
}
