import type { RoleFact } from '../../../engine/campaign/role/facts.ts';
import { say } from '../../prose.ts';
import type { Teller, Tellers } from '../../telling.ts';

const roleChanged: Teller<'role-changed'> = ({ from, to }) => {
  if (to === null) {
    return {
      prose: say`A change of role: I hand ${from ?? ''} to the program, and take the umpire’s chair with everything in view.`,
    };
  }
  return {
    prose:
      from === null
        ? say`A change of role: I leave the umpire’s chair, and take command for ${to}.`
        : say`A change of role: I hand ${from} to the program, and take command for ${to}.`,
  };
};

const carriedOn: Teller<'carried-on'> = ({ title, briefing }) => ({
  prose: say`The campaign carries on into ${title}. ${briefing}`,
});

export const ROLE_TELLERS: Tellers<RoleFact['kind']> = {
  'role-changed': roleChanged,
  'carried-on': carriedOn,
};
