import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { ConnectionError } from "../../session/connection-error.tsx";
import styles from "./connection-status.module.css";

const PROBE_PATHS = ["/health", "/ping", "/test", "/api/health", "/api/ping", "/api/test"];
const PROBE_TIMEOUT_MS = 8000;

interface ProbeFailure {
  path: string;
  problem: string;
}

interface Reachability {
  connected: boolean;
  failures: ProbeFailure[];
}

async function problemAt(path: string): Promise<string | undefined> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PROBE_TIMEOUT_MS);
  try {
    const response = await fetch(path, { cache: "no-store", signal: abort.signal });
    await response.text();
    return response.ok ? undefined : `Server responded with status ${response.status}`;
  } catch {
    return abort.signal.aborted
      ? "Connection timeout - server taking too long to respond"
      : "Network error - server might be offline or unreachable";
  } finally {
    clearTimeout(timer);
  }
}

/** Tries each probe in order. The first success counts as connected. */
async function probeServer(): Promise<Reachability> {
  const failures: ProbeFailure[] = [];
  for (const path of PROBE_PATHS) {
    const problem = await problemAt(path);
    if (!problem) return { connected: true, failures };
    failures.push({ path, problem });
  }
  return { connected: false, failures };
}

const CHECKS = 5;
const CHECK_GAP_MS = 3000;

export function ConnectionStatus(): ReactNode {
  const queryClient = useQueryClient();
  // A new object each time, so that retrying during the first check starts over too.
  const [check, setCheck] = useState({ number: 1 });
  const [last, setLast] = useState<Reachability & { isFinal: boolean }>();

  useEffect(() => {
    let isCurrent = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    void probeServer().then((found) => {
      if (!isCurrent) return;
      const isFinal = found.connected || check.number === CHECKS;
      setLast({ ...found, isFinal });
      if (!isFinal) timer = setTimeout(() => setCheck({ number: check.number + 1 }), CHECK_GAP_MS);
      if (found.connected) void queryClient.refetchQueries({ predicate: ({ state }) => state.status === "error" });
    });
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [check, queryClient]);

  function retry(): void {
    setLast((found) => found && { ...found, isFinal: false });
    setCheck({ number: 1 });
  }

  const outcome = last?.connected ? "Connected to the server" : "Failed to connect to backend";
  return (
    <>
      {last && !last.connected && (
        <ConnectionError onRetry={retry}>
          <p>{last.failures[0]?.problem}</p>
          <details className={styles.details}>
            <summary>Technical details</summary>
            <ul>
              {last.failures.map(({ path, problem }) => (
                <li key={path}>
                  <code>GET {path}</code>: {problem}
                </li>
              ))}
            </ul>
          </details>
        </ConnectionError>
      )}
      <p role="status" className={`pl-muted ${styles.status}`}>
        {last?.isFinal ? outcome : `Checking the connection... ${check.number}/${CHECKS}`}
      </p>
    </>
  );
}
