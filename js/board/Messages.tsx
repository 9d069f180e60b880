/** Both regions are always on the page, since a screen reader announces only what is added to one. */
export function Messages({ error, notices = [] }: { error?: string; notices?: string[] }) {
  return (
    <>
      <div class="cw-messages" role="alert">
        {error ? <p class="cw-error">{error}</p> : null}
      </div>
      <div class="cw-messages" role="status">
        {notices.map((text) => (
          <p key={text} class="cw-notice">
            {text}
          </p>
        ))}
      </div>
    </>
  );
}
