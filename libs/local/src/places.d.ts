export const CHECKOUT: string;
export const VERSION: string;
export const IS_PACKAGE: boolean;
export const OPEN_TOOLS: string;
export const DEFAULT_DATA: string;
export const COMPILE_CACHE: string;
export function resolveTyped(path: string, environment?: NodeJS.ProcessEnv): string;
export function userTools(): string;
export function toolsFolder(): string;
