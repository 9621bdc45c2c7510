// What the page and the server say to each other: JSON, but for repaints. A socket is for one
// thing, which its first message asks for. connection.js is the other end.
#pragma once

#include <nlohmann/json.hpp>
#include <spinneret/words.hpp>
#include <variant>

#include "network.hpp"
#include "secrets.hpp"
#include "web/display_packets.hpp"

namespace spn::web {

using Json = nlohmann::json;

inline Message message(const Json& json) {
  return Message::text(json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

// The last message. With no reason, the visitor has simply left.
inline Message farewell(std::string_view reason) { return message({{"farewell", reason}}); }

struct Opening {
  enum Want : uint8_t { lobby, title, play, party, watch };

  Want want = lobby;
  std::string secret;  // The visitor's.
  std::string id;      // Of the party, or empty for a new one; or of the game to watch.
  std::string name;    // For a new hero.
  Point size{};
};

struct Resize {
  Point size;
};

using FromPage = std::variant<Opening, Key, Resize>;

// Only what a keyboard or a mouse could make.
inline bool is_input(int64_t number) {
  if (number <= 0 || number >= int64_t{SPN_KEY_WHEEL_DOWN} + SPN_KEY_CLICK) return false;
  const auto key = static_cast<int32_t>(number);
  if (key >= SPN_KEY_CLICK) {
    const int32_t place = key % SPN_KEY_CLICK;
    return place % SPN_MOUSE_ROW < largest_screen.x && place / SPN_MOUSE_ROW < largest_screen.y;
  }
  const auto is_character = [](int32_t code) {
    return code >= 0 && code < SPN_KEY_UP && (code < 0xD800 || code > 0xDFFF);
  };
  const int32_t plain = key & ~SPN_KEY_SHIFT;
  const int32_t pasted = key - SPN_KEY_PASTED;
  return is_character(key) || plain == SPN_KEY_TAB ||
         (plain >= SPN_KEY_UP && plain <= SPN_KEY_PAGE_DOWN) ||
         (is_character(pasted) && utf8::printable(static_cast<char32_t>(pasted)));
}

class PageMessageReader {
 public:
  // Throws wire::Garbled.
  static FromPage read(std::string_view text) {
    const PageMessageReader reader(text);
    if (reader.json_.contains("key")) return reader.key();
    if (reader.json_.contains("want")) return reader.opening();
    return Resize{reader.size()};
  }

 private:
  static constexpr size_t longest_name = 40;

  explicit PageMessageReader(std::string_view text) : json_(Json::parse(text, nullptr, false)) {
    if (!json_.is_object()) throw wire::Garbled("a message is not a JSON object");
  }

  int64_t number(const char* key) const {
    const auto found = json_.find(key);
    if (found == json_.end() || !found->is_number_integer())
      throw wire::Garbled(std::string(key) + " is not a whole number");
    return *found;
  }

  std::string words(const char* key) const {
    const auto found = json_.find(key);
    if (found == json_.end()) return "";
    if (!found->is_string()) throw wire::Garbled(std::string(key) + " is not text");
    return *found;
  }

  Key key() const {
    if (!is_input(number("key"))) throw wire::Garbled("there is no such key");
    return static_cast<Key>(number("key"));
  }

  Point size() const {
    return {static_cast<int32_t>(std::clamp<int64_t>(number("columns"), 1, largest_screen.x)),
            static_cast<int32_t>(std::clamp<int64_t>(number("rows"), 1, largest_screen.y))};
  }

  std::string name() const {
    const std::string given = utf8::harmless(words("name"));
    std::string name;
    for (std::string_view rest = trimmed(given);
         !rest.empty() && name.size() + utf8::length(rest[0]) <= longest_name;)
      utf8::append(name, utf8::take(rest));
    return std::string(trimmed(name));
  }

  Opening opening() const {
    const auto want = position_in("lobby,title,play,party,watch", words("want"));
    if (!want) throw wire::Garbled("it wants something unknown");
    Opening opening{static_cast<Opening::Want>(*want), words("secret"), words("id"), name(),
                    size()};
    if (!is_secret(opening.secret) || !(opening.id.empty() || is_secret(opening.id)))
      throw wire::Garbled("the link is damaged");
    return opening;
  }

  Json json_;
};

}  // namespace spn::web
