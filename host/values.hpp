// The plain values of JSON content, checked against their fields.
#pragma once

#include "json.hpp"
#include "schema.hpp"

namespace spn::host {

// "expected <what>, but found <the value>"
Error mismatch(std::string_view expected, const Json& found);
// The items of an array, or else the value by itself.
std::span<const Json> one_or_many(const Json& json);

int64_t read_integer(const Field& field, const Json& json);
bool read_bool(const Json& json);
spn_point read_point(const Json& json);
spn_roll read_roll(const Json& json);
const std::string& read_text(const Json& json);

}  // namespace spn::host
