// What the instrumenter, Babel and Vitest import for work that the lab never asks of them.
export const createRequire = (): object => ({ resolve: (name: string) => name });
export const promisify = (): void => undefined;
export const readFileSync = (): string => '{}';
export const URL = Object;
export const satisfies = (): boolean => false;
export const Bench = Object;
export const EvaluatedModules = Object;
export default (): void => undefined;
