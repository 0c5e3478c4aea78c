export { SeriesPage as default } from "#components/series/series-page.tsx";

export const metadata = { title: "Series" };
