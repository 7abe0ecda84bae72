import type { Piece, TableModels } from '../../../electron/api/types.ts';
import { counted } from '../../words.ts';

/** False if the player has marked no models, or she is not on the table. */
export function modelOf(models: TableModels | undefined, { id }: Piece): string | false {
  const model = models?.byShip[id];
  if (model === undefined) return false;
  if (model === null) return 'No model for her';
  return `Your ${model.className} model no. ${model.number}${model.standIn ? ', standing in' : ''}`;
}

export function shortageOf(models: TableModels | undefined): string | null {
  const { lacking = [] } = models ?? {};
  if (lacking.length === 0) return null;
  const total = lacking.reduce((sum, { count }) => sum + count, 0);
  const each = lacking.map(({ className, count }) => `${count} × ${className}`);
  return `You are ${counted(total, 'model')} short: ${each.join(', ')}. Use counters, or name stand-ins under Your fleets.`;
}
