import logo from "../public/favicon.svg?raw";
import styles from "./offline-page.css?inline";

/** The page inlines its styles and logo, since nothing can be fetched when it shows. Reloading retries the same URL. */
export const offlinePage: string = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Can’t reach the table · Potluck</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(logo)}">
<style>${styles}</style>
<body ononline="location.reload()">
<main>
<span aria-hidden="true">${logo}</span>
<h1>Can’t reach the table</h1>
<p class="pl-muted">You’re offline, or this Potluck is. Nothing is lost: your bets and your wallet are kept on the server.</p>
<button class="pl-button pl-button--primary pl-button--large" onclick="location.reload()">Try Again</button>
</main>`;
