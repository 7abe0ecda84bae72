import { z } from 'zod';

export const tasksTablesSchema = z.object({});
