'use strict';
// Custom::CrossRegionExportReader tags the parameters that a stack imports, which keeps
// their writer from changing them. CloudFormation has already filled in their values.
const { SSM } = require('@aws-sdk/client-ssm');

const IN_USE_TAG = 'aws-cdk:strong-ref';

exports.handler = async ({ RequestType, ResourceProperties, OldResourceProperties }) => {
  const current = ResourceProperties.ReaderProps;
  const ssm = new SSM({ region: current.region, maxAttempts: 10 });
  if (RequestType === 'Delete') {
    await release(ssm, current.prefix, namesIn(current));
    return {};
  }
  const old = OldResourceProperties?.ReaderProps;
  const claimed = [];
  try {
    for (const name of namesIn(current)) {
      await ssm.addTagsToResource({ ...parameter(name), Tags: [{ Key: `${IN_USE_TAG}:${current.prefix}`, Value: 'true' }] });
      claimed.push(name);
    }
  } catch (error) {
    // No Delete follows a failed Create, and a tag left behind would lock the export.
    if (RequestType === 'Create') await release(ssm, current.prefix, claimed).catch(console.error);
    throw new Error(`${namesIn(current)[claimed.length]} cannot be marked as in use: ${error.name}: ${error.message}`);
  }
  if (old) await release(ssm, old.prefix, namesIn(old).filter((name) => !claimed.includes(name)));
  return { Data: current.imports };
};

const namesIn = (props) => Object.keys(props.imports ?? {});
const parameter = (name) => ({ ResourceType: 'Parameter', ResourceId: name });

// Each parameter has one importing stack, so both forms of the tag are this stack's.
async function release(ssm, stack, names) {
  for (const name of names) {
    try {
      await ssm.removeTagsFromResource({ ...parameter(name), TagKeys: [`${IN_USE_TAG}:${stack}`, IN_USE_TAG] });
    } catch (error) {
      if (error.name !== 'InvalidResourceId') throw error; // one that is gone is not in use
    }
  }
}
