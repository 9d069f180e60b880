/** One of the drawings in art/. Nothing else goes into the page as markup. */
export function Art({ svg = "", class: classes }: { svg?: string; class?: string }) {
  return <span class={classes} aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />;
}
