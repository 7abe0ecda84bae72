import { z } from 'zod';

export const warTablesSchema = z.object({});
