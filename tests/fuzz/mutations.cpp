#include "mutations.hpp"

#include <array>

#include "varint.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t most);

namespace spn::fuzz {
namespace {

// Our binary formats are nearly all varints, with some names among them.
void change_a_varint(std::string& bytes, Random& random) {
  const auto is_letter = [&](size_t at) { return bytes[at] >= '_' && bytes[at] <= 'z'; };
  size_t at = random() % bytes.size();
  for (int tries = 0; tries < 10 && (is_letter(at) || is_letter(at + 1)); ++tries)
    at = random() % bytes.size();
  while (at > 0 && (bytes[at - 1] & 0x80)) --at;
  std::string_view rest = std::string_view(bytes).substr(at);
  const int64_t fresh = another_number(varint::unzigzag(varint::take(rest).value_or(0)), random);
  std::string number;
  varint::append(number,
                 varint::zigzag(fresh) / (one_in(4, random) ? 2 : 1));  // Some are unsigned.
  bytes.replace(at, bytes.size() - rest.size() - at, number);
}

// Drops, repeats or moves one.
void rearrange(Parts& parts, Random& random) {
  const auto chosen = somewhere_in(parts, random);
  std::string part = *chosen;
  const auto how = random() % 3;
  if (how != 0) parts.erase(chosen);
  if (how != 1) parts.insert(somewhere_in(parts, random), std::move(part));
}

void gather(Json& json, std::vector<Json*>& all) {
  all.push_back(&json);
  if (!json.is_structured()) return;
  for (Json& inner : json) gather(inner, all);
}

void change_an_object(Json& object, const Json& other, const Parts& words, Random& random) {
  // By way of a copy, as the other may be a part of it.
  if (other.is_object() && one_in(2, random)) return object.update(Json(other));
  const auto member = somewhere_in(object, random);
  const auto [key, value] = std::pair<std::string, Json>(member.key(), *member);
  object.erase(key);
  if (one_in(3, random)) object[key + (one_in(2, random) ? "+" : "-")] = value;
  if (one_in(3, random)) object[any_of(words, random)] = value;
}

void change_a_value(Json& value, const Json& other, const Parts& words, Random& random) {
  const std::array<Json, 7> oddities{
      nullptr, "", Json::array(), Json::object(), 0.5, "1000d1000+1000000", "d1-1000000"};
  if (one_in(10, random)) {
    value = any_of(oddities, random);
  } else if (one_in(6, random) || value.empty()) {
    value = other;
  } else if (value.is_number()) {
    value = another_number(value.is_number_integer() ? value.get<int64_t>() : 0, random);
  } else if (value.is_boolean()) {
    value = !value;
  } else if (value.is_string()) {
    value = one_in(3, random) ? mutated_bytes(value) : any_of(words, random);
  } else if (value.is_object()) {
    change_an_object(value, other, words, random);
  } else if (one_in(2, random)) {
    value.erase(random() % value.size());
  } else {
    value.push_back(Json(any_of(value, random)));
  }
}

}  // namespace

int64_t another_number(int64_t old, Random& random) {
  constexpr auto edges =
      std::to_array<int64_t>({0, 1, 64, 100, 255, 1000, 1024, 10'000, 65'536, 100'000, 1'000'000,
                              1'000'000'000, INT32_MAX, UINT32_MAX, INT64_MAX / 4, INT64_MAX - 1});
  const auto nudge = static_cast<int64_t>(random() % 3) - 1;
  if (one_in(4, random)) return old % (INT64_MAX / 2) + (nudge == 0 ? old % 1000 : nudge);
  if (one_in(3, random)) return static_cast<int64_t>(random() % (one_in(2, random) ? 10 : 400));
  const int64_t edge = any_of(edges, random) + (one_in(3, random) ? nudge : 0);
  return one_in(4, random) ? -edge : edge;
}

std::string joined(const Parts& parts) {
  std::string input;
  for (const std::string& part : parts) input += counted(part);
  return input;
}

Parts split(std::string_view input) {
  Parts parts;
  while (!input.empty()) parts.push_back(take_counted(input));
  return parts;
}

Parts lines_of(std::string_view text) {
  Parts lines;
  while (!text.empty()) {
    const size_t size = lines.emplace_back(text.substr(0, text.find('\n'))).size();
    text.remove_prefix(std::min(size + 1, text.size()));
  }
  return lines;
}

Json parsed(std::string_view text) {
  constexpr int deepest = 100;  // The library's other functions recurse.
  const auto shallow = [](int depth, auto /*event*/, auto& /*value*/) { return depth < deepest; };
  return Json::parse(text, shallow, /*allow_exceptions=*/false, /*ignore_comments=*/true);
}

std::string written(const Json& json) {
  return json.dump(-1, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

std::string mutated_bytes(std::string bytes) {
  const size_t size = bytes.size();
  bytes.resize(size + 64);
  bytes.resize(LLVMFuzzerMutate(reinterpret_cast<uint8_t*>(bytes.data()), size, bytes.size()));
  return bytes;
}

std::string mutated_parts(std::string_view input, Random& random) {
  Parts parts = split(input);
  if (parts.empty()) return mutated_bytes("");
  if (std::string& part = any_of(parts, random); one_in(12, random)) {
    rearrange(parts, random);
  } else if (part.empty() || one_in(6, random)) {
    part = mutated_bytes(part);
  } else {
    change_a_varint(part, random);
  }
  return joined(parts);
}

std::string mutated_json(std::string_view input, const Parts& words, Random& random) {
  Json json = parsed(input);
  if (json.is_discarded() || one_in(12, random)) return mutated_bytes(std::string(input));
  std::vector<Json*> values;
  gather(json, values);
  const Json other = *any_of(values, random);
  change_a_value(*any_of(values, random), other, words, random);
  return written(json);
}

std::string mutated_json_lines(std::string_view input, const Parts& words, Random& random) {
  Parts lines = lines_of(input);
  if (lines.empty() || one_in(20, random)) return mutated_bytes(std::string(input));
  if (std::string& line = any_of(lines, random); one_in(6, random)) {
    rearrange(lines, random);
  } else {
    line = mutated_json(line, words, random);
  }
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  return text;
}

}  // namespace spn::fuzz
