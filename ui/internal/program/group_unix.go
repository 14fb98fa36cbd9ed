//go:build unix

package program

import (
	"os"
	"os/exec"
	"syscall"
)

// group is a process group, which the children of its leader inherit.
type group struct{ leader *os.Process }

func startGroup(cmd *exec.Cmd) (group, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	err := cmd.Start()
	return group{cmd.Process}, err
}

func (g group) kill() {
	// These fail only if nothing is left to kill. The second is for a program that has changed its group.
	_ = syscall.Kill(-g.leader.Pid, syscall.SIGKILL)
	_ = g.leader.Kill()
}
