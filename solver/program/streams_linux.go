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
	output, errors sink
	input          *os.File
	stdin          *os.File // the input, for reading only
	inputSize      int
}

// sink is a file that runs append to.
type sink struct {
	*os.File
	taken int // the bytes of earlier runs
}

func memoryFile() (*os.File, error) {
	descriptor, err := unix.MemfdCreate("rockpool", unix.MFD_CLOEXEC)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(descriptor), "/proc/self/fd/"+strconv.Itoa(descriptor)), nil
}

func (s *streams) open() (err error) {
	for _, file := range []**os.File{&s.input, &s.output.File, &s.errors.File} {
		*file, err = memoryFile()
		if err != nil {
			return err
		}
	}
	for _, file := range []sink{s.output, s.errors} {
		if _, err := unix.FcntlInt(file.Fd(), unix.F_SETFL, unix.O_APPEND); err != nil {
			return err
		}
	}
	s.stdin, err = os.Open(s.input.Name())
	return err
}

func (s *streams) close() {
	for _, file := range []*os.File{s.input, s.output.File, s.errors.File, s.stdin} {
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

func (s *streams) flooded(j job) bool {
	return s.output.written() > j.outputLimit() || s.errors.written() > errorsLimit
}

// written is how much the present run has written.
func (s *sink) written() int {
	size, _ := s.Seek(0, io.SeekEnd) // cannot fail on a file in memory
	return max(0, int(size)-s.taken)
}

// take returns the start of what a run wrote, and how much that was. Emptying the file costs
// as much as a short run, so it is put off unless the next might open the file anew.
func (s *sink) take(keep int, mustEmpty bool) (start string, size int) {
	const mostTaken = 64 << 10
	size = s.written()
	data := make([]byte, min(size, keep))
	n, _ := s.ReadAt(data, int64(s.taken))
	s.taken += size
	if s.taken > mostTaken || s.taken > 0 && mustEmpty {
		_ = s.Truncate(0)
		s.taken = 0
	}
	return string(data[:n]), size
}
