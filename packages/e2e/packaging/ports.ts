const first = Number(process.env.PORT ?? 4342);

export const PORTS = {
  viteDev: first,
  viteBuild: first + 1,
  esbuild: first + 2,
  react18: first + 3,
  git: first + 4,
  leaderboard: first + 5,
  secondLeaderboard: first + 6,
  elementsPage: first + 7,
  elementsCdn: first + 8,
  contest: first + 9,
};
