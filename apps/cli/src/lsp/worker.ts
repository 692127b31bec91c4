// The thread on which the slow analyses run.
import { parentPort } from 'node:worker_threads';
import { findInsights, type InsightRequest } from '@lanewise/language';

parentPort?.on('message', (request: InsightRequest) => parentPort?.postMessage(findInsights(request)));
