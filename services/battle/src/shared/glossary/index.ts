export * from "./families.ts";
export { GLOSSARY } from "./glossary.ts";
export { KEYWORDS, type Keyword } from "./keywords.ts";
export * from "./statuses.ts";
