/** Sizes that both the layout and the drawing of a graph go by, in pixels at full scale. */
export const CHARACTER_WIDTH = 6.65;
export const ROW_HEIGHT = 17;
export const TITLE_HEIGHT = 24;
export const PADDING = 9;

/** A larger function is drawn this many blocks at a time, in source order. */
export const PAGE_BLOCKS = 200;
