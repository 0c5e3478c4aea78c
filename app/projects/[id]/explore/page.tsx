export { ExplorerPage as default } from "#components/explorer/explorer-page.tsx";

export const metadata = { title: "Explore" };
