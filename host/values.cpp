#include "values.hpp"

namespace spn::host {
namespace {

constexpr int64_t max_bonus = 1'000'000'000;
constexpr int64_t max_coordinate = 10'000;

std::string shown(const Json& json) {
  switch (json.kind) {
    case Json::Kind::null:
      return "null";
    case Json::Kind::boolean:
      return json.number != 0 ? "true" : "false";
    case Json::Kind::integer:
      return std::to_string(json.number);
    case Json::Kind::array:
      return "a list";
    case Json::Kind::object:
      return "an object";
    case Json::Kind::other_number:
      return json.text.substr(0, 60);
    default:
      return '"' + json.text.substr(0, 60) + '"';
  }
}

int64_t within(int64_t value, int64_t least, int64_t most, std::string_view what) {
  if (value >= least && value <= most) return value;
  throw Error("{} is out of range: {} must be from {} to {}", value, what, least, most);
}

int64_t whole_number(const Json& json) {
  if (json.is(Json::Kind::integer)) return json.number;
  const auto parsed = json.is(Json::Kind::word) ? parse_integer(json.text) : std::nullopt;
  if (!parsed) throw mismatch("a whole number", json);
  return *parsed;
}

int64_t position_of_name(const Field& field, const Json& json) {
  const auto found = std::find(field.names.begin(), field.names.end(), json.text);
  if (json.is_text() && found != field.names.end()) return found - field.names.begin();
  throw Error("{} is not one of {}{}", shown(json), join(field.names),
              json.is_text() ? suggestion(json.text, field.names) : "");
}

spn_roll checked_roll(int64_t count, int64_t sides, int64_t bonus) {
  return {static_cast<int32_t>(within(count, 0, max_dice, "the number of dice")),
          static_cast<int32_t>(within(sides, count == 0 ? 0 : 1, max_sides, "the sides of a die")),
          static_cast<int32_t>(within(bonus, -max_bonus, max_bonus, "a roll's bonus"))};
}

}  // namespace

Error mismatch(std::string_view expected, const Json& found) {
  return Error("expected {}, but found {}", expected, shown(found));
}

std::span<const Json> one_or_many(const Json& json) {
  if (json.is(Json::Kind::array)) return json.items;
  return {&json, 1};
}

int64_t read_integer(const Field& field, const Json& json) {
  if (field.is_enum()) return position_of_name(field, json);
  if (!field.has(SPN_FIELD_BITS))
    return within(whole_number(json), field.minimum, field.maximum, "it");
  uint64_t bits = 0;
  for (const Json& name : one_or_many(json)) bits |= uint64_t{1} << position_of_name(field, name);
  return static_cast<int64_t>(bits);
}

bool read_bool(const Json& json) {
  if (!json.is(Json::Kind::boolean)) throw mismatch("true or false", json);
  return json.number != 0;
}

spn_point read_point(const Json& json) {
  if (!json.is(Json::Kind::array) || json.items.size() != 2) throw mismatch("[x, y]", json);
  const auto part = [](const Json& item) {
    return static_cast<int32_t>(
        within(whole_number(item), -max_coordinate, max_coordinate, "a coordinate"));
  };
  return {part(json.items[0]), part(json.items[1])};
}

spn_roll read_roll(const Json& json) {
  if (json.is(Json::Kind::integer)) return checked_roll(0, 0, json.number);
  const auto number = [&](std::string_view digits) {
    const auto parsed = parse_integer(trimmed(digits));
    if (!json.is_text() || !parsed) throw mismatch(R"(dice such as "2d4+1", "d6" or 3)", json);
    return *parsed;
  };
  const std::string_view text = trimmed(json.text);
  const size_t d = text.find_first_of("dD");
  if (d == std::string_view::npos) return checked_roll(0, 0, number(text));
  const size_t sign = std::min(text.find_first_of("+-", d), text.size());
  const int64_t count = d == 0 ? 1 : number(text.substr(0, d));
  const int64_t sides = number(text.substr(d + 1, sign - d - 1));
  if (sign == text.size()) return checked_roll(count, sides, 0);
  const int64_t bonus = within(number(text.substr(sign + 1)), 0, max_bonus, "a roll's bonus");
  return checked_roll(count, sides, text[sign] == '-' ? -bonus : bonus);
}

const std::string& read_text(const Json& json) {
  if (!json.is_text()) throw mismatch("text in quotes", json);
  if (!is_utf8(json.text)) throw Error("{} is not valid UTF-8", shown(json));
  if (json.text.find('\0') != std::string::npos) throw Error("text cannot hold a zero byte");
  return json.text;
}

}  // namespace spn::host
