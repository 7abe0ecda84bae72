export type RoleFact =
  /** Each is a side's name, or null for the umpire. */
  | { kind: 'role-changed'; from: string | null; to: string | null }
  | { kind: 'carried-on'; title: string; briefing: string };
