export { InboxPage as default } from "#components/inbox/inbox-page.tsx";

export const metadata = { title: "Inbox" };
