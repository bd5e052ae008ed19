// npm runs `prepare` when it installs this repository from a git URL. pnpm runs it on every
// install of the workspace, where nothing needs building.
if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) await import('./facade.ts');

export {};
