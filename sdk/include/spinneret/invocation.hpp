// A command line that runs the game again, with this process's packs or with others.
#pragma once

#include <algorithm>
#include <spinneret/files.hpp>
#include <spinneret/outline.hpp>

namespace spn {

class Invocation {
 public:
  explicit Invocation(const Context& tool) : Invocation(Outline(tool).command()) {}
  // Another program, by its whole path.
  explicit Invocation(std::vector<std::string> words) : words_(std::move(words)) {
    for (char* const* variable = environ; *variable != nullptr; ++variable)
      variables_.emplace_back(*variable);
  }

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

  // Takes out every option that starts so.
  Invocation& forget(std::string_view start) {
    std::erase_if(words_, [&](const std::string& word) { return word.starts_with(start); });
    return *this;
  }
  Invocation& set_variable(const std::string& name, const std::string& value) {
    std::erase_if(variables_, [&](const std::string& old) { return old.starts_with(name + "="); });
    variables_.push_back(name + "=" + value);
    return *this;
  }

  Invocation operator+(std::string word) const { return Invocation(*this).add(std::move(word)); }

  // For a shell.
  std::string spelling() const {
    constexpr auto plain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_=:,./";
    std::string line;
    for (const std::string& word : words_) {
      std::string quoted = "'";
      for (const char letter : word) quoted += letter == '\'' ? R"('\'')" : std::string(1, letter);
      line += line.empty() ? "" : " ";
      line += word.find_first_not_of(plain) == std::string::npos ? word : quoted + "'";
    }
    return line;
  }

  // As for execve. They last until it is changed.
  std::vector<char*> arguments() { return pointers_to(words_); }
  std::vector<char*> environment() { return pointers_to(variables_); }

  // Close the display first.
  [[noreturn]] void replace_this_process() {
    execve(words_.front().c_str(), arguments().data(), environment().data());
    throw cannot("run", words_.front());
  }

 private:
  static std::vector<char*> pointers_to(std::vector<std::string>& words) {
    std::vector<char*> all(words.size() + 1);
    std::transform(words.begin(), words.end(), all.begin(),
                   [](std::string& word) { return word.data(); });
    return all;
  }

  static std::string option(const std::string& pack, bool enabled) {
    return (enabled ? "--enable=" : "--disable=") + pack;
  }

  std::vector<std::string> words_, variables_;
};

}  // namespace spn
