// Matching the work that was handed in to a class list.
import { describe, expect, it } from "vitest";
import { matchClassList } from "../../../src/assess/mark/class/class-list.js";
import { unnamed } from "../../../src/assess/mark/class/identity.js";

describe("a class list", () => {
  /** The row of each student, or -1. */
  function matched(students, list) {
    const identities = students.map(([name, id = null, system = null]) => ({ ...unnamed("x"), name, id, system }));
    const { matches } = matchClassList(
      identities,
      list.map(([name, id = null]) => ({ name, id })),
    );
    return students.map((_, at) => matches.find(({ student }) => student === at)?.row ?? -1);
  }

  it("is matched by ID, and by names in any order, case or accents", () => {
    const list = [["Lee, Ann"], ["José de la Cruz"], ["René Roy"], ["Renè Roy"], ["张 三"], ["Bo Li", "7"]];
    const students = [["ANN LEE"], ["delacruzjose"], ["Roy Renè"], ["张三"], [null, "007"]];
    expect(matched(students, list)).toEqual([0, 1, 3, 4, 5]);
  });

  it("is not matched in doubt", () => {
    expect(matched([["Ann Lee"]], [["Ann Lee"], ["Lee Ann"]])).toEqual([-1]);
    expect(matched([["Ann Lee"], ["Ann Lee"]], [["Ann Lee"]])).toEqual([-1, -1]);
    expect(matched([["Rene"]], [["René"], ["Renè"]])).toEqual([-1]);
    expect(
      matched(
        [["张三", "2"]],
        [
          ["张三", "1"],
          ["李四", "2"],
        ],
      ),
    ).toEqual([-1]);
    expect(
      matched(
        [
          ["张三", "9"],
          ["李四", "2"],
        ],
        [
          ["张三", "1"],
          ["李四", "2"],
        ],
      ),
    ).toEqual([-1, 1]);
  });

  it("does not take Moodle's number for its own", () => {
    expect(
      matched(
        [["Ann Lee", "2", "moodle"]],
        [
          ["Ann Lee", "1"],
          ["Bo Li", "2"],
        ],
      ),
    ).toEqual([0]);
  });

  it("shows who handed in nothing, and what matched nobody", () => {
    expect(matchClassList([{ ...unnamed("x"), name: "Cai" }], [{ name: "Ann", id: null }])).toEqual({
      matches: [],
      absent: [0],
      unmatched: [{ student: 0, candidates: [] }],
    });
  });
});
