/** A report's pages link to each other as files of a folder. Here there is none, so we follow. */
export function onLinks(
  within: Element,
  page: string,
  follow: (file: string, anchor: string) => void,
): void {
  const click = (event: Event): void => {
    const href = (event.target as Element).closest("a[href]")?.getAttribute("href");
    if (!href || event.defaultPrevented) return;
    event.preventDefault();
    const { pathname, hash } = new URL(href, `file:///${page}`);
    follow(decodeURIComponent(pathname.slice(1)), hash.slice(1));
  };
  for (const part of within.children) part.addEventListener("click", click);
}
