#include "recording_format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <spinneret/words.hpp>

namespace spn::replay {
namespace {

using Json = nlohmann::ordered_json;

constexpr auto format_name = "spinneret recording";
// Version 1 is read as this one is: its film only lacks affixes and the last section of a view.
constexpr int32_t format_version = 2;

std::string as_line(const Json& json) { return json.dump() + "\n"; }

// The library takes quadratic time over an object's keys, and recurses into what is nested.
Json parse(std::string_view line) {
  constexpr ptrdiff_t most_values = 4096;
  const auto starts_a_value = [](char c) { return c == ',' || c == '[' || c == '{'; };
  if (std::ssize(line) > most_values &&
      std::count_if(line.begin(), line.end(), starts_a_value) > most_values)
    throw Failure(fmt::format("a line of a recording has at most {} values", most_values));
  return Json::parse(line, nullptr, false);
}

void allow_keys(const Json& object, std::initializer_list<std::string_view> keys) {
  for (const auto& item : object.items()) {
    if (std::find(keys.begin(), keys.end(), item.key()) == keys.end())
      throw Failure(fmt::format("the key \"{}\" does not belong here", item.key()));
  }
}

const Json& required(const Json& object, const char* key) {
  if (!object.contains(key)) throw Failure(fmt::format("\"{}\" is missing", key));
  return object[key];
}

int32_t integer(const Json& value, const char* key) {
  if (!value.is_number_integer() || value.get<double>() < INT32_MIN ||
      value.get<double>() > INT32_MAX)
    throw Failure(fmt::format("\"{}\" must be a whole number of 32 bits", key));
  return value.get<int32_t>();
}

std::string string(const Json& value, const char* key) {
  if (!value.is_string() || value.get_ref<const std::string&>().find('\0') != std::string::npos)
    throw Failure(fmt::format("\"{}\" must be text", key));
  return value.get<std::string>();
}

std::map<std::string, std::string> strings(const Json& object, const char* key) {
  const Json& value = required(object, key);
  if (!value.is_object()) throw Failure(fmt::format("\"{}\" must be an object", key));
  std::map<std::string, std::string> all;
  for (const auto& item : value.items()) all[item.key()] = string(item.value(), item.key().c_str());
  return all;
}

Row find_row(const Context& content, const std::string& table, const std::string& id) {
  const Row row = row_named(content, table, id);
  if (!row) throw UnknownRow(fmt::format("no loaded pack has \"{}\" among its {}", id, table));
  return row;
}

RecordedCommand parse_move(const Context& content, const Json& json) {
  allow_keys(json, {"do", "seat", "at", "slot", "choice", "of", "text"});
  RecordedCommand move;
  move.command.action = find_row(content, "actions", string(json["do"], "do"));
  if (json.contains("seat")) move.seat = integer(json["seat"], "seat");
  if (json.contains("slot")) move.command.slot = integer(json["slot"], "slot");
  if (json.contains("text")) move.text = string(json["text"], "text");
  if (json.contains("choice")) {
    const std::string table = string(required(json, "of"), "of");
    move.command.choice = find_row(content, table, string(json["choice"], "choice"));
  }
  if (json.contains("at")) {
    const Json& at = json["at"];
    if (!at.is_array() || at.size() != 2) throw Failure("\"at\" must be [x, y]");
    move.command.target = {integer(at[0], "at"), integer(at[1], "at")};
  }
  return move;
}

Header header_in(const Json& json) {
  if (!json.contains("format") || json["format"] != format_name)
    throw Failure("this is not a Spinneret recording");
  if (const int32_t version = integer(required(json, "version"), "version");
      version < 1 || version > format_version) {
    throw Failure(fmt::format("the recording has format version {}, and this game reads 1 to {}",
                              version, format_version));
  }
  const Json& seed = required(json, "seed");
  if (!seed.is_number_unsigned()) throw Failure("\"seed\" must be a whole number, 0 or more");
  return {.seed = seed.get<uint64_t>(), .packs = strings(json, "packs")};
}

FilmLine film_in(const Json& json) {
  allow_keys(json, {"film", "seat", "continues"});
  return {.seat = json.contains("seat") ? integer(json["seat"], "seat") : 0,
          .digits = string(json["film"], "film"),
          .continues = json.value("continues", Json()) == true};
}

Json parse_object(std::string_view line) {
  Json json = parse(line);
  if (!json.is_object()) throw Failure("the line is not a JSON object");
  return json;
}

}  // namespace

// The host fails a tool that asks for an ambiguous id, so only a whole one is looked for.
Row row_named(const Context& content, const std::string& table, const std::string& id) {
  const auto [pack, name] = split_id(id);
  const bool whole = is_identifier(table) && is_identifier(pack) && is_identifier(name);
  return whole ? content.row(table.c_str(), id.c_str(), optional) : no_row;
}

std::map<std::string, std::string> Header::packs_of(const Tool& tool) {
  std::map<std::string, std::string> packs;
  for (const spn_pack& pack : tool.packs()) {
    if (pack.shapes_rules) packs[pack.id] = pack.version;
  }
  return packs;
}

Seal Seal::of(const World& world) {
  Seal seal{.turn = world.status().turn};
  for (const spn_digest& digest : world.digests())
    seal.digests[digest.name] = fmt::format("{:016x}", digest.hash);
  return seal;
}

std::string line_for(const Header& header) {
  return as_line({{"format", format_name},
                  {"version", format_version},
                  {"seed", header.seed},
                  {"packs", header.packs}});
}

// There is one for every key, so it is written directly. Ids need no escaping.
std::string line_for(const Context& content, const RecordedCommand& move) {
  const spn_command& command = move.command;
  std::string line = fmt::format(R"({{"do":"{}")", content.id_of(command.action));
  if (move.seat != 0) line += fmt::format(R"(,"seat":{})", move.seat);
  if (command.target != Point{})
    line += fmt::format(R"(,"at":[{},{}])", command.target.x, command.target.y);
  if (command.slot != 0) line += fmt::format(R"(,"slot":{})", command.slot);
  if (command.choice) {
    line += fmt::format(R"(,"choice":"{}","of":"{}")", content.id_of(command.choice),
                        content.table_of(command.choice));
  }
  if (!move.text.empty()) line += R"(,"text":)" + Json(move.text).dump();
  return line += "}\n";
}

std::string line_for(const Seal& seal) {
  return as_line({{"turn", seal.turn}, {"digests", seal.digests}});
}

// Base64 needs no escaping.
std::string lines_for_take(int32_t seat, std::string_view compressed) {
  constexpr size_t most_digits = 200'000;
  const std::string whose = seat != 0 ? fmt::format(R"(,"seat":{})", seat) : "";
  std::string lines;
  for (size_t start = 0; start < compressed.size(); start += most_digits) {
    lines += fmt::format("{{\"film\":\"{}\"{}{}}}\n", compressed.substr(start, most_digits), whose,
                         start + most_digits < compressed.size() ? R"(,"continues":true)" : "");
  }
  return lines;
}

std::string cast_header(Point size, const std::string& title) {
  return as_line({{"version", 2},
                  {"width", size.x},
                  {"height", size.y},
                  {"title", title},
                  {"env", {{"TERM", "xterm-256color"}}}});
}

Header parse_header(std::string_view line) { return header_in(parse(line)); }

Entry parse_entry(const Context& content, std::string_view line) {
  const Json json = parse_object(line);
  if (json.contains("do")) return parse_move(content, json);
  if (json.contains("film")) return film_in(json);
  if (json.contains("format")) return header_in(json);
  if (!json.contains("digests"))
    throw Failure(R"(the line has none of "do", "digests", "film" and "format")");
  allow_keys(json, {"turn", "digests"});
  return Seal{.turn = integer(required(json, "turn"), "turn"), .digests = strings(json, "digests")};
}

std::optional<FilmLine> parse_film(std::string_view line) {
  if (is_own_move(line) || line.starts_with(R"({"turn":)")) return std::nullopt;
  const Json json = parse_object(line);
  if (json.contains("format")) header_in(json);  // The run may have gone on in a later release.
  return json.contains("film") ? std::optional(film_in(json)) : std::nullopt;
}

bool is_json(std::string_view line) { return Json::accept(line); }

bool is_own_move(std::string_view line) { return line.starts_with(R"({"do":)"); }

}  // namespace spn::replay
