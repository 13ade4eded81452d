import { reply } from './answers';

addEventListener('message', ({ data }: MessageEvent<Parameters<typeof reply>>) =>
  postMessage(reply(...data)),
);
