#pragma once

#include <gmock/gmock.h>

#include "support/program.hpp"

namespace spn::check_test {

using test::Words;
using test::operator+;
using testing::AllOf;
using testing::HasSubstr;

inline constexpr auto the_handler = R"(the OnTurn handler "keep a tally" of planted)";

// Half as much to load, in each of the many processes.
inline const Words small_game{"--disable", "world,content"};

// A build of planted.c.
inline std::string planted(const std::string& fault) {
  return PLANTED_DIR "/planted_" + fault + ".so";
}

template <class... Parts>
auto says(Parts... parts) {
  return AllOf(HasSubstr(parts)...);
}

// Somebody at work on a pack.
class Author : public testing::Test {
 protected:
  // What it printed, and then its status.
  std::string run(const Words& arguments) const {
    const test::Exit exit = home.run(arguments);
    return exit.out + exit.err + "=> " + std::to_string(exit.status);
  }

  // Returns the pack's folder.
  std::string write_wolves(const std::string& keys) const {
    home.write("wolves/pack.json", R"({"version": "1.0.0", "needs": "bestiary"})");
    home.write("wolves/wolves.json", R"({"monsters": {"warg": {"like": "rat", )" + keys + "}}}");
    return home.path() + "/wolves";
  }

  test::Home home;
};

}  // namespace spn::check_test
