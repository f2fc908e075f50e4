// The page is readable before this runs. The editor comes once it has loaded, and then the engine.
const root = document.querySelector<HTMLElement>('[data-lab]');

function load(): void {
  import('./start.ts')
    .then(({ start }) => root && start(root))
    .catch((error: unknown) => {
      root?.querySelector('[data-part="not-loaded"]')?.removeAttribute('hidden');
      throw error;
    });
}

if (document.readyState === 'complete') load();
else addEventListener('load', load);
