"""Does what the first word of its input says."""
import atexit
import collections
import os
import sys
import threading


def descend(depth):
    return 0 if depth == 0 else descend(depth - 1) + 1


def deepest():
    try:
        return deepest() + 1
    except RecursionError:
        return 0


mood = os.read(0, 8).decode().strip()
collections.counted = getattr(collections, "counted", 0) + 1
print(os.environ.get("ROCKPOOL_ORDER"), collections.counted, __name__, len(sys.argv), sys.getrecursionlimit())
if mood == "input":
    print(input())
if mood == "open":
    print(open(0).read())
if mood == "buffer":
    print(sys.stdin.buffer.read())
if mood == "device":
    print(open("/dev/stdin").read())
if mood == "unclosed":
    sys.stdout.flush()
    out = open(1, "w", closefd=False)
    out.write("left in the buffer")
if mood == "depth":
    print(deepest())
    sys.setrecursionlimit(2000)
    print(deepest())
if mood == "thread":
    sys.setrecursionlimit(10**6)
    threading.stack_size(64 << 20)
    threading.Thread(target=lambda: print(descend(20000))).start()
if mood == "atexit":
    atexit.register(print, "last")
if mood == "import":
    import json
    print(json.dumps([1]))
if mood == "large":
    print(len([(i, i) for i in range(100000)]))
if mood == "exit":
    exit()
if mood == "code":
    sys.exit(3)
if mood == "words":
    sys.exit("no way")
if mood == "quit":
    os._exit(0)
if mood == "crash":
    print([][0])
while mood == "loop":
    pass
while mood == "flood":
    print("1 " * 1000)
hoard = []
while mood == "eat":
    hoard.append(b"1" * (1 << 20))
