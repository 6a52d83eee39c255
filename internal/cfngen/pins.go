package main

// pins are released Go names that stay as they are in cfn/, although the
// specification has dropped or retyped them. The generator says which to add.
//
// A pin is a name such as "cfns3.BucketProps.BucketName" or
// "cfns3.Bucket.AttrArn", or a pattern such as "cfnqldb.*". The pin of a type
// that is gone covers its fields.
var pins = []string{}
