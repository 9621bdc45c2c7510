// The half of `replay --verify` that reads every frame of the film, as a watcher could.
#pragma once

#include "command_playback.hpp"
#include "reel.hpp"

namespace spn::replay {

// Returns the turn at which one seat's film ends. Throws if it is damaged.
inline int32_t check_film(const Tool& tool, const std::string& path, int32_t seat,
                          const CommandPlayback& played) {
  Reel reel(tool, path, seat);
  if (reel.trouble() != nullptr) throw Failure(reel.trouble());
  const FilmIndex& film = reel.film();
  try {
    for (int64_t moment = 0; moment < film.length(); ++moment) reel.wind(moment);
    if (reel.view(0).outcome == SPN_PLAYING && film.last_turn() < played.last_stop()) {
      throw Failure(fmt::format("the film is damaged: it ends at turn {}, and play went on to {}",
                                film.last_turn(), played.last_stop()));
    }
  } catch (const Failure& failure) {
    throw Failure(fmt::format("{}: {}{}", path, failure.what(),
                              seat != 0 ? fmt::format(" (seat {})", seat) : ""));
  }
  return film.last_turn();
}

}  // namespace spn::replay
