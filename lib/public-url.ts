/** The address at which others reach this server. Having one turns accounts on. */
export function publicUrl(): URL | null {
  return URL.parse(process.env.CANDLEMARK_PUBLIC_URL ?? "");
}
