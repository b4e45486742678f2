import type { Files } from "../state/work";

/** A bare room to draw a mission in. */
export const blank = (name: string): Files => ({
  main: "mission.toml",
  texts: {
    "mission.toml": `name = ${JSON.stringify(name)}

[mission]
rounds = 10

[forces]
griffon = { purifier = 1 }

[board]
map = '''
################
#..............#
#..............#
#..............#
#GG............1
#GG............1
#..............#
#..............#
#..............#
################
'''
`,
  },
});
