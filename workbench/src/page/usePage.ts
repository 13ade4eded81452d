import { createActorContext } from '@xstate/react';
import type { PageContext, PageEvent } from './context';
import { pageMachine } from './machine';

export const PageActor = createActorContext(pageMachine);

export const usePage = (): PageContext => PageActor.useSelector(({ context }) => context);

export const useSend = (): ((event: PageEvent) => void) => PageActor.useActorRef().send;
