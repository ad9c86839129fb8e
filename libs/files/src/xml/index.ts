export type { Document as XmlDocument, Element as XmlElement } from "@xmldom/xmldom";
export { Zip } from "../zip.ts";
export { childrenOf, childText, readXml, xmlRootOf } from "./xml.ts";
