'use strict';
// Custom::LogRetention: sees that a log group exists, and sets how long it keeps events.
const { setTimeout: sleep } = require('node:timers/promises');
const { CloudWatchLogs } = require('@aws-sdk/client-cloudwatch-logs');

// Lambda may be making the same group at this moment, which aborts a call.
async function attempt(call, harmless) {
  for (let tries = 1; ; tries++) {
    try {
      return await call();
    } catch (error) {
      if (error.name === harmless) return;
      if (error.name !== 'OperationAbortedException' || tries === 10) throw error;
      await sleep(100 * tries);
    }
  }
}

async function apply(type, { LogGroupName: logGroupName, LogGroupRegion: region, RetentionInDays: days, RemovalPolicy: removal }) {
  const logs = new CloudWatchLogs({ region, maxAttempts: 10 });
  if (type === 'Delete') {
    if (removal === 'destroy') await attempt(() => logs.deleteLogGroup({ logGroupName }), 'ResourceNotFoundException');
    return;
  }
  await attempt(() => logs.createLogGroup({ logGroupName }), 'ResourceAlreadyExistsException');
  await attempt(() => (days ? logs.putRetentionPolicy({ logGroupName, retentionInDays: Number(days) }) : logs.deleteRetentionPolicy({ logGroupName })));
}

exports.handler = async ({ RequestType, ResourceProperties, ResponseURL, StackId, RequestId, LogicalResourceId, PhysicalResourceId }) => {
  const { LogGroupName } = ResourceProperties;
  const outcome = await apply(RequestType, ResourceProperties).then(
    () => ({ Status: 'SUCCESS', Data: { LogGroupName } }),
    (error) => ({ Status: 'FAILED', Reason: String(error.message).slice(0, 1000) }),
  );
  const id = RequestType === 'Delete' ? PhysicalResourceId : LogGroupName;
  // Bytes are sent with no content type, which is what the URL is signed for.
  const body = Buffer.from(JSON.stringify({ ...outcome, StackId, RequestId, LogicalResourceId, PhysicalResourceId: id }));
  for (let tries = 1; tries <= 5; tries++) {
    const response = await fetch(ResponseURL, { method: 'PUT', body }).catch(() => null);
    if (response?.ok) return;
    await sleep(200 * tries);
  }
  throw new Error('CloudFormation did not take the answer');
};
