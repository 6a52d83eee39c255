"""Sets the notifications of a bucket, for Custom::S3BucketNotifications.

A managed bucket's configuration is written whole. On any other bucket, entries whose Id
begins with the stack's ID are this stack's, and all the rest are kept.
"""

import hashlib
import json
import time
import traceback
import urllib.request

import boto3

KINDS = ("LambdaFunctionConfigurations", "QueueConfigurations", "TopicConfigurations")
EVENT_BRIDGE = "EventBridgeConfiguration"
ATTEMPTS = 5

s3 = boto3.client("s3")


def handler(event, context):
    try:
        apply(event)
    except Exception as error:
        traceback.print_exc()
        respond(event, "FAILED", f"{str(error)[:800]} (log stream {context.log_stream_name})")
    else:
        respond(event, "SUCCESS", "")


def apply(event):
    props, old = event["ResourceProperties"], event.get("OldResourceProperties")
    if event["RequestType"] == "Delete":
        withdraw(event["StackId"], props)
        return
    moved = old is not None and old["BucketName"] != props["BucketName"]
    previous = {} if old is None or moved else old.get("NotificationConfiguration", {})
    write(event["StackId"], props, props.get("NotificationConfiguration", {}), previous)
    if moved:
        # The physical ID stays, so CloudFormation sends no Delete for the old bucket.
        withdraw(event["StackId"], old)


def withdraw(stack_id, props):
    try:
        write(stack_id, props, {}, props.get("NotificationConfiguration", {}))
    except Exception as error:
        if error_code(error) != "NoSuchBucket":
            raise


def write(stack_id, props, wanted, previous):
    bucket = props["BucketName"]
    for attempt in range(1, ATTEMPTS + 1):
        try:
            configuration = wanted
            if not flag(props, "Managed", True):
                configuration = merge(stack_id, s3.get_bucket_notification_configuration(Bucket=bucket), wanted, previous)
            s3.put_bucket_notification_configuration(
                Bucket=bucket,
                NotificationConfiguration=configuration,
                SkipDestinationValidation=flag(props, "SkipDestinationValidation", False),
            )
            return
        except Exception as error:
            if not may_pass(error) or attempt == ATTEMPTS:
                raise
            time.sleep(2**attempt)


def may_pass(error):
    """S3 takes one change to a bucket at a time, and the policies of the role and the destinations are new."""
    return error_code(error) in ("OperationAborted", "AccessDenied") or "Unable to validate the following destination" in str(error)


def merge(stack_id, current, wanted, previous):
    merged = {}
    for kind in KINDS:
        # One stack may import a bucket twice, so an entry is this resource's only if it
        # also has the content that this resource set, or is about to.
        own = {digest(entry) for entry in previous.get(kind, []) + wanted.get(kind, [])}
        others = [
            entry
            for entry in current.get(kind, [])
            if not (entry.get("Id", "").startswith(stack_id + "-") and digest(entry) in own)
        ]
        merged[kind] = others + [{**entry, "Id": f"{stack_id}-{digest(entry)}"} for entry in wanted.get(kind, [])]
    # This setting has no Id that tells who else relies on it, so it is never turned off.
    if EVENT_BRIDGE in wanted or EVENT_BRIDGE in current:
        merged[EVENT_BRIDGE] = {}
    return merged


def digest(entry):
    """Identifies an entry's content, whichever order and case S3 reports it in."""
    rules = entry.get("Filter", {}).get("Key", {}).get("FilterRules", [])
    content = [
        [value for key, value in entry.items() if key.endswith("Arn")],
        sorted(entry["Events"]),
        sorted([rule["Name"].lower(), rule["Value"]] for rule in rules),
    ]
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:16]


def flag(props, name, default):
    return str(props.get(name, default)).lower() == "true"


def error_code(error):
    return getattr(error, "response", {}).get("Error", {}).get("Code")


def respond(event, status, reason):
    body = {key: event[key] for key in ("StackId", "RequestId", "LogicalResourceId")}
    # A new physical ID would make CloudFormation delete what was just set.
    body.update(Status=status, Reason=reason, PhysicalResourceId=event.get("PhysicalResourceId", event["LogicalResourceId"]))
    request = urllib.request.Request(event["ResponseURL"], json.dumps(body).encode(), {"Content-Type": ""}, method="PUT")
    for attempt in range(1, ATTEMPTS + 1):
        try:
            with urllib.request.urlopen(request, timeout=20):
                return
        except OSError:
            if attempt == ATTEMPTS:
                raise
            time.sleep(attempt)
