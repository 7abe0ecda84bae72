import { z } from 'zod';

export const strategyTablesSchema = z.object({});
