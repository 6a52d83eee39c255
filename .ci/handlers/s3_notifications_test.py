"""Runs the handler of bucket notifications against a stub of S3."""

import copy
import json
import pathlib
import runpy
import sys
import unittest
from unittest import mock

SOURCE = pathlib.Path(__file__).parents[2] / "aws/s3/handlers/notifications/index.py"
QUEUES = "QueueConfigurations"


class ClientError(Exception):
    def __init__(self, code):
        super().__init__(code)
        self.response = {"Error": {"Code": code}}


class S3:
    def __init__(self):
        self.buckets, self.errors, self.skipped = {"a": {}, "b": {}}, [], None

    def get_bucket_notification_configuration(self, Bucket):
        return {**copy.deepcopy(self.buckets[Bucket]), "ResponseMetadata": {}}

    def put_bucket_notification_configuration(self, Bucket, NotificationConfiguration, SkipDestinationValidation):
        if self.errors:
            raise ClientError(self.errors.pop())
        # S3 reports the names of filter rules capitalised.
        text = json.dumps({key: value for key, value in NotificationConfiguration.items() if value != []})
        self.buckets[Bucket], self.skipped = json.loads(text.replace('"prefix"', '"Prefix"')), SkipDestinationValidation


def queue(arn, name="prefix", **more):
    return {"QueueArn": arn, "Events": ["s3:ObjectCreated:*"], "Filter": {"Key": {"FilterRules": [{"Name": name, "Value": "in/"}]}}, **more}


def props(*arns, bucket="a", managed="false", **more):
    return {"BucketName": bucket, "Managed": managed, "NotificationConfiguration": {QUEUES: [queue(arn) for arn in arns]}, **more}


class Notifications(unittest.TestCase):
    def setUp(self):
        self.s3 = S3()
        self.enterContext(mock.patch.dict(sys.modules, boto3=mock.Mock(client=lambda _: self.s3)))
        self.enterContext(mock.patch("time.sleep"))
        self.enterContext(mock.patch("traceback.print_exc"))
        self.urlopen = self.enterContext(mock.patch("urllib.request.urlopen"))
        self.handler = runpy.run_path(str(SOURCE))["handler"]

    def send(self, kind, now, old=None, status="SUCCESS"):
        event = {"RequestType": kind, "ResourceProperties": now, "ResponseURL": "http://127.0.0.1/", "StackId": "stack", "RequestId": "r", "LogicalResourceId": "L"}
        if old:
            event["OldResourceProperties"] = old
        if kind != "Create":
            event["PhysicalResourceId"] = "existing"
        self.urlopen.reset_mock()
        self.handler(event, mock.Mock(log_stream_name="stream"))
        self.urlopen.assert_called_once()
        answer = json.loads(self.urlopen.call_args.args[0].data)
        self.assertEqual((answer["Status"], answer["PhysicalResourceId"]), (status, event.get("PhysicalResourceId", "L")), answer["Reason"])

    def arns(self, bucket="a"):
        return [entry["QueueArn"] for entry in self.s3.buckets[bucket].get(QUEUES, [])]

    def test_a_managed_bucket_is_written_whole(self):
        self.s3.buckets["a"] = {QUEUES: [queue("theirs", Id="x")]}
        self.send("Create", props("one", managed="true", SkipDestinationValidation="true"))
        self.assertEqual((self.arns(), self.s3.skipped), (["one"], True))
        self.send("Delete", props("one", managed="true"))
        self.assertEqual((self.s3.buckets["a"], self.s3.skipped), ({}, False))

    def test_an_imported_bucket_keeps_what_others_set(self):
        before = {QUEUES: [queue("one", "Prefix", Id="otherstack-1")], "EventBridgeConfiguration": {}}
        self.s3.buckets["a"] = copy.deepcopy(before)
        self.send("Create", props("one"))
        self.send("Update", props("two"), props("one"))
        self.assertEqual(self.arns(), ["one", "two"])
        self.send("Delete", props("two"))
        self.assertEqual(self.s3.buckets["a"], before)

    def test_two_resources_of_one_stack_share_a_bucket(self):
        self.send("Create", props("one"))
        self.send("Create", props("two"))
        self.send("Create", props("two"))
        self.send("Delete", props("one"))
        self.assertEqual(self.arns(), ["two"])

    def test_entries_that_the_cdk_set_are_taken_over(self):
        self.s3.buckets["a"] = {QUEUES: [queue("one", "Prefix", Id="stack--4471")]}
        self.send("Update", props("two"), props("one"))
        self.assertEqual(self.arns(), ["two"])

    def test_a_new_bucket_name_clears_the_old_bucket(self):
        self.send("Create", props("one"))
        self.send("Update", props("one", bucket="b"), props("one"))
        self.assertEqual((self.arns(), self.arns("b")), ([], ["one"]))

    def test_errors(self):
        self.s3.errors = ["OperationAborted", "AccessDenied", "Unable to validate the following destination configurations"]
        self.send("Create", props("one"))
        self.assertEqual(self.arns(), ["one"])
        self.s3.errors = ["NoSuchBucket"] * 2
        self.send("Create", props("one"), status="FAILED")
        self.send("Delete", props("one"))
