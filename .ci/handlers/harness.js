'use strict';
// Runs a handler as Lambda would: from a folder laid out like its asset, with a stub
// for the AWS SDK and a loopback server in CloudFormation's place.
const assert = require('node:assert/strict');
const { once } = require('node:events');
const fs = require('node:fs');
const http = require('node:http');
const Module = require('node:module');
const os = require('node:os');
const path = require('node:path');
const { text } = require('node:stream/consumers');

const ROOT = path.join(__dirname, '..', '..');
const load = Module._load;

// An error as the SDK throws it.
exports.awsError = (name) => Object.assign(new Error(`${name} from the stub`), { name });

// Stands for one SDK package. Its client has the given operations, and records each call.
exports.stubClient = (className, operations) => {
  const calls = [];
  function Client(config = {}) {
    for (const operation of Object.keys(operations)) {
      this[operation] = async (input) => {
        calls.push({ operation, input: structuredClone(input), region: config.region });
        return (await operations[operation](input)) ?? {};
      };
    }
  }
  const inputs = (operation) => calls.filter((call) => call.operation === operation).map((call) => call.input);
  return { module: { [className]: Client }, calls, inputs };
};

// Loads a provider for the test t, and returns a function that sends it a request and gives the answer.
//   folder    its code, relative to the repository; or
//   source    the text of its index.js
//   sdk       results of stubClient, by package name
//   entry     the file whose handler Lambda calls
//   statuses  what the response URL says to the first attempts; then it says 200
exports.provider = async (t, { folder, source, sdk = {}, entry = '__entrypoint__.js', statuses = [], timeoutMs = 900_000 }) => {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'cairn-handler-'));
  t.after(() => fs.rmSync(dir, { recursive: true }));
  fs.cpSync(path.join(ROOT, 'cdk/handlers/entrypoint'), dir, { recursive: true });
  if (folder) fs.cpSync(path.join(ROOT, folder), dir, { recursive: true });
  else fs.writeFileSync(path.join(dir, 'index.js'), source);

  t.after(() => { Module._load = load; });
  Module._load = (name, ...rest) => sdk[name]?.module ?? load(name, ...rest);
  t.mock.method(console, 'error', () => {});

  const received = [];
  const server = http.createServer(async (request, response) => {
    const body = await text(request);
    response.statusCode = statuses.shift() ?? 200;
    if (response.statusCode === 200) received.push({ request, body });
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());

  return async (RequestType, ResourceProperties = {}, rest = {}) => {
    const target = '/arn%3Aaws%7Cid?Signature=a%2Bb';
    const ids = { StackId: 'stack', RequestId: 'request', LogicalResourceId: 'Logical' };
    const event = {
      ...ids, RequestType, ResourceProperties, ResponseURL: `http://127.0.0.1:${server.address().port}${target}`,
      ...(RequestType !== 'Create' && { PhysicalResourceId: 'existing' }), ...rest,
    };
    await require(path.join(dir, entry)).handler(event, { getRemainingTimeInMillis: () => timeoutMs });

    assert.equal(received.length, 1, 'one answer for each request');
    const { request, body } = received.pop();
    assert.deepEqual([request.method, request.url, request.headers['content-type']], ['PUT', target, undefined]);
    assert.ok(Number(request.headers['content-length']) <= 4096, 'the answer fits');
    const { StackId, RequestId, LogicalResourceId, ...answer } = JSON.parse(body);
    assert.deepEqual({ StackId, RequestId, LogicalResourceId }, ids);
    return answer;
  };
};
