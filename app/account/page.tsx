export { AccountPage as default } from "#components/accounts/account-page.tsx";

export const metadata = { title: "Account" };
