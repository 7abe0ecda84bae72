import type { GunPlace, ShotKind } from './battle.ts';

export const SHOT_NAMES: Record<ShotKind, string> = {
  round: 'Round shot',
  case: 'Case shot',
  grape: 'Grape',
  chain: 'Chain shot',
  double: 'Double shot',
};

export const MOUNT_NAMES: Record<GunPlace['mount'], string> = {
  port: 'Port',
  starboard: 'Starboard',
  bow: 'Bow',
  stern: 'Stern',
  rail: 'Rail',
  shore: 'Battery',
};

/** "Port carronade 2", "Bow 6-pounder", "Volley gun". They are numbered as they are listed. */
export function gunName(guns: readonly GunPlace[], gun: GunPlace): string {
  const fellows = guns.filter(({ mount }) => mount === gun.mount);
  const name = gun.mount === 'rail' ? 'Volley gun' : `${MOUNT_NAMES[gun.mount]} ${gun.type}`;
  return fellows.length > 1 ? `${name} ${fellows.indexOf(gun) + 1}` : name;
}
