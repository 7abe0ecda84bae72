import { z } from 'zod';

export const fleetTablesSchema = z.object({});
