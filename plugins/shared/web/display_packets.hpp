// What the web server and a game's display say to each other. The game is a process of its own,
// whose standard input is a socket that carries whole packets both ways.
#pragma once

#include <spinneret/assistive.hpp>

#include "web/picture.hpp"

namespace spn::web {

inline constexpr auto display_plugin = "web_display";
inline constexpr size_t largest_packet = 128 << 10;
inline constexpr size_t most_strokes_in_a_packet = 2000;

// A packet's first byte.
enum class Packet : uint8_t {
  // From the game.
  opened,    // Nothing more. A greeting is awaited.
  repaint,   // Repaint
  controls,  // Controls
  log,       // Some lines
  hero,      // Hero
  // From the server.
  greeting,  // Greeting
  key,       // A key
  size       // Columns and rows
};

struct Greeting {
  int32_t columns = 0, rows = 0;
  std::string name;    // For a new hero; may be empty.
  std::string resume;  // The saved hero to go straight to; may be empty.
};

struct Button {
  int32_t key = SPN_NO_KEY;
  std::string label;

  bool operator==(const Button&) const = default;
};

struct Controls {
  std::vector<Button> buttons;
  int32_t expects = SPN_EXPECTS_CHOICE;

  bool operator==(const Controls&) const = default;
};

// Who is on the screen. Between runs the name is empty.
struct Hero {
  std::string name, summary;
  bool is_playing = false;
};

void go_through(auto& wire, Greeting& it) { wire(it.columns, it.rows, it.name, it.resume); }
void go_through(auto& wire, Button& it) { wire(it.key, it.label); }
void go_through(auto& wire, Controls& it) { wire(it.buttons, it.expects); }
void go_through(auto& wire, Hero& it) { wire(it.name, it.summary, it.is_playing); }

inline const wire::RowNumbers no_rows;

template <class... Fields>
std::string packet(Packet kind, const Fields&... fields) {
  return static_cast<char>(kind) + wire::encode(no_rows, fields...);
}

// Of a packet, less its first byte.
template <class... Fields>
void unpack(std::string_view body, Fields&... fields) {
  wire::Reader reader(no_rows, body);
  reader(fields...);
  reader.finish();
}

}  // namespace spn::web
