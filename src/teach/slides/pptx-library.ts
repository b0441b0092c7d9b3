/** pptxgenjs with types that fit it. Its own describe a CommonJS module, and leave out the free form that it can draw. */
// oxlint-disable typescript/no-unsafe-type-assertion
import library from "pptxgenjs";

export const Presentation = library as unknown as typeof library.default;
export const FREE_FORM = "custGeom" as library.default.SHAPE_NAME;

export type Sheet = library.default.Slide;
export type TextRun = library.default.TextProps;
export type TextStyle = library.default.TextPropsOptions;
export type Placeholder = library.default.PlaceholderProps;
