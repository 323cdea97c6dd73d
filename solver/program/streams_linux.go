package program

import (
	"errors"
	"io"
	"os"
	"strconv"

	"golang.org/x/sys/unix"
)

// streams are a standby's standard streams: files in memory, which serve one run after another.
type streams struct {
	input, output, errors *os.File
	stdin                 *os.File // the input, for reading only
	inputSize             int
}

func memoryFile() (*os.File, error) {
	descriptor, err := unix.MemfdCreate("rockpool", unix.MFD_CLOEXEC)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(descriptor), "/proc/self/fd/"+strconv.Itoa(descriptor)), nil
}

func (s *streams) open() (err error) {
	for _, file := range []**os.File{&s.input, &s.output, &s.errors} {
		*file, err = memoryFile()
		if err != nil {
			return err
		}
	}
	for _, file := range []*os.File{s.output, s.errors} { // so that emptying one is all that it takes
		if _, err := unix.FcntlInt(file.Fd(), unix.F_SETFL, unix.O_APPEND); err != nil {
			return err
		}
	}
	s.stdin, err = os.Open(s.input.Name())
	return err
}

func (s *streams) close() {
	for _, file := range []*os.File{s.input, s.output, s.errors, s.stdin} {
		_ = file.Close()
	}
}

func (s *streams) give(input []byte) error {
	_, err := s.input.WriteAt(input, 0)
	if err == nil && len(input) < s.inputSize {
		err = s.input.Truncate(int64(len(input)))
	}
	s.inputSize = len(input)
	_, seekErr := s.stdin.Seek(0, io.SeekStart)
	return errors.Join(err, seekErr)
}

func sizeOf(file *os.File) int {
	size, _ := file.Seek(0, io.SeekEnd) // cannot fail on a file in memory
	return int(size)
}

func (s *streams) flooded(j job) bool {
	return sizeOf(s.output) > j.outputLimit() || sizeOf(s.errors) > errorsLimit
}

// drain returns the start of what a run wrote to a file, and how much it wrote, and empties the file.
func drain(file *os.File, keep int) (start string, size int) {
	size = sizeOf(file)
	if size == 0 {
		return "", 0
	}
	data := make([]byte, min(size, keep))
	n, _ := file.ReadAt(data, 0)
	_ = file.Truncate(0)
	return string(data[:n]), size
}
