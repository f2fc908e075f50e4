for (const button of document.querySelectorAll<HTMLButtonElement>('[data-explore]')) {
  const figure = button.closest('figure');
  const stage = figure?.querySelector<HTMLElement>('.chart-stage');
  const status = figure?.querySelector('[role=status]');
  if (!figure || !stage || !status) continue;
  const {
    explore: address = '',
    loading = '',
    cancel = '',
    ready = '',
    failed = '',
  } = button.dataset;
  const name = button.textContent;
  let load: AbortController | undefined;
  let drawn = false;

  const settle = (on: boolean, message = ''): void => {
    load = undefined;
    button.textContent = name;
    button.ariaPressed = String(on);
    stage.hidden = !on;
    status.textContent = on ? ready : message;
  };

  button.hidden = false;
  button.addEventListener('click', async () => {
    if (load || drawn) {
      const on = !load && button.ariaPressed !== 'true';
      load?.abort();
      return settle(on);
    }
    const { signal } = (load = new AbortController());
    button.textContent = cancel;
    status.textContent = loading;
    try {
      const { explore } = await import('./explore.ts');
      await explore(figure, stage, address, signal);
      drawn = true;
      settle(true);
    } catch {
      if (!signal.aborted) settle(false, failed);
    }
  });
}
