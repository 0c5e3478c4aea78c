export { SettingsPage as default } from "#components/projects/settings-page.tsx";

export const metadata = { title: "Settings" };
