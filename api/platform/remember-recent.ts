export type Remembered<Value> = (key: string, make: () => Promise<Value>) => Promise<Value>;

/** Makes a key's value once however many ask, and keeps those most recently asked for. A failure is not kept. */
export function rememberRecent<Value>(kept: number): Remembered<Value> {
  const values = new Map<string, Promise<Value>>();
  return (key, make) => {
    const value =
      values.get(key) ??
      make().catch((error: unknown) => {
        values.delete(key);
        throw error;
      });
    values.delete(key);
    values.set(key, value);
    const [oldest = key] = values.keys();
    if (values.size > kept) values.delete(oldest);
    return value;
  };
}
