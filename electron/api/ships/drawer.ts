import { counted } from '../../diary/numbers.ts';
import { capital } from '../../diary/prose.ts';
import { sizeOf } from '../../engine/battles/skirmish/model.ts';
import { ownShipSchema, type OwnShip } from '../../engine/room/skirmish/models.ts';
import type { Drawer } from '../workshop/drawer.ts';

export const SHIP_DRAWER: Drawer<OwnShip> = {
  kind: {
    noun: 'ship',
    folder: 'Ships',
    extension: '.dogger-ship',
    upgrades: [],
    mostMb: 1,
    schema: ownShipSchema,
  },
  titleOf: ({ name }) => name,
  retitled: (ship, name) => ({ ...ship, name }),
  summaryOf: ({ type, design: { lengthCm, guns, crew, boats } }) => [
    `${capital(type)} · ${lengthCm} cm · ${sizeOf(lengthCm)}`,
    capital(
      [
        counted(guns.length, 'gun'),
        counted(crew.length, 'figure'),
        counted(boats.length, 'boat'),
      ].join(', '),
    ),
  ],
};
