// What frontend/build supplies to the source.

/** A style sheet is imported as its text. */
declare module "*.css" {
  const text: string;
  export default text;
}

/** In embed.js: the name inside assets/ of the code that every widget shares. */
declare const CORE_ASSET: string;

/** In embed.js: the name inside assets/ of each widget's code, by the tag's name after "dice-". */
declare const WIDGET_ASSETS: Record<string, string>;
