/* A tool service that writes down what a world does, for `spinneret diverge` to compare. */
#ifndef SPINNERET_TRACER_H
#define SPINNERET_TRACER_H

#include <spinneret/tool.h>

#define SPN_FOCUS_ALL (-1)

#define SPN_TRACER "tracer/1"
typedef struct spn_tracer {
  /* For the rest of the world's life. During command number `focus`, counting from 1, every change
   * to a field is written too, with its handler. A file that cannot be written fails the tool.
   * Given the same path again, it carries on there with a world that was loaded from the last. */
  void (*trace)(void* self, spn_world*, const char* path, int64_t focus);
} spn_tracer SPN_FOR(tool);

/* For a tool that arranges a traced world by hand. */
#define SPN_TRACE_STEPS "trace_steps/1"
typedef struct spn_trace_steps {
  /* Writes what has changed since the last command to the trace at that path, as if a command
   * called `label` had done it. */
  void (*end_step)(void* self, const char* path, const char* label);
} spn_trace_steps SPN_FOR(tool);

#endif
