#pragma once

#include <spinneret/camera.hpp>
#include <spinneret/runs.hpp>
#include <spinneret/utf8.hpp>

#include "film_player.hpp"

namespace spn::replay {

struct Clip {
  int64_t first = 0, last = 0;  // Moments.
  Point size{};
  ScreenOptions shown{};
};

inline bool is_own_asciicast(std::string_view start) {
  return start.starts_with(R"({"version":2,)") &&
         start.substr(0, start.find('\n')).find(R"("title":"Spinneret: )") !=
             std::string_view::npos;
}

// Writes that stretch of the reel as an asciicast. Returns how long it lasts, in milliseconds.
inline int64_t write_asciicast(const Tool& tool, Reel& reel, const Clip& clip,
                               const std::string& path) {
  constexpr int32_t milliseconds_a_moment = 100;
  constexpr int32_t last_look = 2000;

  const Seat seat(tool);
  reel.show_at(seat);
  seat.stand_in(SPN_CAMERA_PLUGIN);
  const auto camera = seat.link<Camera>();
  const auto display = seat.link<Display>();
  camera.resize(clip.size);
  Screen screen(seat);
  screen.obey(clip.shown);
  screen.open();
  FilmPlayer player(reel, screen);
  player.leap(clip.first);

  std::ofstream file(path, std::ios::binary);
  const std::string hero = utf8::harmless(seat.link<Runs>().report().name);
  file << cast_header(display.size(), "Spinneret: " + hero);
  screen.watch(0);
  camera.roll();
  while (file && reel.position() < clip.last) {
    display.read(milliseconds_a_moment);
    file << camera.cast();
    player.advance(1);
    screen.watch(0);
    seat.check();
  }
  display.read(last_look);
  // A player stops at the last event, so this one holds the last frame until then. It leaves the
  // cursor on a fresh line, for the shell's prompt.
  file << camera.cast()
       << fmt::format(R"([{:.3f},"o","\u001b[{};1H\r\n"])",
                      static_cast<double>(display.now()) / 1000, display.size().y)
       << '\n';
  if (!file.flush()) throw cannot("write", path);
  return display.now();
}

}  // namespace spn::replay
