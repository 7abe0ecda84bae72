import { z } from 'zod';

export const staffTablesSchema = z.object({});
