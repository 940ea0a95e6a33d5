// For a host that names the remote `potluck-remote`.

declare module "potluck-remote/bet-card" {
  export default function BetCard(props: import("./props.js").BetCardProps): import("react").ReactNode;
}

declare module "potluck-remote/wallet" {
  export default function Wallet(props: import("./props.js").WalletProps): import("react").ReactNode;
}

declare module "potluck-remote/create-form" {
  export default function CreateForm(props: import("./props.js").CreateFormProps): import("react").ReactNode;
}

declare module "potluck-remote/friends" {
  export default function Friends(props: import("./props.js").FriendsProps): import("react").ReactNode;
}

declare module "potluck-remote/group" {
  export default function Group(props: import("./props.js").GroupProps): import("react").ReactNode;
}
