'use strict';
// Custom::CrossRegionExportWriter keeps a stack's exports in Parameter Store, in the
// region of the stacks that use them.
const { SSM } = require('@aws-sdk/client-ssm');

const IN_USE_TAG = 'aws-cdk:strong-ref';
const NAMES_PER_CALL = 10;

exports.handler = async ({ RequestType, ResourceProperties, OldResourceProperties }) => {
  const { region, exports: listed = {} } = ResourceProperties.WriterProps;
  const wanted = RequestType === 'Delete' ? {} : listed;
  const names = Object.keys({ ...OldResourceProperties?.WriterProps.exports, ...listed });
  const ssm = new SSM({ region, maxAttempts: 10 });

  // Comparing with what is stored, not with the old properties, lets the rollback
  // of a refused update find nothing to do.
  const stored = await read(ssm, names);
  const differing = names.filter((name) => stored.get(name) !== wanted[name]);
  await refuseIfInUse(ssm, differing.filter((name) => stored.has(name)));

  for (const name of differing.filter((name) => name in wanted)) {
    await ssm.putParameter({ Name: name, Value: wanted[name], Type: 'String', Overwrite: true });
  }
  for (const Names of batches(differing.filter((name) => !(name in wanted)))) {
    await ssm.deleteParameters({ Names });
  }
};

async function read(ssm, names) {
  const values = new Map();
  for (const Names of batches(names)) {
    const { Parameters = [] } = await ssm.getParameters({ Names });
    for (const { Name, Value } of Parameters) values.set(Name, Value);
  }
  return values;
}

async function refuseIfInUse(ssm, names) {
  const uses = [];
  for (const name of names) {
    const stacks = await usersOf(ssm, name);
    if (stacks.length > 0) uses.push(`${name} by ${stacks.join(', ')}`);
  }
  if (uses.length > 0) {
    throw new Error(`Exports that are in use cannot be changed or deleted. First deploy the stacks that use them without the reference. In use: ${uses.join('; ')}`);
  }
}

// A stack's name follows the tag's key after a colon, or is its value.
async function usersOf(ssm, name) {
  try {
    const { TagList = [] } = await ssm.listTagsForResource({ ResourceType: 'Parameter', ResourceId: name });
    return TagList.filter(({ Key }) => `${Key}:`.startsWith(`${IN_USE_TAG}:`)).map(({ Key, Value }) => Key.slice(IN_USE_TAG.length + 1) || Value);
  } catch (error) {
    if (error.name === 'InvalidResourceId') return []; // deleted since it was read
    throw error;
  }
}

function* batches(names) {
  for (let i = 0; i < names.length; i += NAMES_PER_CALL) yield names.slice(i, i + NAMES_PER_CALL);
}
