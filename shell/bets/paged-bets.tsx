import { type ReactNode, useEffect, useRef } from "react";
import { Pager, type PagerProps } from "../../widgets/ui/pager.tsx";

type PagedBetsProps = Omit<PagerProps, "label"> & { label?: string; children: ReactNode };

/** One page of a list. Changing the page scrolls to the top of the list and moves the focus there. */
export function PagedBets({
  label = "Pages of bets",
  page,
  totalPages,
  ends,
  onChange,
  children,
}: PagedBetsProps): ReactNode {
  const top = useRef<HTMLDivElement>(null);
  const lastPage = Math.max(totalPages, 1);

  // A list shrinks as its bets move on, which can leave the page in the address past its end.
  useEffect(() => {
    if (page > lastPage) onChange(lastPage);
  }, [page, lastPage, onChange]);

  function turnTo(next: number): void {
    onChange(next);
    top.current?.focus({ preventScroll: true });
    top.current?.scrollIntoView();
  }

  return (
    <div ref={top} className="pl-stack" tabIndex={-1}>
      {children}
      <Pager label={label} ends={ends} page={page} totalPages={lastPage} onChange={turnTo} />
    </div>
  );
}
