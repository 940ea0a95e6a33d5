import type { ReactNode } from "react";
import { categories } from "../../../api/contract/vocabulary.ts";
import { useBetStats } from "../../../widgets/data/bets.ts";
import { Button } from "../../../widgets/ui/button.tsx";
import { EmptyState } from "../../../widgets/ui/empty-state.tsx";
import { Tabs } from "../../../widgets/ui/tabs.tsx";
import { CategoryFilter } from "../../bets/category-filter.tsx";
import { MyBetList } from "../../bets/my-bet-list.tsx";
import { Page } from "../../layout/page.tsx";
import { SearchField } from "../../layout/search-field.tsx";
import { useListAddress } from "../../routing/use-list-address.ts";
import { BetTable } from "./bet-table.tsx";
import styles from "./my-bets.module.css";
import { Summary } from "./summary.tsx";
import { tabs } from "./tabs.tsx";

export default function MyBetsPage(): ReactNode {
  const { search, page, choose } = useListAddress();
  const used = useBetStats().data?.categories;
  const tab = tabs.find(({ id }) => id === search.get("tab")) ?? tabs[0];
  const category = categories.find((name) => name === search.get("category"));
  const text = search.get("search") ?? "";
  const needsMe = search.get("needsMe") === "true";
  const noMatch = (
    <EmptyState
      icon="search"
      title="No bets found"
      action={<Button onClick={() => choose({ search: "", category: "", needsMe: "" })}>Clear filters</Button>}
    >
      {needsMe && !text && !category ? "Nothing in this tab is waiting for you." : "Nothing in this tab matches."}
    </EmptyState>
  );

  return (
    <Page title="My Bets">
      <Summary />
      <div className={styles.filters}>
        <SearchField value={text} onSearch={(typed) => choose({ search: typed })} />
        <CategoryFilter
          among={categories.filter((name) => name === category || used?.includes(name))}
          value={category}
          onChange={(name) => choose({ category: name })}
        />
        <label className={styles.needsMe}>
          <input type="checkbox" checked={needsMe} onChange={() => choose({ needsMe: needsMe ? "" : "true" })} />
          Only bets that need me
        </label>
      </div>
      <div className={styles.list}>
        <Tabs label="Status" tabs={tabs} value={tab.id} onChange={(id) => choose({ tab: id })}>
          <MyBetList
            query={{
              status: tab.status,
              search: text || undefined,
              category,
              needsMe: needsMe ? "true" : undefined,
              page,
            }}
            empty={text || category || needsMe ? noMatch : tab.empty}
            onPage={(to) => choose({ page: String(to) })}
            renderBets={(bets) => <BetTable bets={bets} showsStatus={tab.id === "all"} />}
          />
        </Tabs>
      </div>
    </Page>
  );
}
