'use strict';
// Puts and deletes a resource policy of CloudWatch Logs, for Custom::CloudwatchLogResourcePolicy.
// The property named after the request's type holds the call to make, as JSON text.
const { setTimeout: sleep } = require('node:timers/promises');
const { CloudWatchLogs } = require('@aws-sdk/client-cloudwatch-logs');

const ACTIONS = ['putResourcePolicy', 'deleteResourcePolicy'];
// The role's policy is written just before the call, and takes a moment to apply.
const PASSING = ['AccessDeniedException', 'OperationAbortedException'];
// The pauses add up to about a minute, half of the function's timeout.
const LONGEST_PAUSE_MS = 32_000;
const logs = new CloudWatchLogs({});

exports.handler = async (event) => {
  const { StackId, RequestId, LogicalResourceId, PhysicalResourceId = LogicalResourceId } = event;
  const answer = { StackId, RequestId, LogicalResourceId, PhysicalResourceId, Status: 'SUCCESS' };
  try {
    answer.PhysicalResourceId = (await call(event)) ?? PhysicalResourceId;
  } catch (error) {
    console.error(error);
    Object.assign(answer, { Status: 'FAILED', Reason: String(error.message).slice(0, 500) });
  }
  // The body is bytes since fetch gives text a Content-Type, which the URL is not signed for.
  // If this throws, Lambda runs the handler again.
  const response = await fetch(event.ResponseURL, { method: 'PUT', body: Buffer.from(JSON.stringify(answer)) });
  if (!response.ok) throw new Error(`CloudFormation could not be answered: status ${response.status}`);
};

async function call({ RequestType, ResourceProperties }) {
  const { service, action, parameters, physicalResourceId } = JSON.parse(ResourceProperties[RequestType] ?? '{}');
  if (service !== 'CloudWatchLogs' || !ACTIONS.includes(action)) {
    throw new Error(`this function only puts and deletes resource policies of CloudWatch Logs, and was asked for ${service}.${action}`);
  }
  for (let pause = 250; ; pause *= 2) {
    try {
      await logs[action](parameters);
      break;
    } catch (error) {
      if (RequestType === 'Delete' && error.name === 'ResourceNotFoundException') break;
      if (!PASSING.includes(error.name) || pause > LONGEST_PAUSE_MS) throw error;
      await sleep(pause);
    }
  }
  return physicalResourceId?.id;
}
