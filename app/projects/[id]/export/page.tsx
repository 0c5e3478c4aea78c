export { ExportPage as default } from "#components/export/export-page.tsx";

export const metadata = { title: "Export" };
