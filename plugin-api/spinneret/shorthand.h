/* Macros that shorten a plugin written in C. They add nothing to the ABI. */
#ifndef SPINNERET_SHORTHAND_H
#define SPINNERET_SHORTHAND_H

#include <spinneret/rules.h>

/* The start of every descriptor: SPN_EXPORT = {SPN_THIS_ABI, .id = "tides", ...}; */
#define SPN_THIS_ABI .abi = SPN_ABI_VERSION, .size = sizeof(spn_plugin)

/* Describes a struct by its SPN_FIELDs, under its own name, until the end of the block:
 * SPN_TYPE(tide, SPN_FIELD(tide, height, SPN_FIELD_INTEGER, .doc = "In tiles")) */
#define SPN_TYPE(owner, ...)                                     \
  (&(const spn_type){.name = #owner,                             \
                     .size = sizeof(owner),                      \
                     .fields = (const spn_field[]){__VA_ARGS__}, \
                     .field_count = sizeof((const spn_field[]){__VA_ARGS__}) / sizeof(spn_field)})

/* As SPN_FIELD, for a member that is an SPN_LIST of that kind. */
#define SPN_LIST_FIELD(owner, member, field_kind, ...)                              \
  {                                                                                 \
    .name = #member, .kind = (field_kind), .offset = offsetof(owner, member),       \
    .size = sizeof(*((owner*)0)->member.data), .flags = SPN_FIELD_LIST, __VA_ARGS__ \
  }

/* A subscription to an event with that payload, at SPN_PRIORITY_REACT, named after its handler. */
#define SPN_HANDLER(event_name, payload, function, instance) \
  (&(const spn_subscription){.event = (event_name),          \
                             .size = sizeof(payload),        \
                             .name = #function,              \
                             .priority = SPN_PRIORITY_REACT, \
                             .handler = (function),          \
                             .self = (instance)})

/* Calls a service through its binding: SPN_CALL(spn_combat, self->combat, heal, hero, 3) */
#define SPN_CALL(table, binding, function, ...) \
  ((const table*)(binding)->functions)->function((binding)->self, __VA_ARGS__)

/* Likewise, for a function that takes nothing: SPN_GET(spn_turns, self->turns, heroes) */
#define SPN_GET(table, binding, function) \
  ((const table*)(binding)->functions)->function((binding)->self)

#endif
