/* Macros that shorten a plugin written in C. They add nothing to the ABI. */
#ifndef SPINNERET_SHORTHAND_H
#define SPINNERET_SHORTHAND_H

#include <spinneret/rules.h>

/* The start of every descriptor: SPN_EXPORT = {SPN_THIS_ABI, .id = "tides", ...}; */
#define SPN_THIS_ABI .abi = SPN_ABI_VERSION, .size = sizeof(spn_plugin)

/* A member, its kind, and any more of spn_field:
 * SPN_FIELD(tide, height, SPN_FIELD_INTEGER, .doc = "In tiles", .maximum = 9) */
#define SPN_FIELD(owner, member, ...)                                                        \
  {                                                                                          \
    .name = #member, .offset = offsetof(owner, member), .size = sizeof(((owner*)0)->member), \
    .kind = __VA_ARGS__                                                                      \
  }

/* Likewise, for a member that is an SPN_LIST of that kind. */
#define SPN_LIST_FIELD(owner, member, ...)                                                         \
  {                                                                                                \
    .name = #member, .offset = offsetof(owner, member), .size = sizeof(*((owner*)0)->member.data), \
    .flags = SPN_FIELD_LIST, .kind = __VA_ARGS__                                                   \
  }

/* The fields of an spn_type, for one that needs more than SPN_TYPE gives it:
 * &(spn_type){"tide", sizeof(tide), SPN_FIELDS(height), .defaults = &(tide){3}, .was = "sea"} */
#define SPN_FIELDS(...)                       \
  .fields = (const spn_field[]){__VA_ARGS__}, \
  .field_count = sizeof((const spn_field[]){__VA_ARGS__}) / sizeof(spn_field)

/* Describes a struct by its SPN_FIELDs, until the end of the block. Saves know a component by this
 * name, which is the struct's own: if you rename the struct, give the old name in `was`. */
#define SPN_TYPE(owner, ...) \
  (&(const spn_type){.name = #owner, .size = sizeof(owner), SPN_FIELDS(__VA_ARGS__)})

/* For contract.h, at file scope. A field of an event, its kind, and any more of spn_value:
 * SPN_VALUE(on_flood, height, SPN_VALUE_SIGNED, .flags = SPN_VALUE_AMENDABLE) */
#define SPN_VALUE(owner, member, ...)                                                \
  {                                                                                  \
    #member, .size = sizeof(((owner*)0)->member), .offset = offsetof(owner, member), \
             .kind = __VA_ARGS__                                                     \
  }

/* Likewise a parameter or a result: SPN_ARGUMENT(spn_entity, map, SPN_VALUE_ENTITY). For a pointer
 * or a span, give the type of what it holds. */
#define SPN_ARGUMENT(type, label, ...) \
  { #label, .size = sizeof(type), .kind = __VA_ARGS__ }

/* A function of a table, and any more of spn_slot: SPN_SLOT(tides, height, .result = ...) */
#define SPN_SLOT(table, function, ...) \
  { #function, .offset = offsetof(table, function), __VA_ARGS__ }

/* The elements of a span: .fields = SPN_ALL(spn_value, SPN_VALUE(...), SPN_VALUE(...)) */
#define SPN_ALL(type, ...) \
  { (const type[]){__VA_ARGS__}, sizeof((const type[]){__VA_ARGS__}) / sizeof(type) }

/* A subscription to an event with that payload, named after its handler. */
#define SPN_HANDLER_AT(band, event_name, payload, function, instance) \
  (&(const spn_subscription){.event = (event_name),                   \
                             .size = sizeof(payload),                 \
                             .name = #function,                       \
                             .priority = (band),                      \
                             .handler = (function),                   \
                             .self = (instance)})

#define SPN_HANDLER(...) SPN_HANDLER_AT(SPN_PRIORITY_REACT, __VA_ARGS__)

/* Calls a service through its binding: SPN_CALL(spn_combat, self->combat, heal, hero, 3) */
#define SPN_CALL(table, binding, function, ...) \
  ((const table*)(binding)->functions)->function((binding)->self, __VA_ARGS__)

/* Likewise, for a function that takes nothing: SPN_GET(spn_turns, self->turns, heroes) */
#define SPN_GET(table, binding, function) \
  ((const table*)(binding)->functions)->function((binding)->self)

#endif
