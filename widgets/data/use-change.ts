import { type UseMutationOptions, type UseMutationResult, useMutation } from "@tanstack/react-query";
import { useCallback, useRef } from "react";

/**
 * TanStack's `useMutation`, for which two instant presses act once. `isPending` cannot see to that, because it reaches
 * the screen a moment after the first press.
 */
export function useChange<Data = unknown, Failure = Error, Input = void, Context = unknown>(
  options: UseMutationOptions<Data, Failure, Input, Context>,
): UseMutationResult<Data, Failure, Input, Context> {
  const mutation = useMutation(options);
  const { mutateAsync, reset: forget } = mutation;
  const running = useRef<{ input: string }>(undefined);

  const mutate = useCallback<typeof mutation.mutate>(
    (...args) => {
      const press = { input: JSON.stringify([args[0]]) };
      if (running.current?.input === press.input) return;
      running.current = press;
      const finish = (): void => {
        if (running.current === press) running.current = undefined;
      };
      mutateAsync(...args).then(finish, finish);
    },
    [mutateAsync],
  );

  // A change that is under way cannot be called back, so the screen goes on showing it.
  const reset = useCallback(() => {
    if (!running.current) forget();
  }, [forget]);

  return { ...mutation, mutate, reset };
}
