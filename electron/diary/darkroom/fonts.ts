import normal from '@expo-google-fonts/eb-garamond/400Regular/EBGaramond_400Regular.ttf?inline';
import italics from '@expo-google-fonts/eb-garamond/400Regular_Italic/EBGaramond_400Regular_Italic.ttf?inline';
import bold from '@expo-google-fonts/eb-garamond/600SemiBold/EBGaramond_600SemiBold.ttf?inline';
import bolditalics from '@expo-google-fonts/eb-garamond/600SemiBold_Italic/EBGaramond_600SemiBold_Italic.ttf?inline';
import emoji from '@expo-google-fonts/noto-emoji/400Regular/NotoEmoji_400Regular.ttf?inline';
import { bytesOf } from './inlined.ts';

export const GARAMOND = {
  normal: bytesOf(normal),
  italics: bytesOf(italics),
  bold: bytesOf(bold),
  bolditalics: bytesOf(bolditalics),
};

export const EMOJI = bytesOf(emoji);
