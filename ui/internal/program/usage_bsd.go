//go:build unix && !linux

package program

import (
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// processorTime adds up that of the group's processes. Only ps tells it here without cgo.
func (g group) processorTime() (total time.Duration) {
	times, _ := exec.Command("/bin/ps", "-o", "time=", "-g", strconv.Itoa(g.leader.Pid)).Output() // The group may have ended.
	for text := range strings.FieldsSeq(string(times)) {
		used, _ := time.ParseDuration(strings.Replace(text, ":", "m", 1) + "s") // from such as 0:01.25
		total += used
	}
	return total
}
