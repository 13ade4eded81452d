import { useEffect, useState } from 'react';
import type { Questions, Reply, Topic } from './answers';

/** A worker that has answered waits here for the next question. */
const idle: Worker[] = [];

/** Puts a question to a worker. Giving up on it ends the worker, so that no question waits behind a stale one. */
export function ask<T extends Topic>(
  topic: T,
  asked: Questions[T]['asked'],
  onReply: (reply: Reply<T>) => void,
): () => void {
  const worker = idle.pop() ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  let isBusy = true;
  worker.onmessage = ({ data }: MessageEvent<Reply<T>>) => {
    isBusy = false;
    idle.push(worker);
    onReply(data);
  };
  worker.onerror = () => onReply({ problem: 'The advice could not be worked out in this browser.' });
  worker.postMessage([topic, asked]);
  return () => {
    if (isBusy) worker.terminate();
  };
}

/** The reply to this very question, once it has come. */
export function useReply<T extends Topic>(
  topic: T,
  asked: Questions[T]['asked'] | undefined,
): Reply<T> | undefined {
  const [latest, setLatest] = useState<{ asked: unknown; reply: Reply<T> }>();
  useEffect(() => asked && ask(topic, asked, (reply) => setLatest({ asked, reply })), [topic, asked]);
  return latest?.asked === asked ? latest?.reply : undefined;
}
