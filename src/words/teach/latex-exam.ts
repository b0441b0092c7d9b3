/** Questions as one LaTeX document: an exam on A4, and its key on pages of their own. */
import { tikzPicture } from "../../engine/draw/vector/tikz.js";
import { latexText } from "../../engine/formats/latex.js";
import { ARGUMENTS, answerTo } from "../../teach/practice/answers.js";
import { BLANK_SIGNS } from "../../teach/practice/blanks.js";
import { hasPicture, printedFigure } from "../../teach/practice/printed-picture.js";
import type { QuestionSet } from "../../teach/practice/question-set.js";
import type { Question } from "../../teach/practice/questions.js";
import type { Language } from "../language.js";
import { explanationOf } from "./answer-sentences.js";
import { EXAM_WORDS } from "./exam-words.js";
import { PRACTICE_WORDS } from "./practice-words.js";
import { answerText, listingOf, questionText, rulesFor } from "./question-sentences.js";
import { WORKSHEET_WORDS } from "./worksheet-words.js";

/** The signs of the questions that a figure's text does not have. */
const SIGNS: Readonly<Record<string, string>> = {
  "\u00A0": "~",
  "“": "“",
  "”": "”",
  "÷": "$\\div$",
  ...Object.fromEntries(BLANK_SIGNS.map((sign, at) => [sign, `\\blanksign{${at + 1}}`])),
};
const SIGN = new RegExp(`([${Object.keys(SIGNS).join("")}])`, "u");

const PREAMBLE = String.raw`\usepackage[a4paper,hmargin=20mm,vmargin=18mm]{geometry}
\usepackage{tikz}
\setlength{\parindent}{0pt}
\setlength{\parskip}{4pt}
\setlength{\emergencystretch}{4em}
\newcommand{\answerline}[1]{\rule[-2pt]{#1}{0.4pt}}
\newcommand{\blank}[1]{\rlap{\rule[-2.6pt]{16mm}{0.4pt}}\makebox[16mm]{\smash{\blanksign{#1}}}}
\newcommand{\blanksign}[1]{\tikz[baseline=-0.7ex]\node[draw,circle,inner sep=0.7pt,font=\sffamily\fontsize{7}{7}\selectfont]{#1};}
% A question stays on one page. It takes the width of its picture, its number, its text, and what stands left and right.
\newcommand{\question}[5]{\par\noindent\begin{minipage}{\linewidth}\hrule\medskip
  \begin{minipage}[t]{\dimexpr\linewidth-#1-4mm}\vspace{0pt}\raggedright\textbf{#2.} #3\par\medskip #4\end{minipage}\hfill
  \begin{minipage}[t]{#1}\vspace{0pt}\raggedright #5\end{minipage}\end{minipage}\par\medskip}`;

/** Every sign goes by its number, so that TeX obeys none and makes no ligature. `space` stands for a space. */
function code(text: string, space: string): string {
  const spelt = text.replaceAll(/___(.)___|[^A-Za-z0-9(),;.+*/=:]/gu, (sign, blank: string | undefined) => {
    if (blank !== undefined) return `\\blank{${BLANK_SIGNS.findIndex((each) => each === blank) + 1}}`;
    return sign === " " ? space : `\\symbol{${sign.codePointAt(0)}}`;
  });
  return `\\texttt{${spelt}}`;
}

/** A sentence, with its code between backticks. */
function tex(sentence: string): string {
  const prose = (text: string): string =>
    text
      .split(SIGN)
      .map((part, at) => (at % 2 === 0 ? latexText(part) : SIGNS[part]))
      .join("");
  return sentence
    .split(/`([^`]+)`/u)
    .map((part, at) => (at % 2 === 0 ? prose(part) : code(part, "\\ ")))
    .join("");
}

const line = (millimetres: number): string => `\\answerline{${millimetres}mm}`;

function answerLines(language: Language, { kind }: Question): string {
  if (kind === "blank") return BLANK_SIGNS.map((sign) => `\\vspace*{5mm}${SIGNS[sign]}~${line(130)}`).join("\\par\n");
  const cells = Array.from({ length: 3 }, () => `(${line(9)},~${line(9)})`);
  const call = ARGUMENTS.map((name) => `\\texttt{${name}}~=~${line(7)}`);
  const lines = kind === "tile" ? cells : kind === "call" ? call : [line(25)];
  return `\\vspace*{5mm}${tex(WORKSHEET_WORDS[language].blanks[kind])} ${lines.join("\\enspace ")}`;
}

function questionBlock(language: Language, question: Question, number: number): string {
  const lines = listingOf(question).map((text) => `\\mbox{${code(text, "~")}}`);
  const listing = `{\\linespread{1}\\fontsize{9}{11.5}\\selectfont\n${lines.join("\\\\\n")}\\par}`;
  const width = hasPicture(question) ? (question.k > 3 ? 72 : 52) : 0;
  const picture = hasPicture(question)
    ? `\\resizebox{\\linewidth}{!}{%\n${tikzPicture(printedFigure(question), 1)}}\\par\n`
    : "";
  const answer = answerLines(language, question);
  const text = tex(questionText(language, question));
  const parts =
    question.kind === "line" ? [listing, picture + answer] : [(lines.length > 0 ? listing : "") + answer, picture];
  return `\\question{${width}mm}{${number}}{${text}}\n${parts.map((part) => `{${part}}`).join("\n")}`;
}

function keyBlock(language: Language, question: Question, number: number): string {
  const reasons = explanationOf(language, question, answerTo(question)).why.map(tex);
  const isBlank = question.kind === "blank";
  // The reasons for the blanks name their fillings.
  const answer = isBlank ? reasons.join("\\\\\n") : tex(answerText(language, question));
  const remark = isBlank ? tex(EXAM_WORDS[language].anyFilling) : reasons.join("\\par\n");
  return `\\item[\\textbf{${number}.}] ${answer}\\par\\nopagebreak\n{\\small ${remark}\\par}`;
}

/** Only the key names the seed, which would open the answers. */
export function latexExam(language: Language, set: QuestionSet, hasKey = true): string {
  const { seed, kinds, questions } = set;
  const words = EXAM_WORDS[language];
  const sheet = WORKSHEET_WORDS[language];
  const heading = (title: string): string =>
    `{\\Large\\bfseries ${tex(title)}}\\hfill ${tex(sheet.code(set.code))}\\par\\bigskip`;
  const asked = questions.map(({ kind }) => kind);
  const isBare = questions.some((question) => hasPicture(question) && question.kind !== "line");
  const rules = [...rulesFor(language, asked), ...(isBare ? [sheet.emptyBoards] : [])];
  const link = `#v=1&part=practice&seed=${seed}&kinds=${kinds.join()}`;
  const key = [
    "\n% The key starts a new leaf, also when printed on both sides.",
    "\\clearpage\\ifodd\\value{page}\\else\\null\\thispagestyle{empty}\\clearpage\\fi\\pagenumbering{roman}",
    heading(words.key),
    `{\\small\\raggedright ${tex(words.reopen(link))}\\par}`,
    "\\begin{list}{}{\\leftmargin=10mm \\labelwidth=8mm \\parsep=2pt}\\raggedright",
    ...questions.map((question, at) => keyBlock(language, question, at + 1)),
    "\\end{list}",
  ];
  return [
    `% Compile with ${language === "zh" ? "xelatex" : "pdflatex"}.${hasKey ? " The key is at the end." : ""}`,
    `% tromino questions --seed ${seed} --count ${questions.length} --kinds ${kinds.join()} --lang ${language}`,
    language === "zh"
      ? "\\documentclass{ctexart}\n\\pagestyle{plain}"
      : "\\documentclass[11pt]{article}\n\\usepackage[T1]{fontenc}\n\\usepackage{lmodern}",
    PREAMBLE,
    "\\begin{document}",
    heading(sheet.title),
    `${[sheet.class, sheet.name, sheet.id].map((label) => `${tex(label)}~${line(36)}`).join("\\hfill ")}\\par\\medskip`,
    `{\\small\\textbf{${tex(PRACTICE_WORDS[language].rulesTitle)}}`,
    "\\begin{list}{$\\bullet$}{\\leftmargin=5mm \\labelwidth=3mm \\topsep=0pt \\itemsep=1pt \\parsep=0pt}",
    ...rules.map((rule) => `\\item ${tex(rule)}`),
    "\\end{list}}\\bigskip",
    ...questions.map((question, at) => `\n${questionBlock(language, question, at + 1)}`),
    ...(hasKey ? key : []),
    "\\end{document}",
    "",
  ].join("\n");
}
