/** The token rides in the fragment, which a browser never sends anywhere. */
export const panelLink = (url: string, token: string): string => `${url}/gm/#token=${encodeURIComponent(token)}`;

export async function openInBrowser(link: string): Promise<void> {
  const failed = (): void =>
    console.error('No browser opened: "npm start -- panel --print" shows the link to paste into one.');
  try {
    const { default: open } = await import('open');
    (await open(link)).once('error', failed);
  } catch {
    failed();
  }
}
