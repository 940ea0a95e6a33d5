import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { buttonClass } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Notice } from "../ui/notice.tsx";
import { Spinner } from "../ui/spinner.tsx";

const SHOWN_PX = 200;

/** The code is dark on white in either theme, with its full margin, and is drawn large enough to print. */
async function drawQr(url: string): Promise<string> {
  const { default: qrcode } = await import("qrcode");
  return qrcode.toDataURL(url, { scale: 16, margin: 4, color: { dark: "#2e1f18", light: "#ffffff" } });
}

interface QrTabProps {
  url: string;
  fileName: string;
  subject?: "bet" | "group";
}

export function QrTab({ url, fileName, subject = "bet" }: QrTabProps): ReactNode {
  const qr = useQuery({ queryKey: ["qr", url], queryFn: () => drawQr(url), staleTime: Number.POSITIVE_INFINITY });
  if (qr.isError) {
    return (
      <Notice tone="error" title="The QR code could not be loaded" onRetry={qr.refetch}>
        Check your connection, or share the link instead.
      </Notice>
    );
  }
  if (!qr.data) return <Spinner label="Drawing the QR code..." />;
  return (
    <div className="pl-stack pl-share__qr">
      <img src={qr.data} width={SHOWN_PX} height={SHOWN_PX} alt={`QR code of the link to this ${subject}`} />
      <p className="pl-muted">Scan this QR code to join the {subject}</p>
      <a className={buttonClass()} href={qr.data} download={fileName}>
        <Icon name="download" />
        Download QR
      </a>
    </div>
  );
}
