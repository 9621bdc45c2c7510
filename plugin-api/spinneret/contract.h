/* How a plugin describes its events, services and families, so that a program can use them with no
 * header: a script binding, or `spinneret content --api`. To give no description is allowed.
 *
 * The host does not copy a shape. It and all that it points to must last as long as the library.
 * Any string but a name may be NULL. */
#ifndef SPINNERET_CONTRACT_H
#define SPINNERET_CONTRACT_H

#include <spinneret/types.h>

typedef enum spn_value_kind {
  SPN_VALUE_VOID, /* The result of a slot that has none. */
  SPN_VALUE_BOOL,
  SPN_VALUE_SIGNED,   /* An integer of `size` bytes. */
  SPN_VALUE_UNSIGNED, /* Likewise. A shape names some of its values, or its bits. */
  SPN_VALUE_ENUM,     /* One of its shape's constants, and no other number. */
  SPN_VALUE_ENTITY,
  SPN_VALUE_ROW, /* `of` lists its tables, comma-separated. With none, any row will do. */
  SPN_VALUE_POINT,
  SPN_VALUE_ROLL,
  SPN_VALUE_TEXT,    /* An spn_text. */
  SPN_VALUE_STRING,  /* A const char*. */
  SPN_VALUE_VARIANT, /* `of` is its family. */
  SPN_VALUE_STRUCT,
  SPN_VALUE_HANDLE /* A pointer that can only be passed on. `of` names what it points to. */
} spn_value_kind;

enum {
  SPN_VALUE_SPAN = 1 << 0,    /* An SPN_SPAN of the kind. */
  SPN_VALUE_LIST = 1 << 1,    /* An SPN_LIST of the kind. */
  SPN_VALUE_POINTER = 1 << 2, /* A pointer to all that: to one, or to `length` of them. */
  SPN_VALUE_OUT = 1 << 3,     /* Whoever is given the pointer may write through it. */
  SPN_VALUE_NULLABLE = 1 << 4,
  /* A handler may change this field of an event. In a struct that has such fields of its own, it
   * may change only those. */
  SPN_VALUE_AMENDABLE = 1 << 5,
  SPN_VALUE_BITS = 1 << 6,   /* Any of its shape's constants, or-ed together. */
  SPN_VALUE_LASTING = 1 << 7 /* What a result points to lasts until the command ends, at least. */
};

typedef struct spn_shape spn_shape;

/* A field of a struct, a parameter or a result. */
typedef struct spn_value {
  const char* name;
  spn_value_kind kind;
  uint32_t size;   /* Of one value of the kind, even in a span or behind a pointer. */
  uint32_t offset; /* A field's. */
  uint32_t flags;
  const spn_shape* shape; /* A struct's fields, or an integer's constants. */
  const char* of;
  /* Integers to multiply, as in "width,height". Each is a field of the same struct, or a
   * parameter of the same slot. "plan.width" is in an argument of the call that returned it. */
  const char* length;
  const char* doc;
} spn_value;

/* A function in a table. Its first parameter, `void* self`, is not listed. */
typedef struct spn_slot {
  const char* name;
  uint32_t offset;
  bool may_be_omitted; /* A case may leave it NULL. */
  spn_value result;
  SPN_SPAN(spn_value) parameters;
  const char* doc;
} spn_slot;

typedef struct spn_constant {
  const char* name;
  int64_t value;
} spn_constant;

/* A struct, a table of functions or an enum. It lists every member, in order. */
struct spn_shape {
  const char* name;
  uint32_t size;
  SPN_SPAN(spn_value) fields;
  SPN_SPAN(spn_slot) slots;
  SPN_SPAN(spn_constant) constants;
  const char* doc;
};

typedef enum spn_contract_kind {
  SPN_CONTRACT_EVENT,   /* Its shape is the payload's. */
  SPN_CONTRACT_SERVICE, /* Its shape is the table's. */
  SPN_CONTRACT_FAMILY   /* Its shape is that of a case's table. */
} spn_contract_kind;

#endif
