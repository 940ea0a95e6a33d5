import { type ComponentType, lazy } from "react";
import { matchPath } from "react-router";
import { notFoundRoute, type PageName, shellRoutes } from "../../api/contract/shell-routes.ts";

type PageModule = { default: ComponentType };

const pageFiles = import.meta.glob<PageModule>("../pages/*/*-page.tsx");
const pages = new Map<PageName, ComponentType>();

function importPage(name: PageName): Promise<PageModule> {
  const importFile = pageFiles[`../pages/${name}/${name}-page.tsx`];
  if (!importFile) throw new Error(`The route table names a page "${name}", which has no file.`);
  return importFile();
}

export function getPage(name: PageName): ComponentType {
  const page = pages.get(name) ?? lazy(() => importPage(name));
  pages.set(name, page);
  return page;
}

/** Call before the first render: a page that suspends then is held back for 300 ms, even when its file is at hand. */
export async function preloadPage(pathname: string): Promise<void> {
  const { page } = shellRoutes.find((route) => matchPath(route.path, pathname)) ?? notFoundRoute;
  pages.set(page, (await importPage(page)).default);
}
