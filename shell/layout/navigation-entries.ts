import type { User } from "../../api/contract/schemas/accounts.ts";
import type { IconName } from "../../widgets/ui/icon.tsx";

interface NavigationEntry {
  to: string;
  label: string;
  icon: IconName;
  /** Left out where the bar has no room. The menu leads there too. */
  isWideOnly?: boolean;
}

/** Across the header, or along the bottom of a phone, where five fit beside the menu button. */
export const mainEntries: readonly NavigationEntry[] = [
  { to: "/dashboard", label: "Dashboard", icon: "home" },
  { to: "/my-bets", label: "My Bets", icon: "list" },
  { to: "/create-bet", label: "New Bet", icon: "plus" },
  { to: "/popular", label: "Popular", icon: "flame" },
  { to: "/groups", label: "Groups", icon: "users" },
  { to: "/friends", label: "Friends", icon: "users", isWideOnly: true },
  { to: "/wallet", label: "Wallet", icon: "wallet", isWideOnly: true },
];

/** In the account menu. */
export function menuEntries(user: User): readonly NavigationEntry[] {
  return [
    { to: "/friends", label: "Friends", icon: "users" },
    { to: "/standings", label: "Standings", icon: "trophy" },
    { to: "/wallet", label: "Wallet", icon: "wallet" },
    { to: `/people/${user.id}`, label: "Profile", icon: "flag" },
    { to: "/account", label: "Account", icon: "user" },
    { to: "/notifications", label: "Notifications", icon: "bell" },
    { to: "/other-device", label: "Open on another device", icon: "link" },
    ...(user.isHost ? [{ to: "/host", label: "Host’s page", icon: "shield" } as const] : []),
    { to: "/help", label: "Help", icon: "info" },
    ...(user.hasPassword ? [{ to: "/change-password", label: "Change Password", icon: "lock" } as const] : []),
  ];
}

export const footerEntries: readonly Omit<NavigationEntry, "icon">[] = [
  { to: "/", label: "Home" },
  { to: "/#how-it-works", label: "How it Works" },
  { to: "/popular", label: "Popular Bets" },
  { to: "/about", label: "About" },
  { to: "/help", label: "Help Center" },
  { to: "/terms", label: "Terms of Service" },
  { to: "/privacy", label: "Privacy Policy" },
];
