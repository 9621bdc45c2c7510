// A command line that runs the game again, with this process's packs or with others.
#pragma once

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <spinneret/outline.hpp>
#include <system_error>

namespace spn {

class Invocation {
 public:
  explicit Invocation(const Context& tool) : words_(Outline(tool).command()) {}

  bool asks_for(const std::string& pack, bool enabled) const {
    return std::find(words_.begin(), words_.end(), option(pack, enabled)) != words_.end();
  }
  // False if that was asked for already, so that asking again would change nothing.
  bool ask_for(const std::string& pack, bool enabled) {
    if (asks_for(pack, enabled)) return false;
    std::erase(words_, option(pack, !enabled));
    words_.push_back(option(pack, enabled));
    return true;
  }

  // Options with a value are best given as one word, "--name=value": it may begin with a dash.
  Invocation& add(std::string word) {
    words_.push_back(std::move(word));
    return *this;
  }
  // It must come before its own options, and before those that choose the packs.
  Invocation& subcommand(const char* name) {
    words_.insert(words_.begin() + 1, name);
    return *this;
  }

  // As for execv. They last until it is changed.
  std::vector<char*> arguments() {
    std::vector<char*> all(words_.size() + 1);
    std::transform(words_.begin(), words_.end(), all.begin(),
                   [](std::string& word) { return word.data(); });
    return all;
  }

  // Close the display first.
  [[noreturn]] void replace_this_process() {
    execv(words_.front().c_str(), arguments().data());
    throw Failure("cannot run " + words_.front() + ": " + std::generic_category().message(errno));
  }

 private:
  static std::string option(const std::string& pack, bool enabled) {
    return (enabled ? "--enable=" : "--disable=") + pack;
  }

  std::vector<std::string> words_;
};

}  // namespace spn
