import type { ReactNode } from "react";
import { Route, Routes } from "react-router";
import { notFoundRoute, shellRoutes } from "../../api/contract/shell-routes.ts";
import { Layout } from "../layout/layout.tsx";
import { getPage } from "../routing/pages.ts";
import { RequireSignIn } from "./require-sign-in.tsx";

const routes = [...shellRoutes, notFoundRoute];

function routesFor(access: "public" | "signed-in"): ReactNode {
  return routes
    .filter((route) => route.access === access)
    .map(({ path, page }) => {
      const Page = getPage(page);
      return <Route key={path} path={path} element={<Page />} />;
    });
}

/** To add a page, add a row to `shellRoutes` and a file that exports it by default. */
export function AppRoutes(): ReactNode {
  return (
    <Routes>
      <Route element={<Layout />}>
        {routesFor("public")}
        <Route element={<RequireSignIn />}>{routesFor("signed-in")}</Route>
      </Route>
    </Routes>
  );
}
