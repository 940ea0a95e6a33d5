import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { limits } from "../../api/contract/limits.ts";
import type { Person } from "../../api/contract/schemas/accounts.ts";
import { Loaded } from "../data/loaded.tsx";
import { useViewer } from "../data/session.ts";
import { useApi } from "../host/provider.tsx";
import { Avatar } from "../ui/avatar.tsx";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/field.tsx";
import "./person-chooser.css";

const OFFERED_AT_ONCE = 6;
const DEBOUNCE_MS = 250;

interface CandidatesProps {
  label: string;
  typed: string;
  onChoose: (person: Person) => void;
}

/** The viewer's friends, until enough is typed to search everybody. */
function Candidates({ label, typed, onChoose }: CandidatesProps): ReactNode {
  const api = useApi();
  const [search, setSearch] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setSearch([...typed].length < 2 ? "" : typed), DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const found = useQuery({
    queryKey: ["friends", "candidates", search],
    async queryFn({ signal }) {
      if (search) return (await api("GET /friends/search", { query: { search }, signal })).people;
      return (await api("GET /friends", { query: { limit: OFFERED_AT_ONCE + 1 }, signal })).friends;
    },
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={found} what="people">
      {(people) => (
        <>
          {people.length > 0 && (
            <ul className="pl-list pl-chooser__people" aria-label={`People to choose from: ${label}`}>
              {people.slice(0, OFFERED_AT_ONCE).map(({ id, name, avatar, username }) => (
                <li key={id}>
                  <button type="button" onClick={() => onChoose({ id, name, avatar })}>
                    <Avatar person={{ id, name, avatar }} size="small" />
                    <span>
                      <b dir="auto">{name}</b> <span className="pl-muted">@{username}</span>
                    </span>
                  </button>
                </li>
              ))}
            </ul>
          )}
          <p className="pl-field__hint" role="status">
            {people.length > OFFERED_AT_ONCE && "There are more. Type a name or username to find them."}
            {people.length === 0 && search && !found.isPlaceholderData && `Nobody was found for “${search}”.`}
          </p>
        </>
      )}
    </Loaded>
  );
}

interface PersonChooserProps {
  label: string;
  hint?: string;
  error?: string | null;
  autoFocus?: boolean;
  value: Person | null;
  onChange: (person: Person | null) => void;
}

/** A field for one person other than the viewer. It may sit in any form: Enter in it submits nothing. */
export function PersonChooser({ value, onChange, hint, ...field }: PersonChooserProps): ReactNode {
  const viewer = useViewer().data;
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");

  function choose(person: Person | null): void {
    onChange(person);
    setTyped("");
    input.current?.focus();
  }

  return (
    <div className="pl-chooser">
      <TextField
        {...field}
        ref={input}
        hint={viewer === null && !value ? "Sign in to choose someone. What you typed stays here." : hint}
        placeholder="Search by name or username"
        dir="auto"
        autoComplete="off"
        enterKeyHint="search"
        maxLength={limits.nameLength}
        readOnly={Boolean(value) || !viewer}
        data-chosen={value ? "" : undefined}
        value={value?.name ?? typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      {value ? (
        <Button variant="quiet" icon="close" aria-label={`Remove ${value.name}`} onClick={() => choose(null)} />
      ) : (
        viewer && <Candidates label={field.label} typed={typed.trim()} onChoose={choose} />
      )}
    </div>
  );
}
