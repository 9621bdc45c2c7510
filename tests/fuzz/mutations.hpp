// Changes that leave most of an input's structure standing, so that it gets past the first check.
#pragma once

#include <nlohmann/json.hpp>
#include <random>

#include "forgery.hpp"

namespace spn::fuzz {

using Json = nlohmann::ordered_json;
using Random = std::minstd_rand;

inline bool one_in(size_t times, Random& random) { return random() % times == 0; }

// Its end, if it is empty.
auto somewhere_in(auto&& container, Random& random) {
  const size_t index = container.empty() ? 0 : random() % container.size();
  return std::next(container.begin(), static_cast<ptrdiff_t>(index));
}
auto& any_of(auto& choices, Random& random) { return *somewhere_in(choices, random); }

// Near the old one, small, or at the edge of some range.
int64_t another_number(int64_t old, Random& random);

// A binary input is a row of parts, each after its size.
std::string joined(const Parts& parts);
Parts split(std::string_view input);

Parts lines_of(std::string_view text);
Json parsed(std::string_view text);  // `is_discarded()` if it is not JSON.
std::string written(const Json& json);

std::string mutated_bytes(std::string bytes);  // As libFuzzer itself would.
std::string mutated_parts(std::string_view input, Random& random);
// `words` are tried as keys and as values.
std::string mutated_json(std::string_view input, const Parts& words, Random& random);
std::string mutated_json_lines(std::string_view input, const Parts& words, Random& random);

}  // namespace spn::fuzz
