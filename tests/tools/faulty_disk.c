/* Preloaded into the game, this spoils the writes, syncs and renames that it makes in saving.
 *
 *   DISK_FAULT="full N"   the Nth fails, and all after it, until the file $DISK_MENDED exists
 *   DISK_FAULT="once N"   only the Nth fails
 *   DISK_FAULT="kill N"   the process dies at the Nth
 *
 * A spoilt write leaves half of its bytes behind.
 *
 * With DISK_IS_PLAIN set there are no hard links, flocks or modes, a folder cannot be synced, and
 * each folder is on a disk of its own. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): it asks for glibc's extras. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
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

static bool is_plain(void) { return getenv("DISK_IS_PLAIN") != NULL; }

static int refuse(int error) {
  errno = error;
  return -1;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's are reserved names. */

ssize_t write(int descriptor, const void* bytes, size_t size) {
  if (!is_spoilt_file(descriptor)) return syscall(SYS_write, descriptor, bytes, size);
  syscall(SYS_write, descriptor, bytes, size / 2);
  return fail();
}

/* No test cuts the power, so none has to wait for the disk. */
int fsync(int descriptor) {
  struct stat status;
  if (is_plain() && fstat(descriptor, &status) == 0 && S_ISDIR(status.st_mode))
    return refuse(EINVAL);
  return is_spoilt_file(descriptor) ? fail() : 0;
}

int link(const char* from, const char* to) {
  return is_plain() ? refuse(EPERM) : linkat(AT_FDCWD, from, AT_FDCWD, to, 0);
}

int flock(int descriptor, int operation) {
  return is_plain() ? refuse(ENOLCK) : (int)syscall(SYS_flock, descriptor, operation);
}

int chmod(const char* path, mode_t mode) {
  return is_plain() ? refuse(EPERM) : fchmodat(AT_FDCWD, path, mode, 0);
}

int rename(const char* from, const char* to) {
  const char* name = strrchr(from, '/');
  if (is_plain() && name && strncmp(from, to, (size_t)(name - from)) != 0) return refuse(EXDEV);
  return is_spoilt(from) ? fail() : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
