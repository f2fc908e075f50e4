export const UNITS = {
  second: {
    en: ['second', 'seconds', 's'],
    pt: ['segundo', 'segundos', 's'],
    measure: { of: 'time', size: 1 },
  },
  minute: {
    en: ['minute', 'minutes', 'min'],
    pt: ['minuto', 'minutos', 'min'],
    measure: { of: 'time', size: 60 },
  },
  hour: {
    en: ['hour', 'hours', 'h'],
    pt: ['hora', 'horas', 'h'],
    measure: { of: 'time', size: 3600 },
  },
  test: { en: ['test', 'tests'], pt: ['teste', 'testes'] },
  step: { en: ['step', 'steps'], pt: ['passo', 'passos'] },
  bug: { en: ['bug', 'bugs'], pt: ['erro', 'erros'], family: 'bug' },
  escape: { en: ['escape', 'escapes'], pt: ['escape', 'escapes'], family: 'bug' },
  'false-alarm': { en: ['false alarm', 'false alarms'], pt: ['alarme falso', 'alarmes falsos'] },
};

export const count = (value, more = {}) => ({ kind: 'count', value, ...more });
export const percent = (value, more = {}) => ({ kind: 'percent', value, ...more });
export const share = (k, n, more = {}) => ({ kind: 'share', k, n, ...more });
export const change = (from, to, more = {}) => ({ kind: 'change', from, to, ...more });
export const range = (low, high, more = {}) => ({ kind: 'range', low, high, ...more });
export const date = (day, month, year?) => ({ kind: 'date', day, month, year });
