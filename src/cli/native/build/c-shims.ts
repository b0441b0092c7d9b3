/** Stand-ins, in C that is also C++, for what Visual C++ and Dev-C++ have and other compilers lack. */

const C_HEADERS = "stdio stdlib string math time limits ctype stdbool".split(" ");
const CPP_HEADERS = "cstdio cstdlib cstring cmath ctime iostream iomanip string vector algorithm".split(" ");
const MORE_CPP_HEADERS = "climits sstream fstream map set queue stack list numeric utility functional".split(" ");

const including = (names: readonly string[]): string => names.map((name) => `#include <${name}>\n`).join("");

export const USUAL_HEADERS = `${including(C_HEADERS.map((name) => `${name}.h`))}#ifdef __cplusplus
${including(CPP_HEADERS)}#endif
`;

const WINDOWS = `#include <stdlib.h>
#include <string.h>
typedef void *HANDLE;
typedef unsigned long DWORD;
typedef unsigned short WORD;
typedef unsigned int UINT;
typedef int BOOL;
typedef struct { short X, Y; } COORD;
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };
#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define STD_OUTPUT_HANDLE 0
#define GetStdHandle(which) ((HANDLE)0)
#define GetTickCount() ((DWORD)0)
#define Sleep(time) ((void)(time))
#define SetConsoleTextAttribute(console, colour) ((void)(colour))
#define SetConsoleOutputCP(page) ((void)0)
#define SetConsoleCP(page) ((void)0)
#define SetConsoleTitle(title) ((void)0)
`;

const TCHAR = "#define _tmain main\n#define _TCHAR char\n#define TCHAR char\n#define _T(text) text\n";

/** By name in lower case, since Windows takes any case. The functions of conio.h come when they are missed. */
export const HEADERS: ReadonlyMap<string, string> = new Map([
  ["conio.h", ""],
  ["io.h", ""],
  ["direct.h", ""],
  ["process.h", including(["stdlib.h"])],
  ["malloc.h", including(["stdlib.h"])],
  ["windows.h", WINDOWS],
  ["tchar.h", TCHAR],
  ["stdafx.h", including(["stdio.h"]) + TCHAR],
  ["pch.h", ""],
  ["iostream.h", `${including(["iostream"])}using std::cin; using std::cout; using std::cerr; using std::endl;\n`],
  ["iomanip.h", `${including(["iomanip"])}using std::setw; using std::setfill;\n`],
  ["bits/stdc++.h", USUAL_HEADERS + including(MORE_CPP_HEADERS)],
]);

/** After each %c, %s and %[ comes a buffer's size, which scanf must not be given. */
const SCANF_S = `#include <stdarg.h>
#include <stdio.h>
#include <string.h>
static int scanf_s(const char *format, ...) {
  void *to[12] = {0};
  int count = 0;
  const char *at;
  va_list rest;
  va_start(rest, format);
  for (at = strchr(format, '%'); at && at[1] && count < 12; at = strchr(at + 1, '%')) {
    if (*++at == '%' || *at == '*') continue;
    to[count++] = va_arg(rest, void *);
    if (strchr("cs[", at[strspn(at, "0123456789hl")])) (void)va_arg(rest, unsigned);
  }
  va_end(rest);
  return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11]);
}
`;

/** A wait for a key ends at once, and takes nothing from the input. */
const pressingEnter = (name: string): [string, string] => [name, `static int ${name}(void) { return 13; }\n`];

export const FUNCTIONS: ReadonlyMap<string, string> = new Map([
  ...["getch", "_getch", "getche", "_getche", "kbhit", "_kbhit"].map(pressingEnter),
  ["clrscr", "#define clrscr() ((void)0)\n"],
  ["scanf_s", SCANF_S],
  ["printf_s", "#define printf_s printf\n"],
  ["fprintf_s", "#define fprintf_s fprintf\n"],
  ["sprintf_s", "#define sprintf_s snprintf\n"],
  ["strcpy_s", "#define strcpy_s(to, size, from) strcpy(to, from)\n"],
  ["gets_s", "#define gets_s(to, size) fgets(to, size, stdin)\n"],
  ["fopen_s", "#define fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) == 0)\n"],
  ["__int64", "#define __int64 long long\n"],
]);

export const CONSOLE_COMMANDS = ["pause", "cls", "color", "title", "mode", "chcp"];

export const QUIET_SYSTEM = `#include <stdlib.h>
#include <strings.h>
static int tromino_system(const char *command) {
  ${CONSOLE_COMMANDS.map((name) => `if (!strncasecmp(command, "${name}", ${name.length})) return 0;`).join("\n  ")}
  return system(command);
}
#ifdef __cplusplus
#include <cstdlib>
namespace std { using ::tromino_system; }
#endif
#define system tromino_system
`;

/** Goes under a C++ source whose own main has been renamed. */
export const REAL_MAIN = `
#undef main
static void tromino_start(void (*start)(), int, char **) { start(); }
template <class Words> void tromino_start(void (*start)(int, Words), int count, char **words) { start(count, (Words)words); }
int main(int count, char **words) { tromino_start(tromino_main, count, words); }
`;
