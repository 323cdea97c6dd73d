package program

import "golang.org/x/sys/unix"

func takeSpareTime(pid int) {
	attributes, err := unix.SchedGetAttr(pid, 0)
	if err == nil { // else it has ended already
		attributes.Policy = unix.SCHED_IDLE
		_ = unix.SchedSetAttr(pid, attributes, 0)
	}
}
