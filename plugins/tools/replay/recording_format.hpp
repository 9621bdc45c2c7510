// The lines of a recording, to and from JSON. docs/files.md describes them.
#pragma once

#include <map>
#include <optional>
#include <spinneret/tool.hpp>
#include <variant>

namespace spn::replay {

// A seal is written every hundred turns, and whenever play stops.
constexpr bool is_seal_due(int32_t last_sealed, int32_t turn) {
  constexpr int32_t turns_between_seals = 100;
  return turn / turns_between_seals > last_sealed / turns_between_seals;
}

// The first line, and the first after each resuming.
struct Header {
  uint64_t seed = 0;
  std::map<std::string, std::string> packs;  // The version of each that shapes the rules.

  static std::map<std::string, std::string> packs_of(const Tool& tool);
};

struct RecordedCommand {
  int32_t seat = 0;
  spn_command command{};  // Its text is not to be used.
  std::string text;

  spn_reply submit_to(const World& world) const {
    spn_command whole = command;
    whole.text = text.c_str();
    return world.submit(seat, whole);
  }
};

// What the state was after the moves before it.
struct Seal {
  int32_t turn = 0;
  std::map<std::string, std::string> digests;

  static Seal of(const World& world);
};

// A packed take of one seat's film, or as much of one as fits a line.
struct FilmLine {
  int32_t seat = 0;
  std::string digits;
  bool continues = false;
};

using Entry = std::variant<Header, RecordedCommand, Seal, FilmLine>;

// A command names a row that no loaded pack has.
class UnknownRow : public Failure {
 public:
  using Failure::Failure;
};

// Each ends with a newline.
std::string line_for(const Header& header);
std::string line_for(const Context& content, const RecordedCommand& move);
std::string line_for(const Seal& seal);
std::string lines_for_take(int32_t seat, std::string_view compressed);
// The first line of an asciicast, version 2.
std::string cast_header(Point size, const std::string& title);

// These throw a Failure that says what is wrong with the line.
Header parse_header(std::string_view line);
Entry parse_entry(const Context& content, std::string_view line);
std::optional<FilmLine> parse_film(std::string_view line);  // None for any other kind.

// Today's row of that id, which may be a former one; or none.
Row row_named(const Context& content, const std::string& table, const std::string& id);

bool is_json(std::string_view line);
// Much quicker than parsing it, but only for a line just as line_for wrote it.
bool is_own_move(std::string_view line);

}  // namespace spn::replay
