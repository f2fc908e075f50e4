import { printable } from '../../reports/phrases.ts';
import { judgeLayer, remarksOn, type Sample } from '../../workbench/layers.ts';
import { isSame } from '../../workbench/merge.ts';
import { emptyLayer, type Layer } from '../../workbench/work.ts';
import type { Section } from './bench.ts';
import { all, fromTemplate, part, put } from './dom.ts';
import { intervalStyle } from './interval.ts';

export const layersSection: Section = (bench) => {
  const { root, phrasebook } = bench;
  const forms = part(root, 'layer-forms');
  let formCount = 0;
  /** Those of the forms. A form has a layer here only once something is typed in it. */
  let layers: Layer[] = [];

  function rowOf(layer: Layer, sample: Sample, excluded: number): HTMLElement {
    const row = fromTemplate(root, 'interval-template');
    row.setAttribute('style', intervalStyle(sample));
    const name = printable(layer.name.trim());
    part(row, 'name').textContent = name
      ? phrasebook.t('yours', { name })
      : phrasebook.t('your-layer');
    part(row, 'share').textContent = phrasebook.share(sample);
    const left = excluded > 0 ? ` · ${phrasebook.t('excluded-count', { count: excluded })}` : '';
    part(row, 'estimate').textContent = phrasebook.estimate(sample) + left;
    return row;
  }

  function drawRows(): void {
    const results = layers.map((layer) => ({ layer, ...judgeLayer(layer) }));
    const caught = results.map((one) => one.caught && rowOf(one.layer, one.caught, one.excluded));
    const alarms = results.map((one) => one.falseAlarms && rowOf(one.layer, one.falseAlarms, 0));
    put(part(root, 'own-caught'), ...caught);
    put(part(root, 'own-falseAlarms'), ...alarms);
  }

  function formOf(layer: Layer): HTMLElement {
    const form = fromTemplate(root, 'layer-template');
    const message = part(form, 'mistake');
    message.id = `wb-layer-mistake-${++formCount}`;
    const inputs = all<HTMLInputElement>(form, 'input');
    function drawMistake(): void {
      const result = judgeLayer(layer);
      const { mistake } = result;
      message.textContent = remarksOn(result)
        .map((key) => phrasebook.t(key))
        .join(' ');
      message.className = mistake ? 'wb-error' : 'wb-notice';
      for (const input of inputs) input.ariaInvalid = String(input.name === mistake?.field);
    }
    for (const input of inputs) {
      const field = input.name as keyof Layer;
      input.value = layer[field];
      input.setAttribute('aria-describedby', message.id);
      input.addEventListener('input', () => {
        layer[field] = input.value;
        if (!layers.includes(layer)) layers.push(layer);
        bench.annotate((annotations) => (annotations.layers = structuredClone(layers)));
        drawMistake();
        drawRows();
      });
    }
    part(form, 'remove-layer').addEventListener('click', () => {
      part(root, 'add-layer').focus();
      if (!layers.includes(layer)) return form.remove();
      void bench.perform(part(root, 'start'), () => bench.ask('removeLayer', layer));
    });
    drawMistake();
    return form;
  }

  part(root, 'add-layer').addEventListener('click', () => {
    forms.appendChild(formOf(emptyLayer())).querySelector('input')?.focus();
  });

  function drawForms(): void {
    put(forms, ...(layers.length > 0 ? layers : [emptyLayer()]).map(formOf));
    drawRows();
  }

  drawForms();
  return {
    drawAnnotations() {
      if (isSame(layers, bench.annotations.layers)) return;
      layers = structuredClone(bench.annotations.layers);
      drawForms();
    },
  };
};
