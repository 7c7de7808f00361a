// A function call across a Web Worker, from both ends.
import { explain, NOT_LOADED, Problem, type Message } from '../messages/message.ts';

type Reply<Answer> = { readonly id: number } & ({ readonly answer: Answer } | { readonly problem: Message });

/** Starts the worker at the first call, and again after one that failed to load. */
export function callWorker<Question, Answer>(start: () => Worker): (question: Question) => Promise<Answer> {
  const waiting = new Map<number, (reply: Reply<Answer>) => void>();
  let worker: Worker | undefined;
  let nextId = 0;

  const started = (): Worker => {
    const fresh = start();
    fresh.onmessage = ({ data }: MessageEvent<Reply<Answer>>) => waiting.get(data.id)?.(data);
    fresh.onerror = () => {
      worker = undefined;
      waiting.forEach((settle, id) => settle({ id, problem: NOT_LOADED }));
    };
    return fresh;
  };

  return (question) =>
    new Promise((resolve, reject) => {
      const id = nextId++;
      waiting.set(id, (reply) => {
        waiting.delete(id);
        if ('answer' in reply) resolve(reply.answer);
        else reject(new Problem(reply.problem));
      });
      (worker ??= started()).postMessage({ id, question });
    });
}

export function answerCalls<Question, Answer>(
  answerTo: (question: Question) => Answer | Promise<Answer>,
): void {
  self.onmessage = async ({ data: { id, question } }: MessageEvent<{ id: number; question: Question }>) => {
    try {
      self.postMessage({ id, answer: await answerTo(question) });
    } catch (error) {
      self.postMessage({ id, problem: explain(error) });
    }
  };
}
