'use strict';
// Speaks CloudFormation's custom resource protocol for the index.js beside it.
// A request that gets no answer holds its stack for an hour, so every path answers.

const MAX_RESPONSE_BYTES = 4096;
const MAX_REASON_BYTES = 1024;
const SEND_ATTEMPTS = 5;
const SEND_TIMEOUT_MS = 10_000;
const RESERVE_MS = 15_000;
// The physical ID of a resource that was never made, so that its Delete does nothing.
const NEVER_CREATED = 'cairn::CREATE_FAILED';

// Turns a function that returns { PhysicalResourceId, Data, NoEcho }, all optional,
// or throws, into a Lambda handler.
exports.wrap = (onEvent) => async (event, context) => {
  const { ResponseURL, ...request } = event; // whoever has the URL can forge the answer
  let body;
  try {
    const skipped = request.RequestType === 'Delete' && request.PhysicalResourceId === NEVER_CREATED;
    body = success(request, skipped ? {} : await inTime(() => onEvent(request, context), context));
  } catch (error) {
    console.error(error);
    body = failure(request, error);
  }
  await send(ResponseURL, body);
};

// index.js is loaded late, so that a failure to load it is answered too.
exports.handler = exports.wrap((request, context) => require('./index.js').handler(request, context));

// Repeats work while it is denied, for about a minute: a policy that the same deployment
// wrote takes a moment to apply.
exports.oncePermitted = async (context, work) => {
  const patience = Math.min(64_000, context.getRemainingTimeInMillis() / 2);
  for (let pause = 250; ; pause *= 2) {
    try {
      return await work();
    } catch (error) {
      if (!/^(AccessDenied|UnauthorizedOperation)/.test(error.name) || 2 * pause > patience) throw error;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
};

async function inTime(work, context) {
  const remaining = context.getRemainingTimeInMillis();
  let timer;
  const deadline = new Promise((_, reject) => {
    const expire = () => reject(new Error('the handler did not finish before the function\'s timeout'));
    timer = setTimeout(expire, remaining - Math.min(RESERVE_MS, remaining / 5));
  });
  try {
    return await Promise.race([work(), deadline]);
  } finally {
    clearTimeout(timer);
  }
}

function success(request, result) {
  const id = result?.PhysicalResourceId ?? request.PhysicalResourceId ?? request.RequestId;
  if (request.RequestType === 'Delete' && id !== request.PhysicalResourceId) {
    throw new Error(`the handler changed the physical ID to "${id}" during a Delete`);
  }
  const body = encode(request, { Status: 'SUCCESS', PhysicalResourceId: id, Data: result?.Data, NoEcho: result?.NoEcho });
  if (body.length > MAX_RESPONSE_BYTES) {
    throw new Error(`the answer has ${body.length} bytes, and CloudFormation takes ${MAX_RESPONSE_BYTES}; return fewer or shorter values`);
  }
  return body;
}

function failure(request, error) {
  let reason = String(error?.message || error).slice(0, MAX_REASON_BYTES);
  while (Buffer.byteLength(JSON.stringify(reason)) > MAX_REASON_BYTES) reason = reason.slice(0, -16);
  return encode(request, { Status: 'FAILED', Reason: reason, PhysicalResourceId: request.PhysicalResourceId ?? NEVER_CREATED });
}

// The body is bytes since fetch gives text a Content-Type, which the URL is not signed for.
function encode({ StackId, RequestId, LogicalResourceId }, fields) {
  return Buffer.from(JSON.stringify({ StackId, RequestId, LogicalResourceId, ...fields }));
}

async function send(url, body) {
  for (let attempt = 1; ; attempt++) {
    const problem = await fetch(url, { method: 'PUT', body, signal: AbortSignal.timeout(SEND_TIMEOUT_MS) }).then(
      async (response) => {
        await response.body?.cancel();
        return response.ok ? undefined : `status ${response.status}`;
      },
      (error) => error.cause?.code ?? error.name, // its message may hold the URL
    );
    if (!problem) return;
    if (attempt === SEND_ATTEMPTS) throw new Error(`CloudFormation could not be answered: ${problem}`);
    await new Promise((resolve) => setTimeout(resolve, 100 * 2 ** attempt));
  }
}
