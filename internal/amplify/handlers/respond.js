'use strict';
const http = require('node:http');
const https = require('node:https');
const { setTimeout: sleep } = require('node:timers/promises');

// The ID of a resource whose creation failed. The rollback has nothing to delete.
const NOT_CREATED = 'cairn-not-created';
// A new policy takes a moment to apply, and other stacks may be changing the same thing.
const PASSING = /^(AccessDenied|ConcurrentModification|EntityAlreadyExists)/;

// Makes a Lambda handler of put(properties, oldProperties), which may return attributes, and
// remove(properties). Both must be safe to repeat. The event holds secrets, and is never logged.
function customResource({ put, remove = async () => {} }) {
  return async (event, context) => {
    const { RequestType, StackId, RequestId, LogicalResourceId, ResourceProperties } = event;
    // A new ID on update would have CloudFormation delete what was just set.
    const PhysicalResourceId = event.PhysicalResourceId ?? LogicalResourceId;
    const answer = { StackId, RequestId, LogicalResourceId, PhysicalResourceId, Status: 'SUCCESS' };
    try {
      if (RequestType !== 'Delete') {
        answer.Data = await inTime(context, () => put(ResourceProperties, event.OldResourceProperties ?? {}));
      } else if (PhysicalResourceId !== NOT_CREATED) {
        await inTime(context, () => remove(ResourceProperties));
      }
    } catch (error) {
      Object.assign(answer, { Status: 'FAILED', Reason: `${error.name}: ${error.message}`.slice(0, 500) });
      if (RequestType === 'Create') answer.PhysicalResourceId = NOT_CREATED;
      console.error(answer.Reason);
    }
    await send(event.ResponseURL, JSON.stringify(answer));
  };
}

// Runs work, again after a passing error, and gives up while there is still time to answer.
async function inTime(context, work) {
  const remaining = context.getRemainingTimeInMillis();
  const allowed = remaining - Math.min(5000, remaining / 6);
  const end = Date.now() + allowed;
  let timer;
  const late = new Promise((_, reject) => {
    timer = setTimeout(reject, allowed, new Error('AWS did not answer within the timeout of the function'));
  });
  try {
    for (let pause = 1000; ; pause *= 2) {
      try {
        return await Promise.race([work(), late]);
      } catch (error) {
        if (!PASSING.test(error.name) || pause > 8000 || Date.now() + pause + 5000 > end) throw error;
        await sleep(pause);
      }
    }
  } finally {
    clearTimeout(timer);
  }
}

// Not fetch, which is loaded on first use: one of these functions has only 3 seconds.
// If this throws, Lambda runs the handler again.
function send(url, body) {
  return new Promise((resolve, reject) => {
    const options = { method: 'PUT', headers: { 'content-length': Buffer.byteLength(body) } };
    (url.startsWith('https:') ? https : http).request(url, options, (response) => {
      response.resume();
      if (response.statusCode < 300) resolve();
      else reject(new Error(`CloudFormation could not be answered: status ${response.statusCode}`));
    }).on('error', reject).end(body);
  });
}

// For catch: what does not exist gives undefined.
function ignoreMissing(error) {
  if (!/^(ResourceNotFound|NoSuchEntity)/.test(error.name)) throw error;
}

