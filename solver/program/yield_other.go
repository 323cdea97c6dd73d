//go:build !linux

package program

func takeSpareTime(int) {}
