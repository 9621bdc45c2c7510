/* Ends the process as soon as it is mapped, before the host can say a word. */
#include <signal.h>

__attribute__((constructor)) static void crash(void) { raise(SIGKILL); }
