import { ensureBuilt } from './setup/bundle.js';
import { ensurePackages, ensureSqlite, mendGlobalGitInstall } from './setup/install.js';

const isPreparing = process.env.npm_lifecycle_event === 'prepare';

ensurePackages();
// `prepare` only has to leave dist/ behind: npm builds the SQLite of whoever installs the package.
if (!isPreparing) ensureSqlite();
ensureBuilt();
if (isPreparing) mendGlobalGitInstall();
