export { ClustersPage as default } from "#components/lab/clusters-page.tsx";

export const metadata = { title: "Clusters" };
