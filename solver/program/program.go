// Package program builds a source file and runs it within limits, as a contest judge
// would. It knows no puzzle, and it is no sandbox: it runs only what it is told to.
package program

import "os"

// Files is what building and running need from the disk.
type Files interface {
	// Read reads a regular file.
	Read(path string) ([]byte, error)
	// Digest changes whenever a file's content does.
	Digest(path string) (string, error)
	// Version changes when a tool is replaced. It does not read the tool, which may be huge.
	Version(path string) string
	// Built returns the cached folder for a key. If there is none, or it is damaged, it
	// writes the sources to a new one, and keeps that if build succeeds.
	Built(key string, sources map[string][]byte, build func(folder string) error) (string, error)
	// Scratch makes a place for runs, one after another. Prepare gives each an empty
	// folder, and its input as a file that is open for reading.
	Scratch() (prepare func(input []byte) (folder string, stdin *os.File, err error), remove func(), err error)
	// ClearLeftovers removes the folders of builds and runs that were killed.
	ClearLeftovers()
}

// Program is ready to run.
type Program struct {
	Language  string // its ID; empty for an executable
	Allowance Allowance

	ownCommands bool // the user has changed how it is built or run
	files       Files
	command     []string // in which the limits are still placeholders
}
