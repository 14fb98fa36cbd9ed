package machine

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

func memory() int64 {
	installed := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetPhysicallyInstalledSystemMemory")
	if installed.Find() != nil {
		return 0
	}
	var kibibytes int64
	if ok, _, _ := installed.Call(uintptr(unsafe.Pointer(&kibibytes))); ok == 0 {
		return 0
	}
	return kibibytes << 10
}
