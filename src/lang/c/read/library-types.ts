/** The names of types that the standard library, Windows and OpenGL declare. */
import { ANY } from "../../program.js";
import type { Type } from "../../program.js";
import {
  AUTO,
  BOOL,
  BYTE,
  CHAR,
  DOUBLE,
  EXCEPTIONS,
  FLOAT,
  FOREIGN,
  HANDLE,
  INT,
  LONG,
  SHORT,
  SIZE,
  STRING,
  UNSIGNED,
  pointerTo,
  recordType,
} from "../types.js";
import { wordsIn } from "./tokens.js";

const all = (names: string, type?: Type): [string, Type][] =>
  names.split(" ").map((name) => [name, type ?? recordType(name)]);

export const LIBRARY_TYPES: ReadonlyMap<string, Type> = new Map([
  ...all("bool _Bool", BOOL),
  ...all("int8_t TCHAR _TCHAR CHAR", CHAR),
  ...all("uint8_t BYTE GLubyte", BYTE),
  ...all("int16_t SHORT", SHORT),
  ...all("uint16_t WORD ushort", { ...SHORT, unsigned: true }),
  ...all("int32_t BOOL INT LONG GLint GLsizei errno_t COLORREF color_t", INT),
  ...all("uint32_t uint DWORD UINT GLuint GLenum", UNSIGNED),
  ...all("int64_t __int64 ssize_t ptrdiff_t intptr_t time_t clock_t streamsize LONGLONG difference_type", LONG),
  ...all("uint64_t size_t size_type uintptr_t", SIZE),
  ...all("GLfloat", FLOAT),
  ...all("GLdouble", DOUBLE),
  ...all("GLvoid FILE", ANY),
  ...all("string string_view", STRING),
  ...all("LPCTSTR LPCSTR LPSTR", pointerTo(CHAR)),
  ...all("auto iterator const_iterator reverse_iterator const_reverse_iterator time_point", AUTO),
  ...all("HANDLE HWND HDC HINSTANCE COORD SMALL_RECT RECT CONSOLE_CURSOR_INFO CONSOLE_SCREEN_BUFFER_INFO", HANDLE),
  ...all("IMAGE ExMessage MOUSEMSG LOGFONT", HANDLE),
  ...all("mt19937 mt19937_64 default_random_engine minstd_rand random_device", recordType("random engine")),
  ...all("ostream istream ofstream fstream stringstream istringstream ostringstream"),
  ...all("hours minutes seconds milliseconds microseconds nanoseconds milli micro nano"),
  ...all("steady_clock system_clock high_resolution_clock"),
  ...all([...EXCEPTIONS.keys()].join(" ")),
  ...all("ifstream wstring wchar_t thread mutex regex va_list tm", FOREIGN),
]);

/** Qt's other classes, such as its strings and lists, hold what a program works with. */
export const isQtWindowClass = (name: string): boolean =>
  /^Q(?!Core)(?:\w*(?:Application|Widget|WidgetItem|Window|Dialog|Button|Box|Edit|Layout|Timer|Item|Scene)|Label|Painter|Color|Brush|Pen|Palette|Font|EventLoop|Thread)$/u.test(
    name,
  );

const SEQUENCES = wordsIn("vector array deque list queue stack initializer_list");
export const TEMPLATES = wordsIn(
  `${[...SEQUENCES].join(" ")} pair tuple map set multimap multiset unordered_map unordered_set priority_queue function ` +
    "greater less unique_ptr shared_ptr duration time_point numeric_limits uniform_int_distribution uniform_real_distribution",
);

/** A template of the library with the types that it is given. */
export function instanceOf(name: string, of: readonly Type[]): Type {
  if (SEQUENCES.has(name)) return { kind: "list", name, of: of[0] ?? AUTO, copied: true };
  if (name.endsWith("_ptr")) return pointerTo(of[0]?.kind === "list" && !of[0].name ? of[0].of : (of[0] ?? ANY));
  return name === "function" || name === "time_point" ? AUTO : recordType(name, of);
}
