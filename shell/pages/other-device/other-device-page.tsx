import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { MINUTE_MS } from "../../../api/contract/durations.ts";
import { limits } from "../../../api/contract/limits.ts";
import { Loaded } from "../../../widgets/data/loaded.tsx";
import { useViewer } from "../../../widgets/data/session.ts";
import { useApi } from "../../../widgets/host/provider.tsx";
import { QrCode } from "../../../widgets/share/qr-code.tsx";
import { Button } from "../../../widgets/ui/button.tsx";
import { TextField } from "../../../widgets/ui/field.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { useNow } from "../../../widgets/ui/use-now.ts";
import { Page } from "../../layout/page.tsx";
import { useCopy } from "../account/secret.tsx";

function LiveLink({ url }: { url: string }): ReactNode {
  const copy = useCopy("Link copied");
  return (
    <>
      {new URL(url).hostname === "localhost" && (
        <Notice tone="warning">
          This Potluck’s address works only on this computer, so the link does too. Its host can change that.
        </Notice>
      )}
      <QrCode url={url} alt="QR code of your sign-in link" />
      <TextField
        label="Your sign-in link"
        hint={`It works once, within ${limits.deviceLinkMinutes} minutes. Whoever opens it is signed in as you, so don’t share it.`}
        value={url}
        readOnly
        onFocus={({ target }) => target.select()}
      />
      <Button variant="primary" icon="copy" onClick={() => copy(url)}>
        Copy link
      </Button>
    </>
  );
}

export default function OtherDevicePage(): ReactNode {
  const api = useApi();
  const query = useQuery({
    queryKey: ["device-link", useViewer().data?.id],
    queryFn: () => api("POST /users/me/device-link"),
    // Each call replaces the link, so only a press may ask again.
    staleTime: "static",
    gcTime: 0,
  });
  // Counted from the answer's arrival, since this device's clock may be wrong.
  const endsAt = query.dataUpdatedAt + limits.deviceLinkMinutes * MINUTE_MS;
  const hasExpired = useNow(MINUTE_MS, new Date(endsAt).toISOString()) >= endsAt;
  return (
    <Page title="Open on another device" lead="Scan the code with it, or send yourself the link." width="narrow">
      <Panel>
        <Loaded query={query} what="your link">
          {({ url }) => (
            <>
              {hasExpired ? <Notice tone="warning">That link has expired.</Notice> : <LiveLink url={url} />}
              <Button
                variant={hasExpired ? "primary" : "quiet"}
                busy={query.isFetching}
                onClick={() => query.refetch()}
              >
                Make a new link
              </Button>
            </>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
