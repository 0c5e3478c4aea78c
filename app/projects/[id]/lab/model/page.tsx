export { ModelPage as default } from "#components/lab/model-page.tsx";

export const metadata = { title: "Model" };
