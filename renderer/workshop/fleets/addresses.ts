import { workshopAddressOf } from '../../address.ts';

/** No file can have this name. */
export const MODELS = '/models';
export const MODELS_ADDRESS = workshopAddressOf('fleets', MODELS);
