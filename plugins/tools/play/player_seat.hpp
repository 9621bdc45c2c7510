#pragma once

#include <fmt/format.h>

#include <spinneret/child.hpp>
#include <spinneret/runs.hpp>
#include <spinneret/screen.hpp>

#include "optional_packs.hpp"

namespace spn::play {

// The terminal went while a replay or a demo had it. No run is under way then.
struct HungUp {};

// The one seat that the player sits at, from the title screen to the last run's end.
struct PlayerSeat {
  PlayerSeat(const Tool& owner, const ScreenOptions& options)
      : tool(owner), screen_arguments(options.as_arguments()) {
    screen.use_settings(tool);
    screen.obey(options);
  }

  // This game's command line, as far as it is not about one run.
  Invocation command() const {
    Invocation line(tool);
    for (const std::string& word : screen_arguments) line.add(word);
    return line;
  }

  [[noreturn]] void restart(Invocation next) {
    screen.close();
    next.replace_this_process();
  }

  // `from` is as for `replay --from`.
  void review(const Path& recording, int32_t from = 0) {
    lend_terminal(command()
                      .subcommand("replay")
                      .add(fmt::format("--from={}", from))
                      .add("--")
                      .add(recording));
  }
  void show_demos() { lend_terminal(command().subcommand("demo")); }

  const Tool& tool;
  std::vector<std::string> screen_arguments;
  Seat seat{tool};
  Screen screen{seat};
  Runs runs = seat.link<Runs>();
  ChallengePicker challenge_picker{seat.context(), optional};
  OptionalPacks packs{tool};
  Row reload = tool.row("actions", "wizard:reload", optional);

 private:
  // To a child, which can have packs of its own. If it fails, its complaint is shown here.
  void lend_terminal(Invocation child) {
    screen.close();
    const Child::Result result = Child(std::move(child), Child::shared).wait();
    try {
      screen.open();
    } catch (const Failure&) {
      throw HungUp();
    }
    if (result.interruption != 0) {
      std::raise(result.interruption);  // The screen takes it as it would have at any other time.
    } else if (!result.trouble.empty()) {
      screen.tell("It could not be shown", result.trouble.c_str());
    }
  }
};

}  // namespace spn::play
