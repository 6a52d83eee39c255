package ecs

// Capability is a privilege of the Linux kernel.
type Capability string

// The capabilities. Fargate adds only CapabilitySysPtrace.
const (
	CapabilityAll            Capability = "ALL"
	CapabilityAuditControl   Capability = "AUDIT_CONTROL"
	CapabilityAuditWrite     Capability = "AUDIT_WRITE"
	CapabilityBlockSuspend   Capability = "BLOCK_SUSPEND"
	CapabilityChown          Capability = "CHOWN"
	CapabilityDACOverride    Capability = "DAC_OVERRIDE"
	CapabilityDACReadSearch  Capability = "DAC_READ_SEARCH"
	CapabilityFowner         Capability = "FOWNER"
	CapabilityFsetid         Capability = "FSETID"
	CapabilityIPCLock        Capability = "IPC_LOCK"
	CapabilityIPCOwner       Capability = "IPC_OWNER"
	CapabilityKill           Capability = "KILL"
	CapabilityLease          Capability = "LEASE"
	CapabilityLinuxImmutable Capability = "LINUX_IMMUTABLE"
	CapabilityMACAdmin       Capability = "MAC_ADMIN"
	CapabilityMACOverride    Capability = "MAC_OVERRIDE"
	CapabilityMknod          Capability = "MKNOD"
	CapabilityNetAdmin       Capability = "NET_ADMIN"
	CapabilityNetBindService Capability = "NET_BIND_SERVICE"
	CapabilityNetBroadcast   Capability = "NET_BROADCAST"
	CapabilityNetRaw         Capability = "NET_RAW"
	CapabilitySetfcap        Capability = "SETFCAP"
	CapabilitySetgid         Capability = "SETGID"
	CapabilitySetpcap        Capability = "SETPCAP"
	CapabilitySetuid         Capability = "SETUID"
	CapabilitySysAdmin       Capability = "SYS_ADMIN"
	CapabilitySysBoot        Capability = "SYS_BOOT"
	CapabilitySysChroot      Capability = "SYS_CHROOT"
	CapabilitySysModule      Capability = "SYS_MODULE"
	CapabilitySysNice        Capability = "SYS_NICE"
	CapabilitySysPacct       Capability = "SYS_PACCT"
	CapabilitySysPtrace      Capability = "SYS_PTRACE"
	CapabilitySysRawio       Capability = "SYS_RAWIO"
	CapabilitySysResource    Capability = "SYS_RESOURCE"
	CapabilitySysTime        Capability = "SYS_TIME"
	CapabilitySysTTYConfig   Capability = "SYS_TTY_CONFIG"
	CapabilitySyslog         Capability = "SYSLOG"
	CapabilityWakeAlarm      Capability = "WAKE_ALARM"
)

// DevicePermission is what a container may do with a device.
type DevicePermission string

// The permissions on a device.
const (
	DevicePermissionRead  DevicePermission = "read"
	DevicePermissionWrite DevicePermission = "write"
	DevicePermissionMknod DevicePermission = "mknod"
)

// TmpfsMountOption is an option of mount(8).
type TmpfsMountOption string

// The mount options.
const (
	TmpfsMountOptionDefaults      TmpfsMountOption = "defaults"
	TmpfsMountOptionRO            TmpfsMountOption = "ro"
	TmpfsMountOptionRW            TmpfsMountOption = "rw"
	TmpfsMountOptionSuid          TmpfsMountOption = "suid"
	TmpfsMountOptionNosuid        TmpfsMountOption = "nosuid"
	TmpfsMountOptionDev           TmpfsMountOption = "dev"
	TmpfsMountOptionNodev         TmpfsMountOption = "nodev"
	TmpfsMountOptionExec          TmpfsMountOption = "exec"
	TmpfsMountOptionNoexec        TmpfsMountOption = "noexec"
	TmpfsMountOptionSync          TmpfsMountOption = "sync"
	TmpfsMountOptionAsync         TmpfsMountOption = "async"
	TmpfsMountOptionDirsync       TmpfsMountOption = "dirsync"
	TmpfsMountOptionRemount       TmpfsMountOption = "remount"
	TmpfsMountOptionMand          TmpfsMountOption = "mand"
	TmpfsMountOptionNomand        TmpfsMountOption = "nomand"
	TmpfsMountOptionAtime         TmpfsMountOption = "atime"
	TmpfsMountOptionNoatime       TmpfsMountOption = "noatime"
	TmpfsMountOptionDiratime      TmpfsMountOption = "diratime"
	TmpfsMountOptionNodiratime    TmpfsMountOption = "nodiratime"
	TmpfsMountOptionBind          TmpfsMountOption = "bind"
	TmpfsMountOptionRbind         TmpfsMountOption = "rbind"
	TmpfsMountOptionUnbindable    TmpfsMountOption = "unbindable"
	TmpfsMountOptionRunbindable   TmpfsMountOption = "runbindable"
	TmpfsMountOptionPrivate       TmpfsMountOption = "private"
	TmpfsMountOptionRprivate      TmpfsMountOption = "rprivate"
	TmpfsMountOptionShared        TmpfsMountOption = "shared"
	TmpfsMountOptionRshared       TmpfsMountOption = "rshared"
	TmpfsMountOptionSlave         TmpfsMountOption = "slave"
	TmpfsMountOptionRslave        TmpfsMountOption = "rslave"
	TmpfsMountOptionRelatime      TmpfsMountOption = "relatime"
	TmpfsMountOptionNorelatime    TmpfsMountOption = "norelatime"
	TmpfsMountOptionStrictatime   TmpfsMountOption = "strictatime"
	TmpfsMountOptionNostrictatime TmpfsMountOption = "nostrictatime"
	TmpfsMountOptionMode          TmpfsMountOption = "mode"
	TmpfsMountOptionUID           TmpfsMountOption = "uid"
	TmpfsMountOptionGID           TmpfsMountOption = "gid"
	TmpfsMountOptionNrInodes      TmpfsMountOption = "nr_inodes"
	TmpfsMountOptionNrBlocks      TmpfsMountOption = "nr_blocks"
	TmpfsMountOptionMpol          TmpfsMountOption = "mpol"
)
