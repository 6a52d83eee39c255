// Written by cairn, for editors. It declares what an override can use; nothing needs to be installed.

interface Console {
  log(...data: any[]): void;
  info(...data: any[]): void;
  warn(...data: any[]): void;
  error(...data: any[]): void;
  debug(...data: any[]): void;
}
declare var console: Console;

declare module 'aws-cdk-lib' {
  /** A value that is known only at deployment. */
  export interface IResolvable {
    resolve(context?: any): any;
    toString(): string;
  }
  export interface ICfnConditionExpression extends IResolvable {}
  export interface CfnCondition {
    readonly logicalId: string;
  }
  export interface CfnTag {
    key: string;
    value: string;
  }

  export enum RemovalPolicy {
    DESTROY = 'destroy',
    RETAIN = 'retain',
    SNAPSHOT = 'snapshot',
    RETAIN_ON_UPDATE_OR_DELETE = 'retain-on-update-or-delete',
  }
  export enum CfnDeletionPolicy {
    DELETE = 'Delete',
    RETAIN = 'Retain',
    RETAIN_EXCEPT_ON_CREATE = 'RetainExceptOnCreate',
    SNAPSHOT = 'Snapshot',
  }

  export const Aws: {
    readonly ACCOUNT_ID: string;
    readonly NOTIFICATION_ARNS: string[];
    readonly NO_VALUE: string;
    readonly PARTITION: string;
    readonly REGION: string;
    readonly STACK_ID: string;
    readonly STACK_NAME: string;
    readonly URL_SUFFIX: string;
  };

  export const Fn: {
    base64(data: string): string;
    cidr(block: string, count: number, sizeMask?: string): string[];
    conditionAnd(...conditions: ICfnConditionExpression[]): ICfnConditionExpression;
    conditionContains(list: string[], value: string): ICfnConditionExpression;
    conditionEachMemberEquals(list: string[], value: string): ICfnConditionExpression;
    conditionEachMemberIn(list: string[], allowed: string[]): ICfnConditionExpression;
    conditionEquals(left: any, right: any): ICfnConditionExpression;
    conditionIf(condition: string, ifTrue: any, ifFalse: any): ICfnConditionExpression;
    conditionNot(condition: ICfnConditionExpression): ICfnConditionExpression;
    conditionOr(...conditions: ICfnConditionExpression[]): ICfnConditionExpression;
    findInMap(map: string, firstKey: string, secondKey: string, fallback?: string): string;
    getAtt(logicalId: string, attribute: string): IResolvable;
    getAzs(region?: string): string[];
    importListValue(name: string, assumedLength: number, delimiter?: string): string[];
    importValue(name: string): string;
    join(delimiter: string, values: string[]): string;
    len(list: any): number;
    parseDomainName(url: string): string;
    ref(logicalId: string): string;
    refAll(parameterType: string): string[];
    select(index: number, list: string[]): string;
    split(delimiter: string, source: string, assumedLength?: number): string[];
    sub(body: string, variables?: Record<string, string>): string;
    toJsonString(value: any): string;
    transform(macro: string, parameters: Record<string, any>): IResolvable;
    valueOf(parameter: string, attribute: string): string;
    valueOfAll(parameterType: string, attribute: string): string[];
  };

  export const Token: {
    asAny(value: any): IResolvable;
    asList(value: any): string[];
    asNumber(value: any): number;
    asString(value: any): string;
    isUnresolved(value: any): boolean;
  };

  export const Tags: {
    of(resource: CfnResource): {
      add(key: string, value: string, props?: { priority?: number }): void;
      remove(key: string, props?: { priority?: number }): void;
    };
  };

  export interface TagManager {
    /** Replacing a generated tag takes a priority of at least 50. */
    setTag(key: string, value: string, priority?: number, applyToLaunchedInstances?: boolean): void;
    removeTag(key: string, priority: number): void;
    hasTags(): boolean;
    tagValues(): Record<string, string>;
    renderTags(): any;
  }

  export interface ICfnResourceOptions {
    condition?: CfnCondition;
    creationPolicy?: Record<string, any>;
    deletionPolicy?: CfnDeletionPolicy;
    description?: string;
    metadata?: Record<string, any>;
    updatePolicy?: Record<string, any>;
    updateReplacePolicy?: CfnDeletionPolicy;
    version?: string;
  }

  export interface CfnResource {
    readonly cfnOptions: ICfnResourceOptions;
    readonly cfnResourceType: string;
    readonly logicalId: string;
    readonly node: { readonly id: string; readonly defaultChild: CfnResource; addDependency(...targets: CfnResource[]): void };
    readonly ref: string;
    getAtt(attribute: string): IResolvable;
    getAttString(attribute: string): string;
    overrideLogicalId(logicalId: string): void;
    /** The path is in CloudFormation's spelling, with dots between its steps. */
    addOverride(path: string, value: any): void;
    addDeletionOverride(path: string): void;
    /** The path starts inside Properties, and is in CloudFormation's spelling. */
    addPropertyOverride(path: string, value: any): void;
    addPropertyDeletionOverride(path: string): void;
    addDependency(target: CfnResource): void;
    addDependsOn(target: CfnResource): void;
    removeDependency(target: CfnResource): void;
    replaceDependency(target: CfnResource, replacement: CfnResource): void;
    addMetadata(key: string, value: any): void;
    getMetadata(key: string): any;
    applyRemovalPolicy(policy: RemovalPolicy | undefined, options?: { default?: RemovalPolicy; applyToUpdateReplacePolicy?: boolean }): void;
  }

  export interface CfnResourceProps {
    type: string;
    /** In CloudFormation's spelling. */
    properties?: Record<string, any>;
  }
  export interface CfnParameterProps {
    type?: string;
    default?: any;
    allowedPattern?: string;
    allowedValues?: string[];
    constraintDescription?: string;
    description?: string;
    maxLength?: number;
    maxValue?: number;
    minLength?: number;
    minValue?: number;
    noEcho?: boolean;
  }
  export interface CfnOutputProps {
    value: string;
    condition?: CfnCondition;
    description?: string;
    exportName?: string;
    key?: string;
  }
  export interface CfnConditionProps {
    expression?: ICfnConditionExpression;
  }
  export interface CfnMappingProps {
    mapping?: Record<string, Record<string, any>>;
    lazy?: boolean;
  }
}
declare module 'aws-cdk-lib/core' {
  export * from 'aws-cdk-lib';
}
declare module '@aws-cdk/core' {
  export * from 'aws-cdk-lib';
}

declare module 'path' {
  export const sep: '/';
  export const delimiter: ':';
  export function basename(path: string, suffix?: string): string;
  export function dirname(path: string): string;
  export function extname(path: string): string;
  export function format(parts: Partial<ReturnType<typeof parse>>): string;
  export function isAbsolute(path: string): boolean;
  export function join(...paths: string[]): string;
  export function normalize(path: string): string;
  export function parse(path: string): { root: string; dir: string; base: string; ext: string; name: string };
  export function relative(from: string, to: string): string;
  export function resolve(...paths: string[]): string;
  export * as posix from 'path';
}
declare module 'node:path' {
  export * from 'path';
}

declare module '@aws-amplify/cli-extensibility-helper' {
  import * as cdk from 'aws-cdk-lib';
  export type AmplifyProjectInfo = Readonly<{ envName: string; projectName: string }>;
  export function getProjectInfo(): AmplifyProjectInfo;
  export interface AmplifyCDKL1 {
    addCfnCondition(props: cdk.CfnConditionProps, logicalId: string): void;
    addCfnMapping(props: cdk.CfnMappingProps, logicalId: string): void;
    addCfnOutput(props: cdk.CfnOutputProps, logicalId: string): void;
    /** Some categories, such as a REST API, take a value for parameters.json. */
    addCfnParameter(props: cdk.CfnParameterProps, logicalId: string, value?: any): void;
    addCfnResource(props: cdk.CfnResourceProps, logicalId: string): void;
  }
}
