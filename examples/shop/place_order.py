import json
import os
import uuid

import boto3


def handle(event, context):
    if not event.get("body"):
        return {"statusCode": 400, "body": "Send the order as the request's body."}
    order = {"id": str(uuid.uuid4()), "items": event["body"]}
    boto3.resource("dynamodb").Table(os.environ["ORDERS"]).put_item(Item=order)
    boto3.client("sqs").send_message(QueueUrl=os.environ["PACKING"], MessageBody=order["id"])
    return {"statusCode": 201, "body": json.dumps({"id": order["id"]})}
