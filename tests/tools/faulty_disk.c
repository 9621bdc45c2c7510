/* Preloaded into the game, this spoils the writes, syncs and renames that it makes in saving.
 *
 *   DISK_FAULT="full N"   the Nth fails, and all after it, until the file $DISK_MENDED exists
 *   DISK_FAULT="once N"   only the Nth fails
 *   DISK_FAULT="kill N"   the process dies at the Nth
 *
 * A spoilt write leaves half of its bytes behind. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): it asks for glibc's extras. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static bool is_spoilt(const char* path) {
  static atomic_long calls;
  const char* fault = getenv("DISK_FAULT");
  const char* mended = getenv("DISK_MENDED");
  if (!fault || !strstr(path, "/saves") || (mended && access(mended, F_OK) == 0)) return false;
  const long first = strtol(fault + strlen("full"), NULL, 10);
  const long call = ++calls;
  return fault[0] == 'o' ? call == first : call >= first;
}

static bool is_spoilt_file(int descriptor) {
  char* entry = NULL;
  char target[4096] = "";
  if (asprintf(&entry, "/proc/self/fd/%d", descriptor) < 0) return false;
  const bool spoilt = readlink(entry, target, sizeof target - 1) > 0 && is_spoilt(target);
  free(entry);
  return spoilt;
}

static int fail(void) {
  const char* fault = getenv("DISK_FAULT");
  if (fault && fault[0] == 'k') kill(getpid(), SIGKILL);
  errno = ENOSPC;
  return -1;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's are reserved names. */

ssize_t write(int descriptor, const void* bytes, size_t size) {
  if (!is_spoilt_file(descriptor)) return syscall(SYS_write, descriptor, bytes, size);
  syscall(SYS_write, descriptor, bytes, size / 2);
  return fail();
}

/* No test cuts the power, so none has to wait for the disk. */
int fsync(int descriptor) { return is_spoilt_file(descriptor) ? fail() : 0; }

int rename(const char* from, const char* to) {
  return is_spoilt(from) ? fail() : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
