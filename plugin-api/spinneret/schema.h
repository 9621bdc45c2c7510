/* How a plugin describes a struct to the host. One description serves for reading JSON and command
 * lines, and for saving, hashing and inspecting state. The host copies it while it is declared. */
#ifndef SPINNERET_SCHEMA_H
#define SPINNERET_SCHEMA_H

#include <spinneret/types.h>

typedef enum spn_field_kind {
  SPN_FIELD_INTEGER, /* uint8_t, int32_t or int64_t, by `size`. With `of`, written as a name. */
  SPN_FIELD_BOOL,
  SPN_FIELD_POINT,
  SPN_FIELD_ROLL,
  SPN_FIELD_ENTITY, /* State only: JSON cannot name an entity. */
  SPN_FIELD_ROW,
  SPN_FIELD_TEXT,
  SPN_FIELD_STRUCT,
  SPN_FIELD_VARIANT /* Content only. */
} spn_field_kind;

enum {
  /* An SPN_LIST of the kind. JSON may give one value in place of a list of one. In a component
   * the elements must be flat: no text and no lists inside them. */
  SPN_FIELD_LIST = 1 << 0,
  /* A list of two-field structs that JSON writes as an object, {"first": second, ...}. */
  SPN_FIELD_KEYED = 1 << 1,
  /* JSON must give it whenever it gives the struct. In state, a row or entity is never none. */
  SPN_FIELD_REQUIRED = 1 << 2,
  /* An integer whose bits are named by `of`, lowest first. JSON gives a list of names. */
  SPN_FIELD_BITS = 1 << 3,
  /* In a subcommand's options: an argument with no --name. In content, on the first field of a
   * struct: JSON may give that field alone in place of the struct, which a patch replaces whole.
   * A later field of that struct, if it is a bool, may have it too: `true` or `false` then sets it.
   */
  SPN_FIELD_POSITIONAL = 1 << 4,
  /* Since 1.1, in a component: any value in its range is safe, so another pack's script may set
   * it. If every field is open, a script may add and remove the component too. */
  SPN_FIELD_OPEN = 1 << 5
};

typedef struct spn_type spn_type;

typedef struct spn_field {
  const char* name;
  const char* doc; /* One line, for the reference and for --help. */
  spn_field_kind kind;
  uint32_t offset;
  uint32_t size; /* Of one value, even in a list. */
  uint32_t flags;
  /* What an integer may be, in JSON and in state: see audit.h. Both 0: whatever fits. */
  int64_t minimum, maximum;
  /* Comma-separated. ROW: the tables it may come from, or NULL for any. VARIANT: the family.
   * INTEGER: the names of the values 0, 1, 2 and on, or NULL. ENTITY: a component that it has. */
  const char* of;
  const spn_type* type; /* STRUCT only. */
  /* Its names in older saves: comma-separated, oldest first. Or NULL. A facet's key, or the type of
   * a case, that has come from another plugin gives its old "plugin:name", which content may use.
   */
  const char* was;
} spn_field;

struct spn_type {
  const char* name;
  uint32_t size;
  /* The value of whatever JSON or a save leaves out, or NULL for zeroes. Its lists are empty. */
  const void* defaults;
  const spn_field* fields;
  uint32_t field_count;
  const char* doc; /* One line on what it is or does, for the reference. Or NULL. */
  /* A component's names in older saves, as for a field. One from another pack is "pack:name". */
  const char* was;
};

#endif
