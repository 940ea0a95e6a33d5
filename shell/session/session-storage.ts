/** For notes that are no great loss where a browser forbids storage. There it does nothing, and returns undefined. */
export function ifStorageAllows<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
