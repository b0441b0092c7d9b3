/** What the page needs only for an assignment or a class. The build packs it at the end of the page. */
import type { ComponentChildren, JSX } from "preact";
import { quoted } from "../../words/values.js";
import { ASSIGNMENT_VIEW_WORDS } from "../../words/web/assignment-view-words.js";
import { failureSentence } from "../../words/web/check-view-voice.js";
import type { GivenFile } from "../shell/dropped.js";
import { AssignmentForm } from "./assignment-form.js";
import { Brief } from "./brief.js";
import type { Work } from "./brief.js";
import { ClassCard, KeptBanner } from "./class-card.js";
import { isAssignmentFile } from "./host.js";
import type { Host } from "./host.js";
import { Roster } from "./roster.js";
import { SheetFiles } from "./sheet-files.js";
import { ClassSheet } from "./sheet.js";
import { Stated, assignmentIn } from "./stated.js";

export interface Tools {
  /** Follows a link that was just opened. */
  readonly arrive: (showsClass: boolean) => Promise<void>;
  /** Takes the assignment among these files, and gives the others. If it is refused, so are they. */
  readonly takeAssignment: (files: readonly GivenFile[]) => Promise<readonly GivenFile[]>;
  readonly addToClass: (files: readonly GivenFile[]) => Promise<void>;
  readonly form: () => JSX.Element;
  readonly brief: (work: Work) => JSX.Element;
  readonly classCard: (onFiles: (files: GivenFile[]) => void, question: ComponentChildren) => JSX.Element;
  readonly banner: () => JSX.Element;
}

export function toolsFor(host: Host): Tools {
  const { shell } = host;
  const stated = new Stated(host);
  const roster = new Roster(host, stated);
  const sheet = new ClassSheet(roster);
  const sheetFiles = new SheetFiles(sheet);
  return {
    async arrive(showsClass) {
      if (!showsClass) roster.setAside();
      await (showsClass ? roster.show() : stated.readLink());
    },
    async takeAssignment(files) {
      const [{ path, file }, ...more] = files.filter(isAssignmentFile);
      try {
        if (more.length > 0) {
          shell.notice.value = () => shell.wordsOf(ASSIGNMENT_VIEW_WORDS).several;
          return [];
        }
        if (file !== null) stated.set(await assignmentIn(file));
        shell.notice.value = null;
        return files.filter((each) => !isAssignmentFile(each));
      } catch (error) {
        shell.notice.value = () => `${quoted(path)}: ${failureSentence(shell.language.value, { error })}`;
        return [];
      }
    },
    async addToClass(files) {
      const [{ path, file }] = files;
      const mayBeSheet = host.isMarking.value && files.length === 1 && /^[^/]+\.(?:csv|tsv|xlsx?)$/iu.test(path);
      if (!mayBeSheet || file === null || !(await sheetFiles.open(file, true))) roster.add(files);
    },
    form: () => <AssignmentForm host={host} stated={stated} />,
    brief: (work) => <Brief host={host} stated={stated} work={work} />,
    classCard: (onFiles, question) => (
      <ClassCard sheet={sheet} files={sheetFiles} onFiles={onFiles}>
        {question}
      </ClassCard>
    ),
    banner: () => <KeptBanner roster={roster} />,
  };
}
