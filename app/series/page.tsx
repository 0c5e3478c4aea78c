export { SeriesListPage as default } from "#components/series/series-list-page.tsx";

export const metadata = { title: "Series" };
