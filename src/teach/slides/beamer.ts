/** Writes a deck as one Beamer document, with its figures in TikZ. */
import { tikzPicture } from "../../engine/draw/vector/tikz.js";
import { THEME, codeWidth, leftShare } from "./deck.js";
import type { CodeLine, Deck, Exhibit, Slide } from "./deck.js";
import { codeRuns, runsOf } from "./runs.js";
import type { Run } from "./runs.js";

/** The room under a frame's title, in points. */
const WIDTH = 415;
const HEIGHT = 192;
const GUTTER = 0.025;
/** The advance of a typewriter character, as a share of its size. */
const CHARACTER = 0.532;
const LARGEST_CODE = 8;

const SIGNS: Readonly<Record<string, string | undefined>> = {
  "\u00A0": "~",
  "\u200B": "",
  "\u3000": "\\quad{}",
  "×": "\\ensuremath{\\times}",
  "÷": "\\ensuremath{\\div}",
  "−": "\\ensuremath{-}",
  "≥": "\\ensuremath{\\geq}",
  "→": "\\ensuremath{\\rightarrow}",
  Θ: "\\ensuremath{\\Theta}",
};

const html = (colour: string): string => `{${colour.slice(1).toUpperCase()}}`;

/** LaTeX itself reads quotation marks, dots and Chinese. Only the typewriter font has all of ASCII in its usual places. */
function escaped({ text, isCode }: Run): string {
  return text.replaceAll(/[\\{}$&#^_%~<>|]|[^ -~]/gu, (sign) => {
    if (sign > "~") return SIGNS[sign] ?? sign;
    const symbol = `\\symbol{${sign.charCodeAt(0)}}`;
    return isCode === true ? symbol : `\\texttt{${symbol}}`;
  });
}

function spelt(run: Run): string {
  const commands = [
    run.isVariable === true && "textit",
    run.isCode === true && "texttt",
    run.isBold === true && "term",
    run.isRaised === true && "textsuperscript",
    run.isCode === true && run.colour !== undefined && `textcolor[HTML]${html(run.colour)}`,
  ];
  return commands.filter((name) => name !== false).reduce((text, name) => `\\${name}{${text}}`, escaped(run));
}

const sentence = (text: string): string => runsOf(text).map(spelt).join("");
const paragraphs = (texts: readonly string[]): string => texts.map(sentence).join("\n\n");

function listing(lines: readonly CodeLine[], slide: Slide): string {
  const size = Math.min(LARGEST_CODE, (leftShare(slide) * WIDTH - 4) / (CHARACTER * codeWidth(slide)));
  const rows = lines.map(({ text, isLit }) => {
    const runs = codeRuns(text).map(({ colour, ...run }) => {
      const code = escaped(run).replaceAll(" ", "~");
      return colour === undefined ? code : `\\textcolor[HTML]${html(colour)}{${code}}`;
    });
    return `\\codeline{${isLit === true ? "lit" : "panel"}}{${runs.join("")}}`;
  });
  return [`\\begin{code}{${size.toFixed(1)}}`, ...rows, "\\end{code}"].join("\n");
}

function table([head, ...body]: readonly (readonly string[])[]): string {
  const row = (cells: readonly string[]): string => `${cells.map(sentence).join(" & ")} \\\\`;
  return [
    `\\begin{center}\\fitted{\\begin{tabular}{${"c".repeat(head.length)}}`,
    `\\hline ${row(head.map((cell) => `**${cell}**`))} \\hline`,
    ...body.map(row),
    "\\hline\\end{tabular}}\\end{center}",
  ].join("\n");
}

function exhibited(exhibit: Exhibit | undefined, slide: Slide, width: number, height = HEIGHT): string {
  if (exhibit === undefined) return "";
  if (exhibit.kind === "code") return listing(exhibit.lines, slide);
  if (exhibit.kind === "table") return table(exhibit.rows);
  const { figure } = exhibit;
  return `\\medskip\\centerline{${tikzPicture(figure, Math.min(width / figure.width, height / figure.height))}}`;
}

function columns(slide: Slide, left: string): string {
  const share = leftShare(slide);
  const rest = 1 - GUTTER - share;
  return [
    `\\begin{columns}[${slide.below?.kind === "code" ? "T" : "c"},onlytextwidth]`,
    `\\column{${share}\\textwidth}\\spaced`,
    left,
    `\\column{${rest.toFixed(3)}\\textwidth}`,
    exhibited(slide.beside, slide, rest * WIDTH),
    "\\end{columns}",
  ].join("\n");
}

function frame(slide: Slide): string {
  const text = paragraphs(slide.text);
  const below = exhibited(slide.below, slide, leftShare(slide) * WIDTH, text === "" ? HEIGHT : HEIGHT / 2);
  const left = `${text}\n\n${below}`.trim();
  const body =
    slide.beside === undefined
      ? `\\spaced\n${left}`
      : slide.beside.kind === "code"
        ? `${text}\n${columns(slide, below)}`
        : columns(slide, left);
  return `\\begin{frame}${slide.below?.kind === "code" ? "[t]" : ""}{${sentence(slide.title)}}\n${body}\n\\note{${paragraphs(slide.notes)}}\n\\end{frame}\n`;
}

function preamble({ isChinese, cover }: Deck): string {
  const colours = Object.entries(THEME).map(([name, colour]) => `\\definecolor{${name}}{HTML}${html(colour)}`);
  return String.raw`% Compile with ${isChinese ? "xelatex" : "pdflatex or xelatex"}.
\documentclass[aspectratio=169,10pt]{beamer}
\usepackage{tikz}${isChinese ? "\n\\usepackage{ctex}\n\\linespread{1.15}" : ""}
% To see the speaker's notes, remove the % from the next line.
% \setbeameroption{show notes}
${colours.join("\n")}
\setbeamersize{text margin left=20pt,text margin right=20pt}
\setbeamercolor{normal text}{fg=text}
\setbeamercolor{structure}{fg=title}
\setbeamerfont{frametitle}{series=\bfseries}
\setbeamertemplate{frametitle}{\vskip10pt\insertframetitle}
\setbeamertemplate{navigation symbols}{}
\setbeamertemplate{footline}{\color{quiet}\hspace{20pt}\insertsection\hfill\insertframenumber\kern20pt\vskip8pt}
\newcommand{\term}[1]{\textbf{\color{title}\relax#1}}
\newcommand{\spaced}{\setlength{\parskip}{6pt}}
\newenvironment{code}[1]{\par\medskip\parskip=0pt\fboxsep=0pt\linespread{1}\ttfamily\fontsize{8}{9.6}\selectfont
  \def\codescale{\fpeval{#1/8}}\offinterlineskip}{\par}
\newcommand{\codeline}[2]{\colorbox{#1}{\makebox[\linewidth][l]{\,\scalebox{\codescale}{\strut#2}}}\par}
\newcommand{\fitted}[1]{\sbox0{\renewcommand{\arraystretch}{1.4}#1}%
  \ifdim\wd0>\linewidth\resizebox{\linewidth}{!}{\usebox0}\else\usebox0\fi}
\title{${sentence(cover.title)}}
\subtitle{${paragraphs(cover.text)}}
`;
}

export function beamerOf(deck: Deck): string {
  const { cover, sections } = deck;
  const heading = "{\\huge\\bfseries\\color{title}\\inserttitle\\par}\n{\\large\\insertsubtitle\\par}";
  return [
    preamble(deck),
    "\\begin{document}\n",
    `\\begin{frame}[plain]\n${columns(cover, heading)}\n\\note{${paragraphs(cover.notes)}}\n\\end{frame}\n`,
    ...sections.flatMap(({ name, slides }) => [`\\section{${sentence(name)}}\n`, ...slides.map(frame)]),
    "\\end{document}\n",
  ].join("\n");
}
