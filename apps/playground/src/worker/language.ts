import { type Completions, findInsights, type Hover, LanguageService } from '@lanewise/language';
import { LastResult } from './last-result.js';

const FILE = 'shader.wgsl';

function serviceOf(text: string): LanguageService {
  const service = new LanguageService();
  service.update(FILE, text);
  return service;
}

const analysed = new LastResult((text) => {
  const service = serviceOf(text as string);
  const request = service.insightRequest(FILE);
  if (request) service.setInsights(request, findInsights(request));
  return service;
});

export const hover = (text: string, offset: number): Hover | undefined =>
  analysed.get(text, undefined).hover(FILE, offset);

export const completions = (text: string, offset: number): Completions | undefined =>
  serviceOf(text).completions(FILE, offset);
